import NavTapeEvents
import NavTapeStore
import NavTapeTestSupport
import NavTapeText
import Testing

@testable import NavTapeKit

@Suite struct IngestTests {
  let sandbox: Sandbox
  let tape: Tape

  init() throws {
    sandbox = try Sandbox()
    tape = try Tape(database: sandbox.path("log.sqlite"))
  }

  /// `'` stands for a double quote. Returns how many events were added.
  @discardableResult
  func ingest(_ lines: String...) throws -> Int {
    try tape.ingest(sandbox.write("in.log", lines.map { $0.replacingAll("'", with: "\"") + "\n" }.joined())).addedEvents
  }

  @Test func whatIsUnknownComesBackUnchanged() throws {
    let text = """
      {"type":"recording","id":"r","team":{"a":[1.50,12345678901234567890]}}
      {"type":"hologram","t":1e0,"depth":"\\u00e9"}
      {"callback":"viewMayAppear","controller":"c","type":"lifecycle"}

      """
    try tape.ingest(sandbox.write("odd.jsonl", text))
    #expect(try tape.exported() == text)
  }

  @Test func anotherSpellingIsTheSameEventAndAnotherValueIsAnError() throws {
    try ingest("{'type':'recording','id':'r'}", "{'type':'mark','t':1,'label':'a'}", "{'type':'mark','label':'b'}")
    #expect(try ingest("{'id':'r','type':'recording','t':0}", "{'label':'b','seq':3,'t':1.0,'type':'mark'}") == 0)
    #expect(
      performing: {
        try ingest("{'type':'recording','id':'r'}", "{'type':'mark','seq':4}", "{'type':'mark','seq':2,'t':1}")
      },
      throws: { "\($0)".includes("in.log:3: event 2 of the recording \"r\" is already stored") })
    #expect(try tape.recordings().map(\.summary.events) == [3])
  }

  @Test func aMissingTimeIsThatOfTheStoredEventBefore() throws {
    try ingest("{'type':'recording','id':'r'}", "{'type':'mark','t':5}")
    try ingest("{'type':'recording','id':'r'}", "{'type':'mark','seq':3}", "{'type':'mark','label':'last'}")
    #expect(try tape.verify().contradictionCount == 0)
    #expect(try tape.state(at: "4").state.seq == 1)
  }

  @Test func aTextThatDoesNotBeginWithAllOfAStoredOneIsNew() throws {
    let (head, a, b) = ("{'type':'recording'}", "{'type':'mark','label':'a'}", "{'type':'mark','label':'b'}")
    #expect(try [ingest(head, a), ingest(head, a, a), ingest(head, a), ingest(head, a, b)] == [2, 1, 0, 3])
    #expect(try tape.recordings().map(\.summary.events) == [3, 3])
  }

  @Test func aLogThatWasCutAtAnyByteOfALineGoesOn() throws {
    let (start, line) = ("Home viewWillAppear\nHome viewDidAppear\n", "Home viewWillDisappear\n")
    for length in 0...line.count {
      let tape = try Tape(database: sandbox.path("\(length).sqlite"))
      for text in [start + line.prefix(length), start + line + "Home viewDidDisappear\n"] {
        try tape.ingest(sandbox.write("in.log", text))
      }
      #expect(try tape.recordings().count == 1, "cut after \(length) bytes")
    }
  }

  @Test func theFirstAndLastSeqKeepTheirRowsApartFromTheNextRecordings() throws {
    let write = "'type':'bar.set','owner':'n','hidden':true,'largeTitles':true}"
    let push = "'type':'transition.begin','id':'t','kind':'push','container':'n','to':'c'}"
    try ingest(
      "{'type':'recording','id':'a'}", "{'seq':4294967294," + push, "{" + write,
      "{'type':'recording','id':'b'}", "{" + write, "{" + push)
    try ingest("{'type':'recording','id':'a'}", "{'type':'mark'}")
    var rows: [[SQLValue]] = []
    try tape.query(
      "SELECT recording, seq, property FROM bar_writes UNION ALL SELECT recording, seq, kind FROM transitions ORDER BY 1, 2, 3",
      columns: { _ in }, row: { rows.append($0.map(\.value)) })
    let expected: [(String, Int, String)] = [
      ("a", 4_294_967_294, "push"), ("a", 4_294_967_295, "hidden"), ("a", 4_294_967_295, "largeTitles"),
      ("b", 2, "hidden"), ("b", 2, "largeTitles"), ("b", 3, "push"),
    ]
    #expect(rows == expected.map { [.text($0), SQLValue($1), .text($2)] })
  }

  @Test func twoLaunchesThatLogTheSameAreBothKept() throws {
    let (head, mark) = ("{'type':'recording'}", "{'type':'mark'}")
    #expect(
      try [ingest(head, mark, head, mark), ingest(head, mark, head, mark), ingest(head, mark, head, mark, mark)] == [
        4, 0, 1,
      ])
    #expect(try tape.recordings().map(\.summary.events) == [2, 3])
  }

  @Test func aLongerTextThatChangesAGuessSupersedes() throws {
    let start = "Home viewWillAppear\nHome viewDidAppear\nHome viewWillDisappear\nLogin viewWillAppear"
    try ingest(start)
    let report = try tape.ingest(sandbox.write("in.log", start + "\nLogin viewDidAppear\nHome viewDidDisappear\n"))
    #expect(report.recordings.map(\.outcome) == [.corrected])
    var rows: [String] = []
    let query = "SELECT kind, (SELECT count(*) FROM log_recordings) FROM transitions"
    try tape.query(query, columns: { _ in }, row: { rows.append("\($0.map(\.value))") })
    #expect(rows.count == 1 && rows[0].includes("present") && rows[0].includes("integer(2)"))
  }

  @Test func recordingsAreListedByStartAndFindingsKeepTheirNumbers() throws {
    try tape.ingest(sandbox.write("new.jsonl", ScriptedApp.flickering(id: "new").text))
    let old = ScriptedApp(id: "old") { $0.start = Timestamp("2020-01-01T00:00:00Z") }.launch()
    old.add(.swipe(navigation: "nav", recognizer: .edge))
    try tape.ingest(sandbox.write("old.jsonl", old.text))
    try tape.rebuild()
    #expect(try tape.recordings().map(\.id) == ["old", "new"])
    #expect(
      try tape.diagnose().map { "\($0.id) \($0.rule) \($0.lastRecording)" } == [
        "F1 bar-flicker new", "F2 pop-gesture-on-root old",
      ])
  }

  @Test func anotherDatabaseIsMerged() throws {
    let other = try Tape(database: sandbox.path("other.sqlite"))
    try other.ingest(sandbox.write("a.jsonl", ScriptedApp.flickering().text + ScriptedApp.flickering(id: nil).text))
    try other.ingest(sandbox.write("b.log", "Home viewWillAppear\nHome viewDidAppear\n"))
    try tape.ingest(sandbox.path("other.sqlite"))
    #expect(try tape.contents() == other.contents())
    #expect(try tape.ingest(sandbox.path("other.sqlite")).addedEvents == 0)
  }

  @Test func aTreePastTheLimitIsRefused() throws {
    let app = ScriptedApp()
    for depth in 0...Limits.treeDepth {
      app.screen("c\(depth)")
      if depth > 0 { app.add(.children(controller: "c\(depth)", children: ["c\(depth - 1)"], selected: nil)) }
    }
    #expect(
      performing: { try tape.ingest(sandbox.write("deep.jsonl", app.text)) },
      throws: {
        "\($0)".includes("deep.jsonl:\(app.events.count): the controller tree is deeper than the limit of 256")
      })
    #expect(try tape.recordings().isEmpty)
  }
}
