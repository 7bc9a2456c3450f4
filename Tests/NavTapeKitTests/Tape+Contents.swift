import NavTapeEvents
import NavTapeStore

@testable import NavTapeKit

extension Tape {
  /// All recordings as JSON Lines.
  func exported() throws -> String {
    var bytes: [UInt8] = []
    for recording in try recordings() { try forEachLine(of: recording) { bytes += $0 + [0x0A] } }
    return String(decoding: bytes, as: UTF8.self)
  }

  /// Everything that a user can ask of it, but for the lines that events came from.
  func contents() throws -> [[SQLValue]] {
    var rows: [[SQLValue]] = []
    for view in [
      "* FROM recordings", "recording, seq, t, json FROM events", "* FROM transitions", "* FROM bar_writes",
      "* FROM findings", "screen, seq FROM cached_visits ORDER BY 1, 2",
    ] {
      try query("SELECT \(view)", columns: { _ in }, row: { rows.append($0.map(\.value)) })
    }
    return rows + (try recordings().map { [.text(try state(recording: $0.id).json)] })
  }
}
