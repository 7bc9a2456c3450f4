import Foundation
import NavTapeEvents
import NavTapeTestSupport
import Testing

/// Each app runs in a process of its own, and the real binary reads what the recorder wrote.
struct TestAppTests {
  private func findings(_ sandbox: Sandbox, in source: String) async throws -> [String] {
    let report = try await JSONValue(parsing: sandbox.navtape("diagnose", source, "--json").output)
    return try #require(report["findings"]?.array).map { finding in
      [finding["severity"], finding["rule"], finding["culprit"]?["class"], finding["culprit"]?["during"]]
        .compactMap { $0?.string }.joined(separator: " ")
    }
  }

  @Test(arguments: [
    (
      "flashing",
      ["problem bar-flash-on-modal FlashingRoot viewWillDisappear"]
    ),
    (
      "flickering",
      [
        "problem bar-flicker FlickeringSecond viewWillDisappear",
        "problem bar-flicker FlickeringThird viewWillDisappear",
      ]
    ),
    ("fixed", []),
  ])
  func theLogAndTheConsoleGiveTheSameFindings(app: String, expected: [String]) async throws {
    let sandbox = try Sandbox()
    try await sandbox.write("console.log", sandbox.run([recorderHost, "tour", "log.sqlite", app]).errors)
    #expect(try await findings(sandbox, in: "log.sqlite") == expected)
    #expect(try await findings(sandbox, in: "console.log") == expected)
    #expect(try await sandbox.navtape("diagnose", "log.sqlite").status == (expected.isEmpty ? 0 : 1))
    #expect(try await sandbox.navtape("ingest", "log.sqlite", "console.log").status == 0)
    #expect(try await sandbox.navtape("verify").status == 0)
  }

  @Test func aStrippedAppStillGivesItsCallbacksAndNoFalseAlarm() async throws {
    let sandbox = try Sandbox()
    #expect(try await sandbox.run(["strip", "-o", "stripped", recorderHost]).status == 0)
    for app in ["flashing", "fixed"] { _ = try await sandbox.run(["./stripped", "named", "\(app).sqlite", app]) }
    #expect(
      try await findings(sandbox, in: "flashing.sqlite") == [
        "problem bar-flash-on-modal FlashingRoot viewWillDisappear"
      ])
    #expect(try await findings(sandbox, in: "fixed.sqlite") == [])
    #expect(try await sandbox.navtape("doctor", "fixed.sqlite").output.contains("stripped, so"))
  }

  @Test func theSimulatorsJudgeTellsRightFromWrong() async throws {
    let sandbox = try Sandbox()
    let judge = [Sandbox.projectRoot.path + "/Scripts/Simulator/judge", Sandbox.binary]
    for app in ["flashing", "flickering"] { _ = try await sandbox.run([recorderHost, "named", "navtape.sqlite", app]) }
    let incomplete = try await sandbox.run(judge)
    #expect(incomplete.status == 1 && incomplete.output.contains("FAILED: fixed left no recording"))
    _ = try await sandbox.run([recorderHost, "named", "navtape.sqlite", "fixed"])
    let complete = try await sandbox.run(judge)
    #expect(complete.status == 0, "\(complete.output)")
  }

  @Test func aWarningBetweenConsoleLinesJoinsTheirRecording() async throws {
    let sandbox = try Sandbox()
    var lines = try await sandbox.run([recorderHost, "tour", "log.sqlite", "fixed"]).errors.split(separator: "\n")
    lines.insert(
      "Unbalanced calls to begin/end appearance transitions for <NavTapeTestApps.FixedRoot: 0x1040>.", at: 30)
    try sandbox.write("console.log", lines.joined(separator: "\n"))
    #expect(
      try await findings(sandbox, in: "console.log") == ["problem unbalanced-appearance NavTapeTestApps.FixedRoot"])
    #expect(
      try await JSONValue(parsing: sandbox.navtape("recordings", "console.log", "--json").output)["recordings"]?.array?
        .count
        == 1)
  }

  @Test func anExportThatDoesNotBlockHoldsTheLastTurn() async throws {
    let sandbox = try Sandbox()
    let outcome = try await sandbox.run([recorderHost, "export", "log.sqlite"])
    #expect(outcome.output == "not started\nexported\nfile error\n")
    #expect(try Recording(in: sandbox, file: "bug.sqlite").marks == ["toured"])
  }

  @Test func theDefaultLogLiesWherePullLooks() async throws {
    let sandbox = try Sandbox()
    let home = ["HOME": sandbox.path("data"), "CFFIXED_USER_HOME": sandbox.path("data")]
    let console = try await sandbox.run([recorderHost, "tour", "default"], environment: home).errors
    #expect(console.prefix { $0 != "\n" }.hasSuffix("; next: navtape pull --booted example.app && navtape diagnose"))
    let listing = #"{"devices": {"iOS": [{"udid": "A1", "state": "Booted"}]}}"#
    try sandbox.write("bin/xcrun", "#!/bin/sh\n[ $2 = list ] && echo '\(listing)' || echo '\(sandbox.path("data"))'\n")
    let outcome = try await sandbox.shell(
      #"chmod +x bin/xcrun; PATH=$PWD/bin:$PATH "$NAVTAPE" pull --booted example.app && "$NAVTAPE" diagnose"#)
    #expect(outcome.status == 1 && outcome.output.contains("BarShowingScreen.viewWillDisappear"))
  }
}
