import NavTapeEvents
import NavTapeImport
import NavTapeTestSupport
import NavTapeText
import Testing

@Suite struct EventsReaderTests {
  let header = #"{"type":"recording","id":"r"}"#
  let mark = #"{"type":"mark","label":"a b"}"#

  @Test func linesAreHandedOverAsSpelled() throws {
    let spaced = #"{ "label": "x", "type": "mark", "t": 1e0, "extra": {"a": [1.0]} }"#
    let imported = try Imported("\(header)\n\n  \(spaced)  \n\(mark)")
    #expect(imported.json == [header, spaced, mark])
    #expect(imported.events.map(\.seq) == [1, 2, 3])
    #expect(imported.events.map(\.t.seconds) == [0, 1, 1])
    #expect(imported.summary == ImportSummary(format: .events))
  }

  @Test(arguments: [
    "[H,M]", "[\nH,\nM\n]", "[H\n,M]", "H,\nM,", "HM", "H M", "[H]\n[M]",
    "{\n  \"type\" : \"recording\",\n  \"id\" : \"r\"\n}\n{\n  \"type\": \"mark\",\n  \"label\":\n    \"a b\"\n}",
    "[Bug] it flickers\n```json\nH\nM\n```\nThanks!",
  ])
  func arraysAndPrettyPrintingAreMinified(layout: String) throws {
    let imported = try Imported(layout.replacingAll("H", with: header).replacingAll("M", with: mark))
    #expect(imported.json == [header, mark])
  }

  @Test func anArrayOnOneLineMayBePastTheLimitOfALine() throws {
    let label = String(repeating: "é\\\"", count: 300)
    let marks = Array(repeating: #"{"type":"mark","label":"\#(label)"}"#, count: 2000)
    #expect(try Imported("[\(header),\(marks.joined(separator: ","))]").json == [header] + marks)
  }

  @Test func aLastLineCutAnywhereIsAWarning() throws {
    let last = #"{"type":"bar.set","owner":"né","hidden":true,"was":{"hidden":false},"t":1.5}"#
    for length in 1..<last.utf8.count {
      for ending in ["", "\n"] {
        var bytes = Array("\(header)\n".utf8)
        bytes += last.utf8.prefix(length)
        bytes += ending.utf8
        let imported = try Imported(bytes: bytes)
        #expect(imported.json == [header])
        #expect(imported.summary.warnings.contains(ImportError(line: 2, "the last event is cut off, and was left out")))
      }
    }
  }

  @Test(arguments: [
    (#"{"type":"mark","label":"cut"#, "the JSON ends too soon"),
    (#"{"type":"mark","#, "the JSON ends too soon"),
    (#"{"type":"mark","label":"#, "the JSON ends too soon"),
    (#"{"type":"bar.set","was":{"hidden":true}"#, "the JSON ends too soon"),
    (#"{"type":"mark","t":1 2}"#, "expected ',' or '}' at column 22"),
    (#"[{"type":"mark","t":1 2}]"#, "expected ',' or '}', near 2}"),
    (#"{"type":"mark","t":"soon"}"#, #""t" must be a number, not "soon""#),
    ("garbage", "an event must be a JSON object"),
    ("[1, 2]", "an event must be a JSON object"),
  ])
  func aBadLineIsNamedOrSkipped(line: String, cause: String) throws {
    let text = [header, line, mark, mark].joined(separator: "\n")
    #expect(throws: ImportError(line: 2, cause)) { try Imported(text) }
    let skipping = try Imported(text, skipsBadLines: true)
    #expect(skipping.json == [header, mark, mark])
    #expect(skipping.summary.skippedLines == 1)
    #expect(skipping.ignored.map(\.cause) == [cause])
  }

  @Test func aFaultInAPrettyPrintedEventHasItsOwnLine() {
    #expect(throws: ImportError(line: 3, "expected a JSON value, near oops}")) {
      try Imported("{\n  \"type\": \"recording\",\n  \"id\": oops\n}")
    }
  }

  @Test func anEventNeedsARecording() throws {
    let error = thrown(ImportError.self) { try Imported("\(mark)\n\(header)") }
    #expect(error?.line == 1 && error?.cause.includes("\"recording\" event must come first") == true)
    let badHeader = #"{"type":"recording","start":5}"#
    let skipping = try Imported([header, badHeader, mark].joined(separator: "\n"), skipsBadLines: true)
    #expect(skipping.json == [header])
  }

  @Test func limitsAreNamed() {
    let long = #"{"type":"mark","label":"\#(String(repeating: "x", count: Limits.eventBytes * 2))"}"#
    #expect(throws: ImportError(line: 2, "the event is longer than the limit of 1048576 bytes")) {
      try Imported("\(header)\n\(long)\n\(mark)")
    }
    #expect(throws: ImportError(line: 2, "JSON nests deeper than the limit of 64")) {
      try Imported("\(header)\n{\"a\":\(String(repeating: "[", count: 100_000))")
    }
  }
}
