import NavTapeEvents
import NavTapeImport
import NavTapeStore

/// Takes one input's events, inside a transaction, and decides which recording each run of them belongs to.
final class Ingestion: EventSink {
  private final class HeaderEvent {
    let event: Event
    let header: RecordingHeader
    /// Nil when an importer made it.
    let json: ArraySlice<UInt8>?
    let line: Int?

    init(event: Event, header: RecordingHeader, json: ArraySlice<UInt8>?, line: Int?) {
      (self.event, self.header, self.json, self.line) = (event, header, json, line)
    }
  }

  private let pipeline: Pipeline
  private var catalog: RecordingCatalog
  private var encoder: EventEncoder = EventEncoder()
  private var numberingEncoder: EventEncoder = EventEncoder(includesSeq: true)
  private(set) var recordings: [IngestReport.RecordingResult] = []

  // The recording that is being read. Its events go to `appender`, or wait in `staged` while there is none.
  private var opening: HeaderEvent?
  private var lastSeq: Int = 0
  private var matcher: SourceMatcher?
  private var appender: RecordingAppender?
  private var staged: StagedEvents = StagedEvents()
  private var outcome: IngestReport.RecordingResult.Outcome = .new
  /// The recording has no id and came as events, so its JSON is the text by which it is recognised.
  private var isKnownByJSON: Bool = false
  private var hasReplacedBytes: Bool = false

  init(into log: EventLog, with pipeline: Pipeline) throws {
    self.pipeline = pipeline
    catalog = try RecordingCatalog(log)
  }

  func accept(_ event: consuming Event, json: ArraySlice<UInt8>?, line: Int) throws {
    let line = event.line ?? line
    if case .recording = event.payload { return try open(event, json: json, line: line) }
    guard opening != nil else { throw EventError("there is no valid \"recording\" event before this one") }
    let isNext = event.seq == lastSeq + 1
    lastSeq = event.seq
    if let json { return try add(event, json: json, line: line) }
    let encoded = isNext ? encoder.encode(event) : numberingEncoder.encode(event)
    try add(event, json: encoded, line: line)
  }

  func acceptSource(_ text: ArraySlice<UInt8>) throws {
    guard opening != nil, opening?.header.id == nil, !isKnownByJSON else { return }
    if matcher == nil { try startMatching(text) } else { matcher?.add(identity(of: text)) }
  }

  func noteReplacedBytes() { hasReplacedBytes = true }

  private func identity(of text: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
    hasReplacedBytes ? text.withoutReplacedBytes : text
  }

  /// Closes the recording that is being read.
  func finish() throws {
    defer { (opening, matcher, appender, staged) = (nil, nil, nil, StagedEvents()) }
    guard let opening else { return }
    if appender == nil && matcher == nil { try startMatching([]) }
    if appender == nil, let matcher {
      if let recording = matcher.ingested.flatMap({ catalog.claim($0) }) {
        let count = try pipeline.drain().summary(of: recording.key)?.events ?? 0
        return recordings.append(.init(id: recording.id, outcome: .unchanged, added: 0, alreadyStored: count))
      }
      try resolve(opening, with: matcher)
    }
    try appender?.finish()
    guard let appender else { return }
    if let text = matcher?.text(of: appender.recording.key) { try pipeline.enqueue { try $0.add(text) } }
    recordings.append(
      .init(
        id: appender.recording.id, outcome: appender.added == 0 ? .unchanged : outcome, added: appender.added,
        alreadyStored: appender.alreadyStored))
  }

  private func add(_ event: consuming Event, json: ArraySlice<UInt8>, line: Int) throws {
    if appender == nil { try staged.add(json, line: line) } else { try appender?.append(event, json: json, line: line) }
    if isKnownByJSON { matcher?.add(identity(of: json)) }
  }

  private func open(_ event: Event, json: ArraySlice<UInt8>?, line: Int) throws {
    guard case .recording(let header) = event.payload else { return }
    let new = HeaderEvent(event: event, header: header, json: json, line: line)
    try finish()
    (lastSeq, isKnownByJSON) = (new.event.seq, new.header.id == nil && new.json != nil)
    if let id = new.header.id {
      if let stored = catalog.recording(id: id) {
        try start(new, RecordingAppender(continuing: stored, with: pipeline), as: .continued)
      } else {
        try start(
          new, RecordingAppender(creating: catalog.add(id: id, new.header), with: pipeline), as: .new)
      }
    }
    opening = new
    if isKnownByJSON, let json = new.json { try startMatching(json) }
  }

  private func startMatching(_ firstPiece: ArraySlice<UInt8>) throws {
    let matcher = SourceMatcher(firstPiece: identity(of: firstPiece), among: catalog.unclaimedTexts)
    self.matcher = matcher
    if matcher.isNew, let opening { try resolve(opening, with: matcher) }
  }

  /// Picks the recording for events that have no id, and appends those that have waited.
  private func resolve(_ opening: HeaderEvent, with matcher: SourceMatcher) throws {
    guard let earlier = matcher.continued.flatMap({ catalog.claim($0) }) else {
      let recording = catalog.add(id: catalog.freeID(like: matcher.name), opening.header)
      return try start(opening, RecordingAppender(creating: recording, with: pipeline), as: .new)
    }
    if try stagedEventsContinue(earlier, opening) {
      return try start(opening, RecordingAppender(continuing: earlier, with: pipeline), as: .continued)
    }
    let (recording, inherited) = catalog.supersede(earlier, start: opening.header.start)
    try pipeline.enqueue { log in
      try log.discardProjections(of: earlier.key, after: 0)
      for text in inherited { try log.add(text) }
    }
    try start(opening, RecordingAppender(creating: recording, with: pipeline), as: .corrected)
  }

  private func start(_ opening: HeaderEvent, _ new: RecordingAppender, as outcome: IngestReport.RecordingResult.Outcome)
    throws
  {
    var new = new
    try new.append(opening.event, json: json(of: opening, id: new.recording.id), line: opening.line)
    try staged.replay(after: opening.event) { event, json, line in
      do { try new.append(event, json: json, line: line) } catch let error as EventError {
        throw ImportError(line: line, error.description)
      }
      return true
    }
    (appender, staged, self.outcome) = (new, StagedEvents(), outcome)
  }

  /// An import's first event gets the recording's id, so that an export of it is known again.
  private func json(of opening: HeaderEvent, id: String) -> ArraySlice<UInt8> {
    if let json = opening.json { return json }
    var (event, header) = (opening.event, opening.header)
    header.id = id
    event.payload = .recording(header)
    return encoder.encode(event)
  }

  /// False when the longer text has changed one of the importer's earlier guesses.
  private func stagedEventsContinue(_ earlier: StoredRecording, _ opening: HeaderEvent) throws -> Bool {
    if isKnownByJSON { return true }
    var cursor = EventCursor(try pipeline.drain(), earlier.key)
    var agrees = true
    func compare(_ event: Event, _ json: ArraySlice<UInt8>) throws -> Bool {
      guard let (row, stored) = try cursor.nextRow() else { return false }
      agrees = row.seq == event.seq && RecordingAppender.isSame((row.t, stored), (event.t, json))
      return agrees
    }
    if try compare(opening.event, json(of: opening, id: earlier.id)) {
      try staged.replay(after: opening.event) { event, json, _ in try compare(event, json) }
    }
    return try agrees && cursor.nextRow() == nil
  }
}
