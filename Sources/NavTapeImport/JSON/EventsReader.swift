import NavTapeEvents

/// Reads navtape's own events.
final class EventsReader: ObjectReader {
  private let sink: any EventSink
  private let report: ImportReport
  private var decoder: EventDecoder = EventDecoder()
  private var isInRecording: Bool = false

  init(sink: any EventSink, report: ImportReport) {
    self.sink = sink
    self.report = report
  }

  func read(_ lines: LineReader) throws { try ObjectSplitter(report: report, isStrict: true).split(lines, for: self) }

  func read(object json: ArraySlice<UInt8>, line: Int) throws {
    let event: Event
    do {
      event = try decoder.decode(json)
    } catch {
      // After a bad header, its events must not join the recording before it.
      if json.withBytes({ $0.contains(":\"recording\"") || $0.contains(": \"recording\"") }) { isInRecording = false }
      throw error
    }
    let isHeader = if case .recording = event.payload { true } else { false }
    guard isInRecording || isHeader else {
      throw EventError("a \"recording\" event must come first, such as {\"type\":\"recording\",\"format\":1}")
    }
    if isHeader { isInRecording = false }
    try sink.accept(consume event, json: json, line: line)
    if isHeader { (isInRecording, report.hasRecording) = (true, true) }
  }
}
