/// Reads the events of a stream, one JSON object at a time.
///
/// It remembers the last event's `seq` and `t`, which the next may leave out.
package struct EventDecoder {
  private let recent: RecentStrings = RecentStrings()
  private var lastSeq: Int
  private var lastTime: Time

  /// To read from the middle of a recording, give the `seq` and `t` of the event before.
  package init(afterSeq seq: Int = 0, t: Time = .zero) {
    lastSeq = seq
    lastTime = t
  }

  /// Throws `JSONError` or `EventError`, and then is as it was before the call.
  package mutating func decode(_ json: ArraySlice<UInt8>) throws -> Event {
    guard json.count <= Limits.eventBytes else {
      throw EventError("the event is longer than the limit of \(Limits.eventBytes) bytes")
    }
    let (recent, lastSeq, lastTime) = (recent, lastSeq, lastTime)
    let event = try JSONScanner.scanning(json) { scanner in
      guard scanner.peek() == UInt8(ascii: "{") else { throw EventError("an event must be a JSON object") }
      return try FieldTable.reading(&scanner) { table, rest in
        var rest = rest
        try rest.expectEnd()
        return try EventFields(scanner: rest, table: table, recent: recent).event(afterSeq: lastSeq, t: lastTime)
      }
    }
    (self.lastSeq, self.lastTime) = (event.seq, event.t)
    return event
  }
}

extension EventFields {
  @inline(__always)
  fileprivate func event(afterSeq lastSeq: Int, t lastTime: Time) throws -> Event {
    let payload = try payload()
    let isHeader = if case .recording = payload { true } else { false }
    let seq = try count(.seq, from: 1) ?? (isHeader ? 1 : lastSeq + 1)
    if isHeader && seq != 1 { throw wrong(.seq, "1 in a \"recording\" event") }
    if seq > Limits.seq { throw EventError("a recording holds at most \(Limits.seq) events") }
    return Event(
      seq: seq, t: try time() ?? (isHeader ? .zero : lastTime), payload, line: try count(.line, from: 0),
      inferred: try guess(), isRestated: try flag(.restated) ?? false)
  }

  @inline(__always)
  private func time() throws -> Time? {
    guard let seconds = try number(.t) else { return nil }
    guard let time = Time(seconds: seconds) else { throw wrong(.t, "seconds since the recording began") }
    return time
  }

  @inline(__always)
  private func guess() throws -> Guess {
    switch token(.inferred)?.kind {
    case nil, .false: .nothing
    case .true: .everything
    default: .fields(try list(.inferred, "true or a list of fields", of: \.string) ?? [])
    }
  }
}
