import NavTapeEvents
import NavTapeText

/// Takes the objects of a JSON input.
protocol ObjectReader: AnyObject {
  /// `json` is on one line. Throws `JSONError` or `EventError` for a bad object.
  func read(object json: ArraySlice<UInt8>, line: Int) throws
}

/// Finds the objects in JSON Lines, in an array or in pretty-printed JSON, holding only one at a time.
final class ObjectSplitter {
  /// The line of each `{` of the object being read, if asked for.
  private(set) var braceLines: [Int] = []
  private let report: ImportReport
  private let byteLimit: Int
  private let keepsBraceLines: Bool
  /// Whether text between objects is a bad line, rather than a tool's banner.
  private let isStrict: Bool
  private var object: [UInt8] = []
  private var objectLine: Int = 0
  /// Where each further line of the object starts in it.
  private var lineStarts: [(offset: Int, line: Int)] = []
  /// For each open container, whether it is an array.
  private var open: [Bool] = []
  private var isInString: Bool = false
  private var isAfterBackslash: Bool = false
  private var isAfterSpace: Bool = false
  private var isInProse: Bool = true
  private var lineToSkip: Int = 0

  init(report: ImportReport, byteLimit: Int = Limits.eventBytes, isStrict: Bool, keepsBraceLines: Bool = false) {
    self.report = report
    self.byteLimit = byteLimit
    self.isStrict = isStrict
    self.keepsBraceLines = keepsBraceLines
  }

  func split(_ lines: LineReader, for reader: some ObjectReader) throws {
    while true {
      if object.isEmpty, !keepsBraceLines {
        try lines.readCleanLines { try readAsOneObject($0, line: $1, for: reader) }
      }
      guard let line = try lines.next() else { break }
      if line.number == lineToSkip { continue }
      if !line.isContinuation, !object.isEmpty {
        if line.isMarkdownFence, fault() == nil, try onlyProseFollows(in: lines) { break }
        if isInString || line.isMarkdownFence || line.text.withBytes(startsAnotherObject) { try refuseOpenObject() }
      }
      if object.isEmpty, !line.isContinuation {
        if line.isWhole, !keepsBraceLines, try readAsOneObject(line.text, line: line.number, for: reader) { continue }
        guard line.text.withBytes(Self.holdsObjects) else {
          try passOver(line)
          continue
        }
      }
      isInProse = false
      try line.text.withBytes { try scan($0, of: line, for: reader) }
    }
    guard !object.isEmpty else { return }
    if fault() == nil { report.warnOfCutOffLine(objectLine) } else { try refuseOpenObject() }
  }

  /// The usual case, which needs no copy. False if the line may be something else.
  @inline(__always)
  private func readAsOneObject(_ text: ArraySlice<UInt8>, line: Int, for reader: some ObjectReader) throws -> Bool {
    guard text.withBytes({ $0[0] == "{" && $0.last == "}" }) else { return false }
    isInProse = false
    do {
      try reader.read(object: text, line: line)
    } catch let error as JSONError {
      let endsAnObject = text.withBytes {
        $0.prefix(error.offset).trimmed.last == "}" && $0[error.offset].isAny(of: "{,")
      }
      if error.isTruncation || endsAnObject { return false }
      try report.refuse(text, line: line, error.description)
    } catch let error as EventError {
      try report.refuse(text, line: line, error.description)
    }
    return true
  }

  private func passOver(_ line: Line) throws {
    if line.isMarkdownFence { isInProse = true }
    lineToSkip = line.number
    if isInProse || !isStrict { return report.ignore(line.text, line: line.number) }
    try report.refuse(line.text, line: line.number, "an event must be a JSON object")
  }

  private func scan(_ text: Bytes, of line: Line, for reader: some ObjectReader) throws {
    if !object.isEmpty { lineStarts.append((object.count, line.number)) }
    var index = 0
    while index < text.count, line.number != lineToSkip {
      let byte = text[index]
      if isInString {
        index += scanString(text.dropFirst(index))
      } else if !object.isEmpty || byte == "{" {
        index += 1
        try scanStructure(byte, line: line.number, for: reader)
      } else if byte.isAny(of: "[], \t") {
        index += 1
      } else {
        return try passOver(line)
      }
      if object.count > byteLimit {
        lineToSkip = line.number
        try refuseObject("the event is longer than the limit of \(byteLimit) bytes")
      }
    }
    if !line.isContinued { isAfterSpace = true }
  }

  /// Returns how many bytes it took.
  private func scanString(_ text: Bytes) -> Int {
    var length = isAfterBackslash ? 1 : 0
    length += text.dropFirst(length).prefix { $0 != "\"" && $0 != "\\" }.count
    isAfterBackslash = text[length] == "\\"
    isInString = text[length] != "\""
    text.prefix(length + 1).append(to: &object)
    return length + 1
  }

  private func scanStructure(_ byte: UInt8, line: Int, for reader: some ObjectReader) throws {
    if byte.isSpace {
      isAfterSpace = true
      return
    }
    if object.isEmpty {
      (objectLine, braceLines) = (line, [])
      lineStarts.removeAll(keepingCapacity: true)
    }
    // Closing up "1 2" would turn an error into another number.
    if isAfterSpace, !byte.isAny(of: "{}[],:\""), object.last?.isAny(of: "{}[],:\"") == false { object.append(0x20) }
    isAfterSpace = false
    object.append(byte)
    if byte == "\"" {
      isInString = true
    } else if byte == "{" || byte == "[" {
      open.append(byte == "[")
      if keepsBraceLines, byte == "{" { braceLines.append(line) }
      guard open.count > Limits.jsonDepth else { return }
      lineToSkip = line
      try refuseObject("JSON nests deeper than the limit of \(Limits.jsonDepth)")
    } else if byte == "}" || byte == "]" {
      open.removeLast()
      if open.isEmpty { try handOver(to: reader) }
    }
  }

  private func handOver(to reader: some ObjectReader) throws {
    do {
      try reader.read(object: object[...], line: objectLine)
      object.removeAll(keepingCapacity: true)
    } catch let error as JSONError {
      objectLine = lineStarts.last { $0.offset <= error.offset }?.line ?? objectLine
      // A column of the closed-up text would mislead.
      let near = String(decoding: object[min(error.offset, object.count)...].prefix(20), as: UTF8.self)
      try refuseObject(error.isTruncation ? error.cause : "\(error.cause), near \(near.printable)")
    } catch let error as EventError {
      try refuseObject(error.description)
    }
  }

  /// A line cut short must not swallow the good ones after it.
  private func startsAnotherObject(_ text: Bytes) -> Bool {
    guard text[0] == "{", let last = object.last else { return false }
    let expectsValue = last == ":" || last == "[" || (last == "," && open.last == true)
    return !expectsValue || (isStrict && text.last == "}" && text.contains("\"type\"") && open.count == 1)
  }

  /// What is wrong with the object that is still open; nil if it merely ends too soon.
  private func fault() -> String? {
    do {
      _ = try JSONValue(parsing: object[...])
    } catch {
      if let error = error as? JSONError, !error.isTruncation { return error.description }
    }
    return nil
  }

  private func refuseOpenObject() throws { try refuseObject(fault() ?? "the JSON ends too soon") }

  private func refuseObject(_ cause: String) throws {
    let text = object[...]
    (object, open, isInString, isAfterBackslash) = ([], [], false, false)
    try report.refuse(text, line: objectLine, cause)
  }

  private func onlyProseFollows(in lines: LineReader) throws -> Bool {
    while let line = try lines.next() {
      if line.text.withBytes(Self.holdsObjects) {
        lines.putBack([line])
        return false
      }
      report.ignore(line.text, line: line.number)
    }
    return true
  }

  private static func holdsObjects(_ text: Bytes) -> Bool {
    let rest = text.drop { $0.isAny(of: "[], \t") }
    return rest.isEmpty || rest[0] == "{"
  }
}
