import NavTapeEvents
import NavTapeText

/// A line of input in valid UTF-8, without what pasting or a terminal added to it.
struct Line {
  var text: ArraySlice<UInt8>
  var number: Int
  /// A line that is past the limit comes in parts, since one line may hold a whole JSON array.
  var isContinuation: Bool = false
  var isContinued: Bool = false

  var isWhole: Bool { !isContinuation && !isContinued }
  var isMarkdownFence: Bool { text.withBytes { $0.hasPrefix("```") || $0.hasPrefix("~~~") } }
}

/// Splits input at LF, CRLF or CR, and leaves out blank lines.
final class LineReader {
  private(set) var isBlankSoFar: Bool = true
  private let source: UTF8Source
  private let report: ImportReport
  private var chunk: ArraySlice<UInt8> = []
  private var position: Int = 0
  /// The chunk is ASCII with no escape or zero byte, so its lines are valid as they are.
  private var chunkIsPlain: Bool = true
  /// The start of a line that an earlier chunk left open.
  private var carried: [UInt8] = []
  private var chunkEndedInCR: Bool = false
  private var number: Int = 1
  private var isInsideLongLine: Bool = false
  /// In reverse order.
  private var returned: [Line] = []

  init(_ source: UTF8Source, report: ImportReport) {
    self.source = source
    self.report = report
  }

  func putBack(_ lines: [Line]) { returned += lines.reversed() }

  @inline(__always)
  func next() throws -> Line? {
    guard let length = lengthOfCleanLine() else { return try nextOfAnyKind() }
    defer { pass(cleanLineOf: length) }
    return Line(text: chunk[position..<position + length], number: number)
  }

  private func nextOfAnyKind() throws -> Line? {
    if !returned.isEmpty { return returned.removeLast() }
    while var line = try nextRawLine() {
      if line.isWhole {
        line.text = LineCleaner.trimmed(line.text)
        if line.text.isEmpty { continue }
      } else if !line.isContinuation {
        line.text = LineCleaner.trimmed(line.text, keepingEnd: true)
      }
      isBlankSoFar = false
      return line
    }
    return nil
  }

  /// A quick way through the lines that need no cleaning. It stops before the first other one, or the first for
  /// which `take` returns false.
  @inline(__always)
  func readCleanLines(while take: (_ text: ArraySlice<UInt8>, _ number: Int) throws -> Bool) rethrows {
    let chunk = chunk
    while let length = lengthOfCleanLine(), try take(chunk[position..<position + length], number) {
      pass(cleanLineOf: length)
    }
  }

  private func lengthOfCleanLine() -> Int? {
    guard returned.isEmpty, carried.isEmpty, chunkIsPlain, !isInsideLongLine else { return nil }
    return chunk.withBytes { chunk in
      let rest = chunk.dropFirst(position)
      return rest.firstIndex(of: 0x0A).flatMap { LineCleaner.needsNoTrimming(rest.prefix($0)) ? $0 : nil }
    }
  }

  private func pass(cleanLineOf length: Int) {
    (position, number, isBlankSoFar) = (position + length + 1, number + 1, false)
  }

  private func nextRawLine() throws -> Line? {
    while true {
      let start = position
      if let length = chunk.withBytes({ $0.dropFirst(start).firstIndex(of: 0x0A) }) {
        position = start + length + 1
        let text = chunk[start..<start + length]
        return carried.isEmpty ? line(text, isPlain: chunkIsPlain) : line(takeCarried() + text, isPlain: false)
      }
      carried += chunk[start...]
      position = chunk.count
      if carried.count > Limits.eventBytes { return partOfLongLine() }
      guard try readChunk() else { return carried.isEmpty ? nil : line(takeCarried(), isPlain: false) }
    }
  }

  private func line(_ text: ArraySlice<UInt8>, isPlain: Bool) -> Line {
    let line = Line(text: isPlain ? text : decoded(text), number: number, isContinuation: isInsideLongLine)
    number += 1
    isInsideLongLine = false
    return line
  }

  private func partOfLongLine() -> Line {
    // The last character may not be whole, so it waits for the next part.
    let text = takeCarried()
    let end: Int = text.suffix(4).lastIndex { !UTF8.isContinuation($0) } ?? text.endIndex - 1
    carried = Array(text[end...])
    defer { isInsideLongLine = true }
    return Line(text: decoded(text[..<end]), number: number, isContinuation: isInsideLongLine, isContinued: true)
  }

  private func takeCarried() -> ArraySlice<UInt8> {
    defer { carried = [] }
    return carried[...]
  }

  private func decoded(_ text: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
    if text.withBytes(LineCleaner.isPlain) { return text }
    let valid = ArraySlice(String(decoding: text, as: UTF8.self).utf8)
    if valid != text { report.noteInvalidText(line: number) }
    if valid.contains(0) {
      report.warn(about: "zero", line: number, "zero bytes are left out; if the file is UTF-16, save it as UTF-8")
    }
    return valid.withBytes(LineCleaner.withoutControlCodes)[...]
  }

  private func readChunk() throws -> Bool {
    chunk = try source.read()[...]
    position = 0
    if chunk.isEmpty { return false }
    if chunkEndedInCR || chunk.withBytes({ $0.firstIndex(of: 0x0D) != nil }) { chunk = withLineFeedsOnly(chunk)[...] }
    chunkIsPlain = chunk.withBytes(LineCleaner.isPlain)
    return true
  }

  private func withLineFeedsOnly(_ text: ArraySlice<UInt8>) -> [UInt8] {
    text.withBytes { text in
      var result: [UInt8] = []
      result.reserveCapacity(text.count)
      var rest = chunkEndedInCR && text[0] == "\n" ? text.dropFirst() : text
      while let end = rest.firstIndex(of: 0x0D) {
        rest.prefix(end).append(to: &result)
        result.append(0x0A)
        rest = rest.dropFirst(rest[end + 1] == "\n" ? end + 2 : end + 1)
      }
      rest.append(to: &result)
      chunkEndedInCR = text.last == "\r"
      return result
    }
  }
}
