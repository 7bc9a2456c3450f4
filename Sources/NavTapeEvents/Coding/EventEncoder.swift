/// Writes events as JSON objects.
package struct EventEncoder {
  private let eventWriter: EventJSONWriter = EventJSONWriter()
  private let includesSeq: Bool
  /// Reused, unless the caller has kept the last event's bytes.
  private var bytes: [UInt8] = []

  /// Without `seq` a reader counts the events, which is right for a whole recording in order.
  package init(includesSeq: Bool = false) { self.includesSeq = includesSeq }

  /// One event, with no line break.
  package mutating func encode(_ event: Event) -> ArraySlice<UInt8> {
    eventWriter.put(event, includesSeq: includesSeq)
    let count = eventWriter.writer.move(into: &bytes)
    return bytes[..<count]
  }

  /// The events as JSON Lines.
  package static func lines(_ events: some Sequence<Event>) -> String {
    var encoder = EventEncoder()
    return events.map { String(decoding: encoder.encode($0), as: UTF8.self) + "\n" }.joined()
  }
}
