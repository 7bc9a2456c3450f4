import NavTapeEvents
import NavTapeState
import NavTapeStore

extension EventLog {
  /// A recording's first event.
  func header(of recording: RecordingKey) throws -> (header: RecordingHeader, json: ArraySlice<UInt8>) {
    var cursor = EventCursor(self, recording, through: 1)
    guard let (event, json) = try cursor.next(), case .recording(let header) = event.payload else {
      throw StoreError(.damaged, path: path, "a recording has lost its first event")
    }
    return (header, json)
  }

  /// Folds, from their first events, the recordings whose projections are missing or of another version.
  func projectWhatIsStale(
    checkCancellation: () throws -> Void, onEvent: (RecordingKey, Event, EventEffects) -> Void = { _, _, _ in }
  ) throws {
    try write {
      for recording in try recordingsToProject(version: Projector.version) {
        try checkCancellation()
        var projector = try Projector(
          catchingUpWith: recording, in: self, isCurrent: false, checkCancellation: checkCancellation
        ) {
          onEvent(recording, $0, $1)
        }
        try projector.finish().store(for: recording, in: self)
      }
      try numberFindings()
    }
  }
}
