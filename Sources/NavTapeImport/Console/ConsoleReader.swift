import NavTapeEvents

/// Reads console text of any kind, a line at a time. `LogEntry` knows each console's prefix.
final class ConsoleReader {
  private let report: ImportReport
  private let launches: LaunchRouter
  /// What `print` had written when an `NSLog` line broke into it.
  private var interrupted: ArraySlice<UInt8>?

  init(sink: any EventSink, report: ImportReport) {
    self.report = report
    launches = LaunchRouter(sink: sink, report: report)
  }

  func read(_ lines: LineReader) throws {
    var upcoming = try next(in: lines)
    while let line = upcoming {
      upcoming = try next(in: lines)
      if !line.isWhole || line.text.count > Limits.eventBytes {
        if !line.isContinuation { try report.refuseAsTooLong(line.text, line: line.number) }
      } else if let metadata = upcoming, metadata.text.withBytes(LogEntry.isXcodeMetadata) {
        try read(line, metadata: metadata)
        upcoming = try next(in: lines)
      } else if try !read(line.text, line: line.number) {
        if let joined = try readWrappedWarning(from: line, upcoming: upcoming, lines: lines) {
          upcoming = joined
        } else {
          report.ignore(line.text, line: line.number)
        }
      }
    }
    try launches.finish()
  }

  @inline(__always)
  private func next(in lines: LineReader) throws -> Line? {
    guard var line = try lines.next() else { return nil }
    if line.isWhole, let text = line.text.withBytes(LineCleaner.withoutWebPageText) { line.text = text[...] }
    return line
  }

  private func read(_ line: Line, metadata: Line) throws {
    let isRecognised = try line.text.withBytes { message in
      try metadata.text.withBytes { fields in
        let entry = LogEntry.read(message, xcodeMetadata: fields)
        return try launches.take(entry, source: line.text + [0x0A] + metadata.text, line: line.number)
      }
    }
    if isRecognised { return }
    for each in [line, metadata] { report.ignore(each.text, line: each.number) }
  }

  /// False if the line is of no use.
  @inline(__always)
  private func read(_ source: ArraySlice<UInt8>, line: Int) throws -> Bool {
    try source.withBytes { text in
      let entry = LogEntry.read(text)
      if entry.time?.year == nil, entry.format == .console, let start = Self.startOfNSLogLine(inside: text) {
        return try readInterleaved(source, line: line, at: start)
      }
      if try launches.take(entry, source: source, line: line) {
        if !entry.hasPrefix { interrupted = nil }
        return true
      }
      guard !entry.hasPrefix, let head = interrupted else { return false }
      interrupted = nil
      return try take(head + source, line: line)
    }
  }

  private func readInterleaved(_ source: ArraySlice<UInt8>, line: Int, at start: Int) throws -> Bool {
    let head = source.prefix(start)
    let isHeadRecognised = try take(head, line: line)
    interrupted = isHeadRecognised ? nil : head
    return try take(source.dropFirst(start), line: line) || isHeadRecognised
  }

  private func take(_ text: ArraySlice<UInt8>, line: Int) throws -> Bool {
    try text.withBytes { try launches.take(LogEntry.read($0), source: text, line: line) }
  }

  /// UIKit's warnings are long, and people and editors wrap them. Returns the line after one that it has joined.
  private func readWrappedWarning(from line: Line, upcoming: Line?, lines: LineReader) throws -> Line?? {
    guard let upcoming, line.text.withBytes(MessageParser.mayStartWarning) else { return nil }
    var rest = [upcoming]
    var text = line.text
    while rest.count <= 4, text.count <= 4096, let last = rest.last, last.text.count <= 4096,
      last.text.withBytes({ !LogEntry.read($0).hasPrefix && !MessageParser.mayStartWarning($0) })
    {
      text += [0x20] + last.text.drop { $0.isAny(of: "/* ") }
      if UIKitWarning(String(decoding: text, as: UTF8.self)) != nil, try take(text, line: line.number) {
        return .some(try next(in: lines))
      }
      guard let next = try next(in: lines) else { break }
      rest.append(next)
    }
    lines.putBack(Array(rest.dropFirst()))
    return nil
  }

  /// Where a date, a time and `App[pid:thread]` begin in the middle of a line.
  private static func startOfNSLogLine(inside text: Bytes) -> Int? {
    var colon = 13
    while let offset = text.dropFirst(colon + 1).firstIndex(of: 0x3A) {
      colon += offset + 1
      if text[colon - 6] == "-", text[colon + 3] == ":", case let entry = LogEntry.read(text.dropFirst(colon - 13)),
        entry.time?.year != nil, entry.processID != nil
      {
        return colon - 13
      }
    }
    return nil
  }
}
