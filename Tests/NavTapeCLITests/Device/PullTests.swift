import Foundation
import NavTapeEvents
import NavTapeTestSupport
import Testing

struct PullTests {
  private let app = FakeXcode.bundleID

  private func phones(_ devices: (name: String, tunnel: String)...) throws -> FakeXcode {
    let xcode = try FakeXcode()
    let list = devices.map {
      """
      {"identifier": "ID-\($0.name)", "deviceProperties": {"name": "\($0.name)"},
       "hardwareProperties": {"platform": "iOS"}, "connectionProperties": {"tunnelState": "\($0.tunnel)"}}
      """
    }
    let watch = #"{"identifier": "ID-Watch", "hardwareProperties": {"platform": "watchOS"}}"#
    try xcode.sandbox.write("devices.json", #"{"result": {"devices": [\#((list + [watch]).joined(separator: ","))]}}"#)
    return xcode
  }

  @Test func fromASimulatorItMergesOnlyWhatIsNew() async throws {
    let xcode = try FakeXcode()
    try xcode.install(in: "data one")
    try await xcode.record(FakeXcode.launch("first"), in: "data one")
    let first = try await xcode.navtape("pull", "--booted", app)
    #expect(first.output.hasPrefix("\(app): navtape database; 1 recording, 5 events added\nNext: navtape diagnose"))

    try await xcode.record(
      FakeXcode.launch("first") + FakeXcode.flicker + FakeXcode.launch("second", hour: 10), in: "data one")
    let log = try xcode.sandbox.bytes("data one/Library/Caches/navtape/navtape.sqlite")
    #expect(
      try await xcode.json(xcode.navtape("pull", "--booted", app, "--json"))["files"]?.array?.first?["events"]
        == .number(11))
    #expect(try await xcode.navtape("diagnose").output.contains("bar-flicker"))
    #expect(try xcode.sandbox.bytes("data one/Library/Caches/navtape/navtape.sqlite") == log)
    #expect(try FileManager.default.contentsOfDirectory(atPath: xcode.sandbox.path("tmp")) == [".keep"])
  }

  @Test func everyRunningSimulatorIsMergedUnlessOneIsNamed() async throws {
    let xcode = try FakeXcode()
    try xcode.boot("00", named: "Watch")
    try xcode.boot("01", named: "Leaving")
    try xcode.sandbox.write("simulators/01/stuck", "")
    try xcode.install(in: "phone")
    try xcode.install(in: "pad", on: "B2", named: "iPad Air")
    try await xcode.record(FakeXcode.launch("phone"), in: "phone")
    try await xcode.record(FakeXcode.launch("pad"), in: "pad")
    for (name, id) in [("iPad Air", "pad"), ("a1", "phone")] {
      try await xcode.navtape("pull", "--booted", name, app, "--db", "\(id).sqlite")
      let ids = try await xcode.navtape("sql", "\(id).sqlite", "--csv", "SELECT id FROM recordings").output
      #expect(ids == "id\n\(id)\n")
    }
    let both = try await xcode.navtape("pull", "--booted", app).output
    for name in ["iPhone 16", "iPad Air"] { #expect(both.contains("\(app) on \(name): navtape database; 1 recording")) }
    for (name, message) in [
      ("Spare", "no running simulator is called Spare; running: Watch, Leaving, 'iPhone 16', 'iPad Air'"),
      ("Watch", "is not installed on Watch"), ("Leaving", "Shutting Down"),
    ] {
      let outcome = try await xcode.navtape("pull", "--booted", name, app)
      #expect(outcome.status == 2 && outcome.errors.contains(message), "\(outcome)")
    }
  }

  @Test func xcode27sListIsReadAndAnOlderPhoneGetsAdvice() async throws {
    let xcode = try FakeXcode()
    func device(_ name: String, reality: String = "physical", _ connection: String) -> String {
      """
      {"identifier": "ID-\(name)", "properties": {"state": {"name": "\(name)"}, "connection": {\(connection)},
       "hardware": {"platform": "iOS", "reality": "\(reality)"}}}
      """
    }
    func pull(_ devices: [String]) async throws -> Sandbox.Outcome {
      try xcode.sandbox.write("devices.json", #"{"result": {"devices": [\#(devices.joined(separator: ","))]}}"#)
      return try await xcode.navtape("pull", "--device", app)
    }
    let unusable = [
      device("Old", #""pairingState": "unsupported""#), device("Away", #""state": "unavailable""#),
      device("Simulated", reality: "simulated", #""state": "connected""#),
    ]
    let (mine, other) = (device("Mine", #""state": "disconnected""#), device("Other", #""state": "connected""#))
    try await xcode.record(FakeXcode.launch("first"), in: "phones/ID-Mine")
    #expect(try await pull(unusable + [mine]).output.contains("5 events added"))
    #expect(try await pull([mine, other]).errors.contains("(Mine, Other); name one"))

    let advice = try await pull(unusable).errors
    try #require(advice.contains("needs iOS 17"))
    try await xcode.record(FakeXcode.launch("old"), in: "NAME.xcappdata/AppData")
    let command = try #require(advice.components(separatedBy: "run: navtape").last)
    #expect(try await xcode.sandbox.shell("$NAVTAPE" + command).output.contains("5 events added"))
  }

  @Test func eachReasonForNoLogIsNamedAndLeavesNoDatabase() async throws {
    let xcode = try FakeXcode()
    func failure(_ bundleID: String, with environment: [String: String] = [:]) async throws -> String {
      let outcome = try await xcode.navtape("pull", "--booted", bundleID, with: environment)
      #expect(outcome.status == 2 && !xcode.sandbox.exists("navtape.sqlite"))
      return outcome.errors
    }
    #expect(try await failure(app, with: ["PATH": "/nowhere"]).contains("simctl, which comes with Xcode"))
    #expect(try await failure(app, with: ["ONLY_COMMAND_LINE_TOOLS": "1"]).contains("simctl, which comes with Xcode"))
    #expect(try await failure(app).contains("no simulator is running"))
    try xcode.install(in: "data")
    #expect(try await failure("com.example.Other").contains("com.example.Other is not installed"))
    #expect(try await failure(app).contains("call NavTape.start()"))
    #expect(try await failure("build/Shop.app").contains("is not a bundle id"))
    try xcode.sandbox.write("data/Library/Caches/navtape/navtape.sqlite", "something else")
    #expect(try await failure(app).contains("not a navtape database"))
    #expect(try await xcode.navtape("pull", app).errors.contains("give --booted or --device"))
  }

  @Test func fromTheOnlyPhoneItCopiesUntilNoWriteTearsTheCopy() async throws {
    let xcode = try phones(("Old", "unavailable"), ("Mine", "connected"))
    try await xcode.record(FakeXcode.launch("first"), in: "phones/ID-Mine")
    let outcome = try await xcode.navtape("pull", "--device", app, "--db", "phone.sqlite", with: ["TORN_COPIES": "2"])
    #expect(outcome.output.contains("5 events added") && xcode.sandbox.exists("phone.sqlite"))
    #expect(try xcode.sandbox.read("calls").components(separatedBy: "device copy").count - 1 == 4)
    #expect(
      try await xcode.navtape("pull", "--device", app, with: ["TORN_COPIES": "99"]).errors.contains(
        "during each of 6 copies")
    )
    #expect(try FileManager.default.contentsOfDirectory(atPath: xcode.sandbox.path("tmp")) == [".keep"])
  }

  @Test func oneOfSeveralPhonesMustBeNamed() async throws {
    let xcode = try phones(("Test iPhone", "connected"), ("Pad", "disconnected"))
    try await xcode.record(FakeXcode.launch("first"), in: "phones/Test iPhone")
    #expect(try await xcode.navtape("pull", "--device", app).errors.contains("('Test iPhone', Pad); name one"))
    #expect(
      try await xcode.navtape("pull", "--device", "Lost", app).errors.contains("The specified device was not found"))
    #expect(try await xcode.navtape("pull", "--device", "Test iPhone", app).output.contains("5 events added"))
    #expect(try await phones().navtape("pull", "--device", app).errors.contains("no iPhone or iPad is connected"))
  }
}
