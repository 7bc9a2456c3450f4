import NavTapeEvents
import NavTapeStore

/// The log's recordings, held in memory through one ingest so that the reader need not wait for the writer.
struct RecordingCatalog {
  private var byID: [String: StoredRecording]
  private var nextKey: RecordingKey
  private var latestStart: Int64
  /// The stored source texts that no recording of this input has matched. Two launches may log the same lines.
  private(set) var unclaimedTexts: [SourceText]
  private var claimedTexts: [SourceText] = []

  init(_ log: EventLog) throws {
    let recordings = try log.recordings()
    byID = Dictionary(recordings.map { ($0.id, $0) }) { $1 }
    nextKey = try log.nextRecordingKey()
    latestStart = recordings.last?.started ?? 0
    unclaimedTexts = try log.sourceTexts()
  }

  func recording(id: String) -> StoredRecording? { byID[id] }

  mutating func claim(_ key: RecordingKey) -> StoredRecording? {
    claimedTexts = unclaimedTexts.filter { $0.recording == key }
    unclaimedTexts.removeAll { $0.recording == key }
    return byID.values.first { $0.key == key }
  }

  func freeID(like name: String) -> String {
    var (id, number) = (name, 1)
    while byID[id] != nil {
      number += 1
      id = "\(name)-\(number)"
    }
    return id
  }

  /// A recording with no start time is listed after all those stored so far.
  mutating func add(id: String, _ header: RecordingHeader) -> StoredRecording {
    let original = header.cutFrom.flatMap { byID[$0] }
    let recording = StoredRecording(
      key: nextKey, id: id, started: original?.started ?? header.start?.sinceEpoch ?? latestStart,
      position: original == nil ? nextKey.number : -nextKey.number)
    register(recording)
    return recording
  }

  /// A recording that takes the id and the place of the one just claimed, and the texts that it was known by.
  mutating func supersede(_ earlier: StoredRecording, start: Timestamp?) -> (StoredRecording, [SourceText]) {
    let recording = StoredRecording(
      key: nextKey, id: earlier.id, started: start?.sinceEpoch ?? earlier.started, position: earlier.position,
      supersedes: earlier.key)
    register(recording)
    let texts = claimedTexts.map {
      SourceText(recording: recording.key, byteCount: $0.byteCount, hash: $0.hash, head: $0.head)
    }
    return (recording, texts)
  }

  private mutating func register(_ recording: StoredRecording) {
    byID[recording.id] = recording
    nextKey = RecordingKey(nextKey.number + 1)
    latestStart = max(latestStart, recording.started)
  }
}
