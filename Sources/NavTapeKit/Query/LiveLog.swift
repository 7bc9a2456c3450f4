import NavTapeEvents
import NavTapeStore

/// One look at a log that is still being written. A database is read as it is, without computing its findings.
package struct LiveLog {
  /// Oldest first. Each stays the same as the log grows.
  package let recordingNames: [String]
  private let log: EventLog
  private let keys: [RecordingKey]

  package init(database path: String) throws {
    let log = try TapeError.wrapping { try EventLog(reading: path) }
    let recordings = try TapeError.wrapping { log.hasLog ? try log.recordings() : [] }
    (self.log, keys, recordingNames) = (log, recordings.map(\.key), recordings.map(\.id))
  }

  /// A text has no index, so all of it is read.
  package init(text path: String, options: ReadOptions) throws {
    let tape = try Tape(reading: path, options: options)
    let recordings = try TapeError.wrapping { try tape.recordings() }
    // An imported recording's id can change as the text grows, so it is named by its place.
    recordingNames = recordings.enumerated().map { $1.source == .imported ? "\($0 + 1) of \(path)" : $1.id }
    (log, keys) = (tape.current, recordings.map(\.key))
  }

  /// A function that gives the events after `seq` in the recording at `index`, one a call, and then nil.
  package func events(ofRecording index: Int, after seq: Int) -> () throws -> Event? {
    var cursor = EventCursor(log, keys[index], after: seq)
    return { try TapeError.wrapping { try cursor.next()?.event } }
  }
}
