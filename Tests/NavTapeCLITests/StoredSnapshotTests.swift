import NavTapeEvents
import NavTapeTestSupport
import Testing

/// A released navtape made the fixture. Its snapshots have that release's layout, and must never be read as today's.
///
/// It holds 44 rounds of a push, a modal and a swipe back that flickers, and then a last push and modal.
@Suite struct StoredSnapshotTests {
  let sandbox: Sandbox
  let stored = "snapshots-1.sqlite"

  init() async throws {
    sandbox = try Sandbox()
    _ = try await sandbox.run(["cp", CompatibilityTests.fixtures.path + "/" + stored, "."])
    try await sandbox.shell(
      "$NAVTAPE export \(stored) --format jsonl --keep-text | $NAVTAPE ingest - --db fresh.sqlite")
  }

  @Test func readingGivesTheRightAnswersAndChangesNothing() async throws {
    #expect(try await sandbox.sqlite("SELECT seq FROM cached_snapshots", on: stored) == "1024\n2048")
    let before = try sandbox.bytes(stored)
    let state = try await sandbox.navtape("state", stored, "--json")
    #expect(try state.value(at: "front.class") == .string("Photo"))
    #expect(try state.value(at: "statusBar.hidden.owner") == .string("Photo"))
    #expect(try state.value(at: "tabBars.Tabs.hidden.value") == .bool(true))
    #expect(try state.value(at: "navigationBars.Stack.barTint.value") == .string("#112233FF"))
    try await expectFlickers(44)
    try await expectTheAnswersOfAFreshIngest()
    #expect(try sandbox.bytes(stored) == before)
  }

  @Test func anIngestGoesOnFromTheStoredEvents() async throws {
    let header = try await sandbox.sqlite("SELECT json FROM events WHERE seq = 1", on: stored)
    let more = """
      {"seq":2062,"t":300,"type":"transition.begin","id":"a","kind":"dismiss","container":"Tabs","from":"Photo"}
      {"type":"transition.end","id":"a"}
      """
    for database in [stored, "fresh.sqlite"] {
      #expect(try await sandbox.navtape("ingest", "-", "--db", database, input: header + "\n" + more).status == 0)
    }
    let state = try await sandbox.navtape("state", stored, "--json")
    #expect(try state.value(at: "front.class") == .string("Detail"))
    #expect(try state.value(at: "statusBar.style.value") == .string("lightContent"))
    try await expectFlickers(44)
    try await expectTheAnswersOfAFreshIngest()
    let snapshots = "SELECT seq, hex(fold) FROM cached_snapshots"
    #expect(try await sandbox.sqlite(snapshots, on: stored) == sandbox.sqlite(snapshots, on: "fresh.sqlite"))
  }

  private func expectFlickers(_ count: Int) async throws {
    let finding = try await sandbox.navtape("diagnose", stored, "--json").value(at: "findings.0")
    #expect(finding?["fingerprint"] == .string("5344e06d4fd584e2"))
    #expect(finding?["count"]?.int == count)
  }

  /// Just before, at and after each snapshot.
  private func expectTheAnswersOfAFreshIngest() async throws {
    for moment in ["seq:1023", "seq:1024", "seq:1030", "seq:2048", "end"] {
      let old = try await sandbox.navtape("state", stored, "--at", moment, "--json")
      #expect(old.status == 0, "\(old.errors)")
      #expect(try await old.output == sandbox.navtape("state", "fresh.sqlite", "--at", moment, "--json").output)
    }
  }
}
