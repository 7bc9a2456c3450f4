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
  package func screenshots() throws -> [RecordingKey: [Int]] {
    let rows: [(RecordingKey, Int)] = try connection.rows(
      """
      SELECT recording, seq FROM cached_marks INDEXED BY cached_marks_of_screenshots
      WHERE cause = 'screenshot' ORDER BY recording, seq
      """
    ) { (RecordingKey($0.int(0)), $0.int(1)) }
    return rows.reduce(into: [:]) { $0[$1.0, default: []].append($1.1) }
  }

  /// The latest recording of the same app, before this one, that shows the screen at rest. It is never a cut.
  package func recording(before later: RecordingKey, showing screen: String, app: String?) throws -> StoredRecording? {
    try connection.rows(
      """
      SELECT * FROM listed_recordings r
      WHERE (started, position) < (SELECT started, position FROM log_recordings WHERE key = ?1) AND position > 0
        AND EXISTS (SELECT 1 FROM cached_visits WHERE recording = r.key AND screen = ?2)
        AND EXISTS (SELECT 1 FROM cached_summaries WHERE recording = r.key AND app IS ?3)
      ORDER BY started DESC, position DESC LIMIT 1
      """, [later.value, .text(screen), SQLValue(app)], StoredRecording.init
    ).first
  }

  /// The last stored `seq`, up to `limit`, just before which the screen was in front and at rest.
  package func lastVisit(to screen: String, in recording: RecordingKey, upTo limit: Int) throws -> Int? {
    try connection.rows(
      "SELECT seq FROM cached_visits WHERE recording = ? AND screen = ? AND seq <= ? ORDER BY seq DESC LIMIT 1",
      [recording.value, .text(screen), SQLValue(limit)]
    ) { $0.int(0) }.first
  }
}
