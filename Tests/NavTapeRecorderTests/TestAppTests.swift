import Foundation
import NavTapeEvents
import NavTapeTestSupport
import Testing

/// Each app runs in a process of its own, and the real binary reads what the recorder wrote.
struct TestAppTests {
  private func findings(_ sandbox: Sandbox, in source: String) throws -> [String] {
    let report = try JSONValue(parsing: sandbox.navtape("diagnose", source, "--json").output)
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
  func theLogAndTheConsoleGiveTheSameFindings(app: String, expected: [String]) throws {
    let sandbox = try Sandbox()
    try sandbox.write("console.log", sandbox.run([recorderHost, "tour", "log.sqlite", app]).errors)
    #expect(try findings(sandbox, in: "log.sqlite") == expected)
    #expect(try findings(sandbox, in: "console.log") == expected)
    #expect(try sandbox.navtape("diagnose", "log.sqlite").status == (expected.isEmpty ? 0 : 1))
    #expect(try sandbox.navtape("ingest", "log.sqlite", "console.log").status == 0)
    #expect(try sandbox.navtape("verify").status == 0)
  }

  @Test func aStrippedAppStillGivesItsCallbacksAndNoFalseAlarm() throws {
    let sandbox = try Sandbox()
    #expect(try sandbox.run(["strip", "-o", "stripped", recorderHost]).status == 0)
    for app in ["flashing", "fixed"] { _ = try sandbox.run(["./stripped", "named", "\(app).sqlite", app]) }
    #expect(
      try findings(sandbox, in: "flashing.sqlite") == ["problem bar-flash-on-modal FlashingRoot viewWillDisappear"])
    #expect(try findings(sandbox, in: "fixed.sqlite") == [])
    #expect(try sandbox.navtape("doctor", "fixed.sqlite").output.contains("stripped, so"))
  }

  @Test func theSimulatorsJudgeTellsRightFromWrong() throws {
    let sandbox = try Sandbox()
    let judge = [Sandbox.projectRoot.path + "/Scripts/Simulator/judge", Sandbox.binary]
    for app in ["flashing", "flickering"] { _ = try sandbox.run([recorderHost, "named", "navtape.sqlite", app]) }
    let incomplete = try sandbox.run(judge)
    #expect(incomplete.status == 1 && incomplete.output.contains("FAILED: fixed left no recording"))
    _ = try sandbox.run([recorderHost, "named", "navtape.sqlite", "fixed"])
    let complete = try sandbox.run(judge)
    #expect(complete.status == 0, "\(complete.output)")
  }

  @Test func aWarningBetweenConsoleLinesJoinsTheirRecording() throws {
    let sandbox = try Sandbox()
    var lines = try sandbox.run([recorderHost, "tour", "log.sqlite", "fixed"]).errors.split(separator: "\n")
    lines.insert(
      "Unbalanced calls to begin/end appearance transitions for <NavTapeTestApps.FixedRoot: 0x1040>.", at: 30)
    try sandbox.write("console.log", lines.joined(separator: "\n"))
    #expect(try findings(sandbox, in: "console.log") == ["problem unbalanced-appearance NavTapeTestApps.FixedRoot"])
    #expect(
      try JSONValue(parsing: sandbox.navtape("recordings", "console.log", "--json").output)["recordings"]?.array?.count
        == 1)
  }

  @Test func theDefaultLogLiesWherePullLooks() throws {
    let sandbox = try Sandbox()
    let home = ["HOME": sandbox.path("data"), "CFFIXED_USER_HOME": sandbox.path("data")]
    let console = try sandbox.run([recorderHost, "tour", "default"], environment: home).errors
    #expect(console.prefix { $0 != "\n" }.hasSuffix("; next: navtape pull --booted example.app && navtape diagnose"))
    try sandbox.write("bin/xcrun", "#!/bin/sh\necho '\(sandbox.path("data"))'\n")
    let outcome = try sandbox.shell(
      #"chmod +x bin/xcrun; PATH=$PWD/bin:$PATH "$NAVTAPE" pull --booted example.app && "$NAVTAPE" diagnose"#)
    #expect(outcome.status == 1 && outcome.output.contains("BarShowingScreen.viewWillDisappear"))
  }
}
