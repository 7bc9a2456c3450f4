import NavTapeDiagnosis
import NavTapeEvents
import NavTapeImport
import NavTapeState

/// Feeds one input to a reader in uneven pieces, and folds what comes out.
private final class Harness: ByteSource, EventSink {
  private var rest: ArraySlice<UInt8>
  private let pieceSize: Int
  private var encoder: EventEncoder = EventEncoder()
  private(set) var diagnosis: Diagnosis = Diagnosis()

  init(_ input: ArraySlice<UInt8>) {
    rest = input
    pieceSize = input.count % 3 == 0 ? 61 : 1 << 16
  }

  func read() -> [UInt8] {
    defer { rest = rest.dropFirst(pieceSize) }
    return Array(rest.prefix(pieceSize))
  }

  func accept(_ event: Event, json: ArraySlice<UInt8>?, line: Int) {
    // What is stored must be readable again.
    var decoder = EventDecoder()
    precondition((try? decoder.decode(json ?? encoder.encode(event))) != nil, "an event does not read back")
    if case .recording = event.payload { diagnosis = Diagnosis() }
    diagnosis.apply(event)
  }

  func acceptSource(_ text: ArraySlice<UInt8>) {}
}

/// The first byte picks a format to force; any other value leaves it to be detected.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> CInt {
  var input = ArraySlice(UnsafeBufferPointer(start: start, count: count))
  var options = ImportOptions()
  options.skipsBadLines = true
  if let first = input.first, first < InputFormat.allCases.count {
    options.format = InputFormat.allCases[Int(input.removeFirst())]
  }
  if let value = try? JSONValue(parsing: input) {
    precondition(
      (try? JSONValue(parsing: value.compactText))?.compactText == value.compactText, "JSON does not read back")
  }
  let harness = Harness(input)
  _ = try? Importer.read(harness, options: options, into: harness)
  _ = harness.diagnosis.findings
  _ = harness.diagnosis.state.json(of: harness.diagnosis.state.defaultScene)
  return 0
}
