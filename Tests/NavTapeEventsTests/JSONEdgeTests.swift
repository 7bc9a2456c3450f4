import NavTapeTestSupport
import Testing

@testable import NavTapeEvents

/// The scanner and the writer work on several bytes at a time, and in tables of a fixed size.
@Suite struct JSONEdgeTests {
  func decode(_ line: String) throws -> [Event] {
    var decoder = EventDecoder()
    return [try decoder.decode(ArraySlice(line.utf8))]
  }

  @Test func stringsAndKeysAreReadAtEveryLengthAndPlace() throws {
    for length in 0..<26 {
      let (plain, tricky) = (String(repeating: "a", count: length), String(repeating: "é", count: length) + "\"\\\n")
      for label in [plain, tricky + plain] {
        let line = #"{"\#(plain)":0,"label":\#(label.json.compactText),"type":"mark","t":2}"#
        #expect(try decode(line) == [Event(seq: 1, t: Time(milliseconds: 2000), .mark(label: label))])
      }
      #expect(throws: JSONError.self) { try decode("{\"type\":\"mark\",\"label\":\"\(plain)\u{1}\(plain)\"}") }
    }
  }

  @Test func aKeyThatDiffersInOneByteIsAnotherKey() throws {
    let key = Array("controllerBasedStatusBar".utf8)
    for changed in [nil] + key.indices.map(Optional.some) {
      let spelling = String(decoding: key.indices.map { $0 == changed ? UInt8(ascii: "_") : key[$0] }, as: UTF8.self)
      var header = RecordingHeader()
      header.controllerBasedStatusBar = changed == nil ? false : nil
      #expect(try decode(#"{"type":"recording","\#(spelling)":false}"#).map(\.payload) == [.recording(header)])
    }
  }

  @Test func everyFieldFitsTheTables() {
    #expect(EventKey.allCases.count <= EventKey.capacity)
    #expect(Field.allCases.map { EventKey($0).rawValue } == Field.allCases.map(\.rawValue))
  }

  @Test func everyFieldIsKnownHoweverNearTheEnd() {
    for field in EventKey.allCases {
      for tail in ["}", "    }", String(repeating: " ", count: 16) + "}"] {
        let key = "\"\(field.rawValue)\""
        #expect(
          performing: { try decode("{\(key):0,\(key):0" + tail) }, throws: { "\($0)" == "\(key) is given twice" })
      }
    }
  }

  @Test func theBytesAfterAnEventAreNotRead() throws {
    let bytes = Array(#"{"type":"mark","label":"a long enough label","t":125,"line":77}"#.utf8)
    var decoder = EventDecoder()
    for length in 1..<bytes.count { #expect(throws: JSONError.self) { try decoder.decode(bytes[..<length]) } }
  }

  @Test func similarIdsAreToldApart() throws {
    var (decoder, random) = (EventDecoder(), SeededRandom(seed: 1))
    for _ in 0..<3000 {
      var letters = Array(repeating: "a", count: random.number(1..<30))
      letters[random.number(0..<letters.count)] = random.pick(["a", "b", "é"])
      let id = letters.joined()
      let event = try decoder.decode(ArraySlice(#"{"type":"transition.grab","id":"\#(id)"}"#.utf8))
      #expect(event.payload == .transitionGrab(id: id))
    }
  }

  @Test func wholeNumbersAreWrittenAtEveryLength() {
    let powers = sequence(first: 1) { $0 <= Int.max / 10 ? $0 * 10 : nil }
    for number in powers.flatMap({ [$0 - 1, $0, -$0] }) + [.max, .min] {
      let writer = JSONWriter()
      writer.write(number)
      #expect(writer.text == String(number))
    }
  }

  @Test(
    arguments: [
      (0, "0"), (1, "0.000001"), (-500_000, "-0.5"), (10_000_000, "10"), (10_010_000, "10.01"),
      (.min, "-9223372036854.775808"),
    ] as [(Int64, String)])
  func aTimeIsWrittenExactly(microseconds: Int64, text: String) {
    let writer = JSONWriter()
    writer.write(Time(microseconds: microseconds))
    #expect(writer.text == text)
  }

  @Test func theEncoderGrowsAndLeavesEarlierResultsAlone() {
    var encoder = EventEncoder()
    let labels = (0..<600).map { String(repeating: "a", count: $0) }
    let kept = labels.map { encoder.encode(Event(seq: 1, t: .zero, .mark(label: $0), line: 7)) }
    #expect(kept == labels.map { ArraySlice(#"{"t":0,"type":"mark","label":"\#($0)","line":7}"#.utf8) })
  }
}
