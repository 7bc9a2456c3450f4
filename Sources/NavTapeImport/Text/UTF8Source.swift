/// An input's bytes, transcoded to UTF-8 if it starts with the mark of UTF-16 or UTF-32. It refuses archives.
final class UTF8Source {
  private struct WideEncoding {
    var unitSize: Int
    var isBigEndian: Bool
  }

  private let source: any ByteSource
  private let report: ImportReport
  private var encoding: WideEncoding?
  private var unread: [UInt8] = []
  private var isAtEnd: Bool = false

  init(_ source: any ByteSource, report: ImportReport) throws {
    self.report = report
    self.source = source
    while unread.count < 16, !isAtEnd { unread += try nextPiece() }
    if let cause = Self.refusal(ofFileStarting: unread) { throw ImportError(cause) }
    encoding = Self.encoding(ofFileStarting: unread)
  }

  /// The next piece; empty at the end. A byte order mark is passed on.
  func read() throws -> [UInt8] {
    guard let encoding else {
      defer { unread = [] }
      return unread.isEmpty ? try nextPiece() : unread
    }
    while true {
      let text = transcodeUnread(from: encoding)
      if !text.isEmpty || isAtEnd { return text }
      unread += try nextPiece()
    }
  }

  private func nextPiece() throws -> [UInt8] {
    let piece = isAtEnd ? [] : try source.read()
    isAtEnd = piece.isEmpty
    return piece
  }

  /// Leaves a character that is not whole yet for the next piece.
  private func transcodeUnread(from encoding: WideEncoding) -> [UInt8] {
    let size: Int = encoding.unitSize
    var units: [UInt32] = (0..<unread.count / size).map { index in
      let bytes: ArraySlice<UInt8> = unread[index * size..<(index + 1) * size]
      let append: (UInt32, UInt8) -> UInt32 = { $0 << 8 | UInt32($1) }
      return encoding.isBigEndian ? bytes.reduce(0, append) : bytes.reversed().reduce(0, append)
    }
    if size == 2, !isAtEnd, let last = units.last, UTF16.isLeadSurrogate(UInt16(last)) { units.removeLast() }
    unread.removeFirst(units.count * size)
    return size == 2 ? utf8(of: units.map { UInt16($0) }, in: UTF16.self) : utf8(of: units, in: UTF32.self)
  }

  private func utf8<Encoding: Unicode.Encoding>(of units: [Encoding.CodeUnit], in encoding: Encoding.Type) -> [UInt8] {
    var text: [UInt8] = []
    let hadInvalidUnits: Bool = transcode(units.makeIterator(), from: encoding, to: UTF8.self, stoppingOnError: false) {
      text.append($0)
    }
    if hadInvalidUnits { report.noteInvalidText(line: nil) }
    return text
  }

  private static func encoding(ofFileStarting head: [UInt8]) -> WideEncoding? {
    if head.starts(with: [0xFF, 0xFE, 0, 0]) { return WideEncoding(unitSize: 4, isBigEndian: false) }
    if head.starts(with: [0, 0, 0xFE, 0xFF]) { return WideEncoding(unitSize: 4, isBigEndian: true) }
    if head.starts(with: [0xFF, 0xFE]) { return WideEncoding(unitSize: 2, isBigEndian: false) }
    if head.starts(with: [0xFE, 0xFF]) { return WideEncoding(unitSize: 2, isBigEndian: true) }
    return nil
  }

  private static func refusal(ofFileStarting head: [UInt8]) -> String? {
    let packed: [(magic: [UInt8], name: String, command: String)] = [
      ([0x1F, 0x8B], "a gzip file", "gunzip -c FILE | navtape ingest -"),
      ([0x50, 0x4B, 3, 4], "a zip archive", "unzip FILE -d logs && navtape ingest logs"),
      ([0x50, 0x4B, 5, 6], "a zip archive", "unzip FILE -d logs && navtape ingest logs"),
      ([0xFD, 0x37, 0x7A, 0x58, 0x5A], "an xz file", "xz -dc FILE | navtape ingest -"),
      ([0x28, 0xB5, 0x2F, 0xFD], "a zstd file", "zstd -dc FILE | navtape ingest -"),
      (Array("BZh91AY".utf8), "a bzip2 file", "bunzip2 -c FILE | navtape ingest -"),
      (Array("{\\rtf".utf8), "rich text", "textutil -convert txt -stdout FILE | navtape ingest -"),
      (
        [0, 0x10, 0, 0, 0x11, 0, 0, 0], "part of a log archive",
        "log show --style ndjson NAME.logarchive | navtape ingest -"
      ),
    ]
    return packed.first { head.starts(with: $0.magic) }.map { "it is \($0.name). To read it, run: \($0.command)" }
  }
}
