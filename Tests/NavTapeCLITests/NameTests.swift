import NavTapeEvents
import NavTapeTestSupport
import NavTapeText
import Testing

/// The first release ingested `names-1.jsonl` into `names-1.sqlite`, and wrote `baseline-1.json` from it.
///
/// In that log the routes Profile and Checkout, both of the class Route, flicker. After them the class Legacy does.
@Suite struct NameTests {
  let sandbox: Sandbox

  init() async throws {
    sandbox = try Sandbox()
    _ = try await sandbox.run(["cp", "-R", CompatibilityTests.fixtures.path + "/.", "."])
  }

  private func culprits(_ outcome: Sandbox.Outcome, _ key: String = "findings") throws -> [String] {
    let findings: [JSONValue] = try outcome.value(at: key)?.array ?? []
    return findings.map { finding in
      let name: String? = finding["culprit"]?["name"]?.string ?? finding["culprit"]?["class"]?.string
      return "\(finding["id"]?.string ?? "") \(name ?? "")"
    }
  }

  @Test func aReleasedBaselineSetsAsideAllThatItDid() async throws {
    let outcome = try await sandbox.navtape("diagnose", "names-1.jsonl", "--baseline", "baseline-1.json", "--json")
    #expect(outcome.status == 0)
    #expect(try culprits(outcome, "known") == ["F1 Profile", "F2 Checkout", "F3 Legacy"])
    let released = try JSONValue(parsing: sandbox.read("baseline-1.json"))["findings"]?.array?.first?["fingerprint"]
    #expect(try outcome.value(at: "known.1.formerFingerprints")?.array?.first == released)
    #expect(try outcome.value(at: "known.2.formerFingerprints") == .array([]))
    let byFormer = try await sandbox.navtape("reproduce", "names-1.jsonl", "--finding", released?.string ?? "")
    #expect(byFormer.status == 0, "\(byFormer.errors)")
  }

  /// Without its name, a screen has the very fingerprint that the release gave to its whole class.
  @Test(arguments: ["Other", ""])
  func aNewBaselineHidesNoOtherScreenOfTheClass(name: String) async throws {
    let log = try sandbox.read("names-1.jsonl")
    try sandbox.write("before.jsonl", log.replacingAll("Checkout", with: name))
    try await sandbox.shell("$NAVTAPE diagnose before.jsonl --json > new.json")
    let outcome = try await sandbox.navtape("diagnose", "names-1.jsonl", "--baseline", "new.json", "--json")
    #expect(try culprits(outcome) == ["F2 Checkout"])
    #expect(outcome.status == 1)
  }

  @Test func findingsKeepTheirNumbersWhenTheirFingerprintsChange() async throws {
    let query = "SELECT id, class FROM findings"
    #expect(try await sandbox.sqlite(query, on: "names-1.sqlite") == "F1|Route\nF2|Legacy")
    let expected = ["F1 Profile", "F2 Legacy", "F3 Checkout"]
    let stored = try sandbox.bytes("names-1.sqlite")
    #expect(try await culprits(sandbox.navtape("diagnose", "names-1.sqlite", "--json")) == expected)
    #expect(try sandbox.bytes("names-1.sqlite") == stored)
    try await sandbox.navtape("ingest", "names-1.jsonl", "--db", "names-1.sqlite")
    #expect(try await culprits(sandbox.navtape("diagnose", "names-1.sqlite", "--json")) == expected)
    #expect(try await sandbox.navtape("verify", "names-1.sqlite").status == 0)
  }

  @Test(arguments: ["cached_transitions", "cached_bar_writes", "cached_findings", "cached_marks"])
  func aReleasedDatabaseThatLostATableCanStillBeMended(table: String) async throws {
    try await sandbox.sqlite("DROP TABLE \(table)", on: "names-1.sqlite")
    let outcome = try await sandbox.navtape("rebuild", "names-1.sqlite")
    #expect(outcome.status == 0, "\(outcome.errors)")
    #expect(try await sandbox.sqlite("SELECT count(*) FROM findings", on: "names-1.sqlite") == "3")
  }

  @Test func viewsGainNamesAfterTheirReleasedColumns() async throws {
    try await sandbox.navtape("ingest", "names-1.jsonl")
    for view in ["recordings", "events", "transitions", "bar_writes", "findings"] {
      let query = "SELECT group_concat(name) FROM pragma_table_info('\(view)')"
      let released = try await sandbox.sqlite(query, on: "names-1.sqlite")
      #expect(try await sandbox.sqlite(query).hasPrefix(released))
    }
    let move = try await sandbox.sqlite("SELECT from_name, to_class, to_name FROM transitions LIMIT 1")
    #expect(move == "Home|Route|Profile")
    #expect(
      try await sandbox.sqlite("SELECT name, screen FROM bar_writes WHERE class = 'Route' ORDER BY seq")
        == "Profile|Profile\nCheckout|Checkout")
    #expect(try await sandbox.sqlite("SELECT name FROM findings") == "Profile\nCheckout\nLegacy")
  }

  @Test func ignoreTakesANameOrAClass() async throws {
    let byName = try await sandbox.navtape("diagnose", "names-1.jsonl", "--ignore", "bar-flicker:Profile", "--json")
    #expect(try culprits(byName) == ["F2 Checkout", "F3 Legacy"])
    #expect(try byName.value(at: "findings.0.sameAs") == .null)
    let byClass = try await sandbox.navtape("diagnose", "names-1.jsonl", "--ignore", "bar-flicker:Route", "--json")
    #expect(try culprits(byClass) == ["F3 Legacy"])
  }

  @Test func oneSiteIsOneEntry() async throws {
    let json = try await sandbox.navtape("diagnose", "names-1.jsonl", "--json")
    let links = try (0..<3).map { try json.value(at: "findings.\($0).sameAs") }
    #expect(links == [.null, .string("F1"), .null])
    let text = try await sandbox.navtape("diagnose", "names-1.jsonl").output
    #expect(text.includes("Profile (F1), Checkout (F2)") && text.includes("2 problems"))
    #expect(!text.includes("--finding F2"))
  }

  @Test(arguments: [
    ["transitions"], ["timeline"], ["state", "--at", "F2"], ["why", "navigationBar.hidden", "--at", "F2"],
    ["diff", "names-1.sqlite"],
  ])
  func textCallsAScreenByItsName(words: [String]) async throws {
    let outcome = try await sandbox.run([Sandbox.binary, words[0], "names-1.jsonl"] + words.dropFirst())
    #expect(outcome.output.includes("Checkout"), "\(outcome.errors)")
    #expect(!outcome.output.includes("Route.view") && !outcome.output.includes("> Route"))
  }

  @Test func eachColumnShowsItsScreenAndItsBar() async throws {
    let app = ScriptedApp { $0.idiom = "pad" }
    app.stack("left", ["rooms"])
    app.stack("right", ["chat"])
    app.screen("split", "'kind':'split'")
    app.add("children", "'controller':'split','children':['left','right'],'shown':['left','right']")
    app.launch("split").setBar(hidden: true, owner: "left", by: "rooms")
    try sandbox.write("pad.jsonl", app.text)
    func rows(_ outcome: Sandbox.Outcome) -> [String] {
      outcome.output.split(separator: "\n").map { $0.split(separator: " ").joined(separator: " ") }
    }
    let state = rows(try await sandbox.navtape("state", "pad.jsonl"))
    #expect(state.contains("Column 1 Rooms") && state.contains("Column 2 Chat"))
    #expect(state.contains { $0.hasPrefix("Navigation bar of left (column 1) hidden") })
    let why = rows(try await sandbox.navtape("why", "pad.jsonl", "navigationBar.hidden"))
    #expect(why.contains("column Rooms hidden true --owner left set by Rooms.update"))
    #expect(why.contains("column Chat hidden false --owner right"))
  }

  @Test func aRecordedLogSaysWhichFieldIsAGuess() async throws {
    let log = try sandbox.read("names-1.jsonl").replacingAll("\"written\"", with: "\"recorded\"")
    try sandbox.write("guess.jsonl", log.replacingAll("\"during\"", with: "\"inferred\":[\"by\"],\"during\""))
    let text = try await sandbox.navtape("diagnose", "guess.jsonl").output
    #expect(text.includes("inferred: `by`") && !text.includes("partial log"))
  }
}
