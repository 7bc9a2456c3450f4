import NavTapeEvents

/// Events as rows: a run to append, or a page that was read.
package struct EventBatch: Sendable {
  package struct Row: Sendable {
    var key: Int64
    var microseconds: Int64
    package var line: Int?
    var json: Range<Int>

    package var seq: Int { Int(key & 0xFFFF_FFFF) }
    package var t: Time { Time(microseconds: microseconds) }
  }

  package internal(set) var rows: [Row] = []
  /// All the rows' JSON, end to end.
  var text: ByteBuffer

  package init(reservingRows count: Int = 0) {
    text = ByteBuffer(reserving: count * 128)
    rows.reserveCapacity(count)
  }

  package var byteCount: Int { text.count }

  package func json(of row: Row) -> ArraySlice<UInt8> { text[row.json] }

  package mutating func add(_ json: ArraySlice<UInt8>, to recording: RecordingKey, seq: Int, t: Time, line: Int?) {
    let start = text.count
    text.append(json)
    rows.append(Row(key: recording.eventKey(seq), microseconds: t.microseconds, line: line, json: start..<text.count))
  }
}

/// A recording's number within one database.
package struct RecordingKey: Hashable, Sendable {
  package var number: Int

  package init(_ number: Int) { self.number = number }

  var value: SQLValue { SQLValue(number) }

  func eventKey(_ seq: Int) -> Int64 { Int64(number) << 32 | Int64(seq) }
}
