import Foundation
import NavTapeEvents
import NavTapeTestSupport
import NavTapeText
import Testing

@testable import NavTapeStore

/// What released versions stored must open for good. These fixtures are added to and never edited.
@Suite struct CompatibilityTests {
  static let fixtures = Sandbox.projectRoot.appendingPathComponent("Tests/NavTapeCLITests/Fixtures")

  let sandbox: Sandbox

  init() async throws {
    sandbox = try Sandbox()
    _ = try await sandbox.run(["cp", "-R", Self.fixtures.path + "/.", "."])
  }

  @Test func theCurrentFormatsHaveFixtures() {
    #expect(sandbox.exists("schema-\(Migration.all.count).sqlite") && sandbox.exists("events-\(Event.format).jsonl"))
  }

  @Test(arguments: ["schema-2.sqlite", "schema-3.sqlite", "events-1.jsonl"])
  func aStoredLogOpensWhole(name: String) async throws {
    #expect(
      try await sandbox.navtape("export", name, "--format", "jsonl", "--recording", "fixture").output
        == sandbox.read("events-1.jsonl"))
    let diagnosis = try await sandbox.navtape("diagnose", name, "--json")
    #expect(try diagnosis.value(at: "findings.0.fingerprint") == .string("55267591f7da0fe5"))
    #expect(
      try await sandbox.navtape("state", name, "--at", "mark:cart", "--json").value(at: "front.class")
        == .string("Shop.Cart")
    )
    #expect(try await sandbox.navtape("verify", name, "--json").value(at: "contradictionCount") == .number(0))
  }

  @Test func aStoredDatabaseKnowsItsFilesAndTakesMore() async throws {
    let outcome = try await sandbox.navtape(
      "ingest", "events-1.jsonl", "console.log", "--db", "schema-2.sqlite", "--json")
    #expect(try ["files.0.events", "files.1.events"].map(outcome.value) == [.number(0), .number(0)])
    try await sandbox.navtape("ingest", "-", "--db", "schema-2.sqlite", input: ScriptedApp.flickering().text)
    #expect(try await sandbox.navtape("verify", "schema-2.sqlite").output.includes("in 3 recordings"))
  }

  @Test func releasedMigrationsAreUnchanged() async throws {
    let schema = "SELECT sql FROM sqlite_master ORDER BY name"
    try Connection(path: sandbox.path("fresh.sqlite"), mode: .creating).migrate(to: 2)
    #expect(try await sandbox.sqlite(schema, on: "fresh.sqlite") == sandbox.sqlite(schema, on: "schema-2.sqlite"))
  }
}
