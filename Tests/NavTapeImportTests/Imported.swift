import NavTapeEvents
import NavTapeImport
import NavTapeText

/// Runs the importer on some text, and keeps all that it gave.
final class Imported: ByteSource, EventSink {
  private(set) var events: [Event] = []
  private(set) var json: [String] = []
  private(set) var sources: [String] = []
  private(set) var ignored: [(line: Int, cause: String?)] = []
  private(set) var summary = ImportSummary(format: .events)
  private var unread: ArraySlice<UInt8>
  private let pieceSize: Int

  init(
    bytes: [UInt8], pieceSize: Int = 1 << 16, format: InputFormat? = nil, process: String? = nil,
    skipsBadLines: Bool = false
  ) throws {
    unread = bytes[...]
    self.pieceSize = pieceSize
    var options = ImportOptions()
    (options.format, options.process, options.skipsBadLines) = (format, process, skipsBadLines)
    options.processOptionName = "--process"
    options.onIgnoredLine = { [unowned self] line, _, cause in ignored.append((line, cause)) }
    summary = try Importer.read(self, options: options, into: self)
  }

  convenience init(_ text: String, format: InputFormat? = nil, process: String? = nil, skipsBadLines: Bool = false)
    throws
  {
    try self.init(bytes: Array(text.utf8), format: format, process: process, skipsBadLines: skipsBadLines)
  }

  func read() -> [UInt8] {
    defer { unread = unread.dropFirst(pieceSize) }
    return Array(unread.prefix(pieceSize))
  }

  func accept(_ event: Event, json: ArraySlice<UInt8>?, line: Int) {
    events.append(event)
    if let json { self.json.append(String(decoding: json, as: UTF8.self)) }
  }

  func acceptSource(_ text: ArraySlice<UInt8>) { sources.append(String(decoding: text, as: UTF8.self)) }

  var headers: [RecordingHeader] {
    events.compactMap { if case .recording(let header) = $0.payload { header } else { nil } }
  }
  var barRequests: [BarRequest] {
    events.compactMap { if case .barSet(let request) = $0.payload { request } else { nil } }
  }
  var warnings: [String] { events.compactMap { if case .warning(let message) = $0.payload { message } else { nil } } }

  var begins: [TransitionBegin] {
    events.compactMap { if case .transitionBegin(let begin) = $0.payload, !$0.isRestated { begin } else { nil } }
  }

  /// The events without their line numbers, which differ between forms of one file.
  var content: [Event] { events.map { Event(seq: $0.seq, t: $0.t, $0.payload, inferred: $0.inferred) } }

  /// In the order in which they were first declared.
  func ids(of className: String) -> [String] {
    var ids: [String] = []
    for case .controller(let change) in events.map(\.payload) where change.className.value == className {
      if !ids.contains(change.id) { ids.append(change.id) }
    }
    return ids
  }

  var replay: Replay { Replay(events) }

  func screens(atLine line: Int) -> [String] { Replay(events.prefix { $0.line ?? 0 <= line }).screens }

  /// "push A B, pop B A cancelled => A B": the transitions, and then the way back at the end.
  var story: String {
    let replay = replay
    return (replay.transitions.joined(separator: ", ") + " => " + replay.screens.joined(separator: " ")).trimmed
      + replay.faults.map { " FAULT: \($0)" }.joined()
  }
}
