import NavTapeEvents
import NavTapeImport
import NavTapeTestSupport
import Testing

@Suite struct RecordedLinesTests {
  let header = #"{"seq":1,"t":0,"type":"recording","id":"run-console"}"#
  let nested = "nested push animation can result in corrupted navigation bar"
  let unbalanced = "Unbalanced calls to begin/end appearance transitions for <A: 0x10>."

  func mark(_ seq: Int) -> String { #"{"seq":\#(seq),"t":\#(seq),"type":"mark","label":"viewDidAppear"}"# }

  func log(_ messages: String...) -> String {
    messages.map { "2025-11-05 08:00:01.000 Post[71:88] \($0.hasPrefix("{") ? "navtape> " : "")\($0)" }.joined(
      separator: "\n")
  }

  @Test func eventsComeBackAsRecordedAndPrintsAreIgnored() throws {
    let imported = try Imported(
      log("A viewDidLoad", "navtape: recording", header, "A viewDidAppear", mark(3), mark(3), mark(5)))
    #expect(imported.json == [header, mark(3), mark(5)])
    #expect(imported.events.count == 3 && imported.sources.isEmpty)
    #expect(imported.ignored.map(\.line).sorted() == [1, 2, 4])
  }

  @Test func warningsTakeTheFreeNumbers() throws {
    let imported = try Imported(log(header, mark(3), nested, unbalanced, mark(5), nested))
    #expect(imported.events.map(\.seq) == [1, 3, 4, 5, 6])
    #expect(imported.events.map(\.t.seconds) == [0, 3, 3, 5, 5])
    #expect(imported.warnings == ["\(nested)\n\(unbalanced)", nested])
  }

  @Test func aPasteFromMidRunGetsAHeader() throws {
    let imported = try Imported(log(mark(41), mark(43), mark(7)))
    #expect(imported.events.map(\.seq) == [1, 41, 43, 1, 7])
    #expect(imported.headers.allSatisfy { $0.id == nil && $0.source == .imported })
    #expect(imported.sources == [mark(41), mark(43), mark(7)])
  }

  @Test func aCutLineIsBadUnlessItIsTheLast() throws {
    let cut = String(mark(3).dropLast(6))
    #expect(try Imported(log(header, cut)).summary.warnings.map(\.line) == [2])
    let error = thrown(ImportError.self) { try Imported(log(header, cut, mark(5))) }
    #expect(error?.line == 2)
    #expect(try Imported(log(header, cut, mark(5)), skipsBadLines: true).json == [header, mark(5)])
  }

  @Test func theUnifiedLogsJSONHoldsThemToo() throws {
    let record = JSONValue.of(["eventMessage": "navtape> \(header)", "processImagePath": "/Post"]).compactText
    #expect(try Imported(record).json == [header])
  }
}
