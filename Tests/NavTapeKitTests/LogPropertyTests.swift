import NavTapeDiagnosis
import NavTapeEvents
import NavTapeState
import NavTapeStore
import NavTapeTestSupport
import NavTapeText
import Testing

@testable import NavTapeKit

@Suite struct LogPropertyTests {
  let sandbox: Sandbox

  init() throws { sandbox = try Sandbox() }

  func tape(_ name: String, holding text: String) throws -> Tape {
    let tape = try Tape(database: sandbox.path("\(name).sqlite"))
    try tape.ingest(sandbox.write("\(name).log", text))
    return tape
  }

  /// The appearance callbacks and bar calls of a run, as an app would print them.
  func console(of app: ScriptedApp) -> String {
    app.events.compactMap { event in
      let time = Timestamp(wallClock: 1_777_000_000_000_000 + event.t.microseconds, utcOffset: 0)
      let prefix = "\(time) Shop[12:34] "
      switch event.payload {
      case .lifecycle(let id, let callback, _) where callback.rawValue.hasPrefix("view"):
        guard !["left", "right", "tabs"].contains(id) else { return nil }
        return prefix + "Screen\(id.replacingAll("#", with: "")) \(callback.rawValue)\n"
      case .barSet(let request) where request.settings[0].property == .hidden:
        return prefix + "setNavigationBarHidden(\(request.settings[0].value), animated: true)\n"
      default: return nil
      }
    }.joined()
  }

  func sample(_ kind: String, seed: Int) -> String {
    let runs = (0..<2).map {
      ScriptedApp.wandering(seed: seed * 2 + $0, moves: 60, id: kind == "named" ? "run\($0)" : nil)
    }
    return kind == "console" ? console(of: runs[0]) : runs.map(\.text).joined()
  }

  @Test func snapshotPlusTailEqualsAFullFoldAtEveryEvent() throws {
    let app = ScriptedApp.wandering(seed: 7, moves: 105)
    let tape = try tape("all", holding: app.text)
    var snapshots: [Int] = []
    try tape.query(
      "SELECT seq FROM cached_snapshots", columns: { _ in },
      row: { if case .integer(let seq) = $0[0].value { snapshots.append(Int(seq)) } })
    let first = try #require(snapshots.min())
    try #require(app.events.count > first + 100)
    var state = State()
    for (event, next) in zip(app.events, app.events.dropFirst()) {
      state.apply(event)
      // Before the first snapshot a query is itself a full fold.
      guard event.seq > first - 10 else { continue }
      #expect(try tape.state(at: "seq:\(event.seq)").state == state)
      if next.t > event.t && event.seq % 5 == 0 { #expect(try tape.state(at: "\(event.t.seconds)").state == state) }
    }
  }

  @Test(arguments: ["named", "unnamed", "console"], 1...2)
  func ingestInPiecesEqualsIngestAtOnce(kind: String, seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let text = sample(kind, seed: seed)
    let pieces = try Tape(database: sandbox.path("pieces.sqlite"))
    let cuts = (0..<5).map { _ in random.number(400..<text.utf8.count) }.sorted() + [text.utf8.count]
    for length in cuts + [cuts[1]] {
      try pieces.ingest(sandbox.write("growing.log", bytes: Array(text.utf8.prefix(length))))
    }
    #expect(try pieces.contents() == tape("once", holding: text).contents())
    #expect(try pieces.verify().faults == [])
  }

  @Test(arguments: ["named", "unnamed", "console"])
  func exportThenIngestChangesNothing(kind: String) throws {
    let original = try tape("original", holding: sample(kind, seed: 3))
    let (before, exported) = (try original.contents(), try original.exported())
    #expect(try original.ingest(sandbox.write("export.jsonl", exported)).addedEvents == 0)
    #expect(try original.contents() == before)
    #expect(try tape("copy", holding: exported).contents() == before)
  }

  @Test(arguments: 1...2)
  func eventsMayComeInAnyOrderOfSeq(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    var encoder = EventEncoder(includesSeq: true)
    let lines = ScriptedApp.wandering(seed: seed, moves: 45).events.map {
      String(decoding: encoder.encode($0), as: UTF8.self) + "\n"
    }
    let shuffled = lines.dropFirst().shuffled(using: &random)
    let jumbled = try tape("jumbled", holding: lines[0] + shuffled[..<300].joined())
    try jumbled.ingest(sandbox.write("rest.jsonl", lines[0] + shuffled[250...].joined()))
    let ordered = try tape("ordered", holding: lines.joined())
    #expect(try jumbled.exported() == ordered.exported())
    #expect(try jumbled.state().json == ordered.state().json)
    #expect(try Set(jumbled.diagnose().map(\.fingerprint)) == Set(ordered.diagnose().map(\.fingerprint)))
    #expect(try jumbled.verify().faults == [])
  }

  @Test(arguments: 1...4)
  func eachFindingsCutGivesItAloneAndBesideItsOriginal(seed: Int) throws {
    let tape = try tape("run", holding: ScriptedApp.wandering(seed: seed, moves: 60).text)
    let findings = try tape.diagnose()
    try #require(findings.count > 5)
    for finding in findings {
      let path = try sandbox.write("cut.jsonl", tape.cut(showing: finding, keepsText: false).cut.text)
      let alone = try Tape(reading: path)
      #expect(try alone.diagnose().contains { $0.fingerprint == finding.fingerprint })
      #expect(try alone.verify().contradictions.map(\.text) == [])
      try tape.ingest(path)
    }
    #expect(try tape.diagnose().prefix(findings.count).map(\.json) == findings.map(\.json))
    #expect(try tape.state().recording.id == "run")
    var counts: [SQLValue] = []
    try tape.query(
      "SELECT count FROM findings LIMIT \(findings.count)", columns: { _ in }, row: { counts += $0.map(\.value) })
    #expect(counts == findings.map { SQLValue($0.finding.count) })
  }
}
