// Moments that are found by an index, at a cost that does not grow with the log.
extension EventLog {
  /// The first mark with this label in `recording`, or else in the latest recording that has one.
  package func mark(labelled label: String, in recording: RecordingKey?) throws -> (StoredRecording, seq: Int)? {
    try connection.rows(
      """
      SELECT r.*, m.seq FROM cached_marks m JOIN listed_recordings r ON r.key = m.recording
      WHERE m.label = ?1 AND (?2 IS NULL OR r.key = ?2) ORDER BY r.started DESC, r.position DESC, m.seq LIMIT 1
      """, [.text(label), SQLValue(recording?.number)]
    ) { (StoredRecording($0), $0.int(4)) }.first
  }

  package func markLabels(limit: Int) throws -> [String] {
    try connection.rows("SELECT DISTINCT label FROM cached_marks WHERE label > '' LIMIT ?", [SQLValue(limit)]) {
      $0.text(0)
    }
  }

  /// The `seq` of each mark that a screenshot made, in order.
  package func screenshots(in recording: RecordingKey) throws -> [Int] {
    try connection.rows(
      """
      SELECT seq FROM cached_marks INDEXED BY cached_marks_of_screenshots
      WHERE recording = ? AND cause = 'screenshot' ORDER BY seq
      """, [recording.value]
    ) { $0.int(0) }
  }

  /// The last stored `seq`, up to `limit`, just before which the screen was in front and at rest.
  package func lastVisit(to screen: String, in recording: RecordingKey, upTo limit: Int) throws -> Int? {
    try connection.rows(
      "SELECT seq FROM cached_visits WHERE recording = ? AND screen = ? AND seq <= ? ORDER BY seq DESC LIMIT 1",
      [recording.value, .text(screen), SQLValue(limit)]
    ) { $0.int(0) }.first
  }
}
