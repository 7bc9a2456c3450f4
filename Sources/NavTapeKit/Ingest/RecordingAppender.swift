import NavTapeEvents
import NavTapeImport
import NavTapeStore

/// Adds one recording's events to the log, skipping those that are stored, and keeps its projections current.
struct RecordingAppender {
  private static let eventsPerBatch: Int = 1024
  /// From this many events in a batch, the time that the replace guard costs is worth saving.
  private static let bulkSize: Int = 64

  let recording: StoredRecording
  private let pipeline: Pipeline
  private var batch: EventBatch = EventBatch()
  /// The events of `batch`, if they are to be folded.
  private var unfolded: [Event] = []
  private var stage: FoldStage = FoldStage(Projector())
  /// The projector has seen every event so far. False at first for a stored recording, and after a gap is filled.
  private var isProjecting: Bool
  /// A gap was filled, so the snapshots after it are wrong.
  private var needsRefold: Bool = false
  private var highestSeq: Int = 0
  private var comparing: (cursor: EventCursor, nextSeq: Int)?
  /// The event before this one in the input, with the time that it had there.
  private var previous: (seq: Int, t: Time) = (0, .zero)
  /// No event has had a `t` since `seq` jumped. The time then comes from the stored event before, not from the input.
  private var lacksTimeSinceJump: Bool = false
  private(set) var added: Int = 0
  private(set) var alreadyStored: Int = 0

  init(creating recording: StoredRecording, with pipeline: Pipeline) throws {
    (self.recording, self.pipeline, isProjecting) = (recording, pipeline, true)
    try pipeline.enqueue { try $0.add(recording) }
  }

  init(continuing recording: StoredRecording, with pipeline: Pipeline) throws {
    (self.recording, self.pipeline, isProjecting) = (recording, pipeline, false)
    highestSeq = try pipeline.drain().lastSeq(of: recording.key)
  }

  mutating func append(_ event: consuming Event, json: ArraySlice<UInt8>, line: Int?) throws {
    let (seq, t) = (event.seq, event.t)
    let mayLackTime = t == previous.t && (lacksTimeSinceJump || seq != previous.seq + 1)
    previous = (seq, t)
    lacksTimeSinceJump = mayLackTime && (try? JSONValue(parsing: json))?["t"]?.number == nil
    if lacksTimeSinceJump { event.t = try storedTime(before: seq) ?? t }
    guard try isNew(seq, event.t, json: json) else { return }
    if comparing != nil { comparing = nil }
    if batch.rows.isEmpty { reserveRoom() }
    batch.add(json, to: recording.key, seq: seq, t: event.t, line: line)
    added += 1
    if isProjecting { unfolded.append(event) }
    if batch.rows.count >= Self.eventsPerBatch || batch.byteCount > Limits.eventBytes { try flush() }
  }

  mutating func finish() throws {
    guard added > 0 else { return }
    if !isProjecting { try catchUp() }
    try flush()
    let (stage, key) = (stage, recording.key)
    try pipeline.enqueue(folding: {
      let finalRows = stage.projector.finish()
      return { try finalRows.store(for: key, in: $0) }
    })
  }

  /// Whether two JSON texts are the same event: the order of keys, and whether `seq` and `t` are left out, do not count.
  static func isSame(_ one: (t: Time, json: ArraySlice<UInt8>), _ other: (t: Time, json: ArraySlice<UInt8>)) -> Bool {
    func content(_ json: ArraySlice<UInt8>) -> JSONObject? {
      var object = (try? JSONValue(parsing: json))?.object
      object?.members.removeAll { $0.key == "seq" || $0.key == "t" }
      return object
    }
    return one.t == other.t && (one.json == other.json || content(one.json) == content(other.json))
  }

  private mutating func storedTime(before seq: Int) throws -> Time? {
    let log = try drained()
    let earlier = try log.lastSeq(of: recording.key, upTo: seq - 1)
    return try log.events(of: recording.key, seqs: earlier...earlier, limit: 1).rows.first?.t
  }

  /// False for an event that is stored. For any other, it gets the fold ready.
  private mutating func isNew(_ seq: Int, _ t: Time, json: ArraySlice<UInt8>) throws -> Bool {
    guard seq > highestSeq else { return try fillsGap(seq, t, json: json) }
    if !isProjecting && !needsRefold { try catchUp() }
    highestSeq = seq
    return true
  }

  private mutating func fillsGap(_ seq: Int, _ t: Time, json: ArraySlice<UInt8>) throws -> Bool {
    guard let stored = try storedEvent(seq) else {
      (isProjecting, needsRefold) = (false, true)
      return true
    }
    guard Self.isSame(stored, (t, json)) || Self.isSame(stored, (t, json.withoutReplacedBytes)) else {
      throw EventError(
        "event \(seq) of the recording \"\(recording.id)\" is already stored, and this one differs from it; "
          + "if this is another run, give it an id of its own")
    }
    alreadyStored += 1
    return false
  }

  private mutating func storedEvent(_ seq: Int) throws -> (t: Time, json: ArraySlice<UInt8>)? {
    if comparing?.nextSeq != seq { comparing = (EventCursor(try drained(), recording.key, after: seq - 1), seq) }
    guard let (row, json) = try comparing?.cursor.nextRow(), row.seq == seq else { return nil }
    comparing?.nextSeq = seq + 1
    return (row.t, json)
  }

  private mutating func catchUp() throws {
    stage = FoldStage(
      try Projector(catchingUpWith: recording.key, in: try drained(), isCurrent: !needsRefold, checkCancellation: {}))
    (isProjecting, needsRefold) = (true, false)
  }

  private mutating func drained() throws -> EventLog {
    try flush()
    return try pipeline.drain()
  }

  private mutating func reserveRoom() {
    batch = EventBatch(reservingRows: Self.eventsPerBatch)
    unfolded.reserveCapacity(Self.eventsPerBatch)
  }

  private mutating func flush() throws {
    guard !batch.rows.isEmpty else { return }
    let (rows, events, stage, key) = (batch, unfolded, stage, recording.key)
    (batch, unfolded) = (EventBatch(), [])
    try pipeline.enqueue(
      weight: Pipeline.weight(of: rows),
      folding: {
        let projections = try stage.fold(events, stored: rows)
        return { log in
          if rows.rows.count >= Self.bulkSize { try log.suspendReplaceGuard() }
          try log.append(rows)
          try log.store(projections, of: key)
        }
      })
  }
}

/// A projector that only the pipeline's folding thread touches.
private final class FoldStage: @unchecked Sendable {
  var projector: Projector

  init(_ projector: Projector) { self.projector = projector }

  /// `events` are those of `batch`, or none where the recording is to be folded afresh.
  func fold(_ events: [Event], stored batch: EventBatch) throws -> ProjectionBatch {
    for index in events.indices {
      let line = batch.rows[index].line
      if projector.apply(events[index], line: line).exceedsTreeDepth && events[index].inferred == .nothing {
        throw ImportError(line: line, "the controller tree is deeper than the limit of \(Limits.treeDepth)")
      }
    }
    return projector.takeBatch()
  }
}
