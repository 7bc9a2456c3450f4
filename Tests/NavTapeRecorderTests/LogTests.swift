import NavTapeEvents
import NavTapeSQLite
import NavTapeStore
import NavTapeTestApps
import NavTapeTestSupport
import Testing
import UIKit

@testable import NavTapeRecorder

/// For each statement run on a file of this name: whether that was on the main thread.
nonisolated(unsafe) private var statementsOnMain: [Bool] = []
private let tracedFile = "traced.sqlite"
private let trace: @convention(c) (OpaquePointer?, OpaquePointer?, OpaquePointer?) -> Int32 = { database, _, _ in
  guard let path = sqlite3_db_filename(database, "main"), String(cString: path).hasSuffix(tracedFile) else { return 0 }
  return sqlite3_trace_v2(
    database, UInt32(SQLITE_TRACE_STMT | SQLITE_TRACE_CLOSE),
    { _, _, _, _ in
      statementsOnMain.append(pthread_main_np() != 0)
      return 0
    }, nil)
}

@MainActor struct LogTests {
  @Test func theHeaderDescribesTheLaunch() throws {
    let recording = try record(os: "17.4") { StandIn.launch(root: Home()) }
    guard case .recording(let header) = recording.events.first?.payload else { throw CancellationError() }
    #expect([header.app, header.os, header.sdk, header.idiom] == ["example.app", "17.4", "17.4", "phone"])
    #expect(header.source == .recorded)
    #expect(
      header.hooks == Fact.allCases.filter { $0 != .warning }.map(\.rawValue))
    #expect(abs(Double(header.start?.sinceEpoch ?? 0) / 1e6 - Date().timeIntervalSince1970) < 600)
    #expect(recording.events.map(\.seq) == Array(1...recording.events.count))
  }

  @Test(arguments: [false, true]) func aFullDiskStopsNothing(isFreedLater: Bool) async throws {
    let sandbox = try Sandbox()
    // Through a pipe, since the limit on file size would cut the output too.
    let outcome = try await sandbox.shell(
      "set -o pipefail; \(isFreedLater ? "FREES_DISK=1" : "") '\(recorderHost)' fullDisk log.sqlite fixed 2>&1 | cat")
    #expect(outcome.status == 0)
    #expect(outcome.output.contains("still running"))
    #expect(outcome.output.components(separatedBy: "the disk is full").count == 2)
    let recording = try Recording(in: sandbox)
    #expect(recording.marks == (isFreedLater ? ["toured", "full"] : ["toured"]))
    #expect(recording.events.map(\.seq) == Array(1...recording.events.count))
    #expect(try EventLog(reading: sandbox.path("log.sqlite")).integrityFaults() == [])
  }

  @Test func aProcessKilledAfterFlushLosesNothingBeforeIt() async throws {
    let sandbox = try Sandbox()
    #expect(try await sandbox.run([recorderHost, "killed", "log.sqlite"]).status == 128 + 9)
    let recording = try Recording(in: sandbox)
    #expect(recording.marks == ["toured"])
    #expect(recording.transitions.count >= 8)
    #expect(try EventLog(reading: sandbox.path("log.sqlite")).integrityFaults() == [])
  }

  @Test func theSizeCapDeletesWholeOldRecordingsAndThenStopsTheLast() throws {
    let sandbox = try Sandbox()
    var configuration = NavTape.Configuration(in: sandbox)
    configuration.maximumBytes = 1_000_000
    func launch(_ name: String, marks: Int) throws -> [Int] {
      StandIn.reset()
      NavTape.start(configuration)
      for index in 1...marks {
        NavTape.mark(name + String(repeating: ".", count: 150))
        if index % 300 == 0 { NavTape.flush() }
      }
      NavTape.stop()
      NavTape.flush()
      let log = try EventLog(reading: sandbox.path("log.sqlite"))
      #expect(try sandbox.bytes("log.sqlite").count <= configuration.maximumBytes)
      return try log.recordings().map { try log.lastSeq(of: $0.key) - 1 }
    }
    #expect(try launch("a", marks: 1500) == [1500])
    #expect(try launch("b", marks: 1200) == [1500, 1200])
    #expect(try launch("c", marks: 1600) == [1200, 1600])
    #expect(try launch("d", marks: 6000).count == 1)
    let last = try Recording(in: sandbox)
    #expect(last.events.last?.payload.type == .dropped)
    #expect((2500..<4500).contains(last.marks.count))
  }

  @Test func anotherProgramsFileIsLeftAlone() async throws {
    let sandbox = try Sandbox()
    try sandbox.write("log.sqlite", "a shopping list")
    let outcome = try await sandbox.run([recorderHost, "tour", "log.sqlite"])
    #expect(outcome.status == 0)
    #expect(outcome.errors.contains("not a navtape database") && outcome.errors.contains(#""label":"toured""#))
    #expect(try sandbox.read("log.sqlite") == "a shopping list")
  }

  @Test func exportWritesOneCompleteFile() throws {
    let elsewhere = try Sandbox()
    try elsewhere.write("notes.txt", "mine")
    var log: URL?
    let recording = try record {
      log = $0.url
    } _: {
      StandIn.launch(root: Home())
      NavTape.mark("last")
      for _ in 1...2 { try NavTape.export(to: URL(fileURLWithPath: elsewhere.path("bug.sqlite"))) }
      for refused in [URL(fileURLWithPath: elsewhere.path("notes.txt")), try #require(log)] {
        #expect(throws: RecorderError.self) { try NavTape.export(to: refused) }
      }
    }
    #expect(try Recording(in: elsewhere, file: "bug.sqlite").events == recording.events)
    #expect(
      try FileManager.default.contentsOfDirectory(atPath: elsewhere.folder.path).sorted() == [
        "bug.sqlite", "notes.txt",
      ])
    #expect(try elsewhere.read("notes.txt") == "mine")
  }

  @Test func enteringTheBackgroundWritesWithoutAnotherTurn() throws {
    let sandbox = try Sandbox()
    StandIn.reset()
    NavTape.start(NavTape.Configuration(in: sandbox))
    defer { NavTape.stop() }
    StandIn.launch(root: Home())
    NavTape.mark("leaving")
    StandIn.enterBackground()
    // The writer's own flush takes nothing from the main thread's buffer.
    LogWriter.latest?.flush()
    let recording = try Recording(in: sandbox)
    #expect(recording.marks == ["leaving"])
    #expect(!recording.diagnosis.state.defaultScene.environment.isActive)
  }

  @Test func noSQLiteCallRunsOnTheMainThread() throws {
    let entryPoint = Swift.unsafeBitCast(trace, to: (@convention(c) () -> Void).self)
    sqlite3_auto_extension(entryPoint)
    defer { sqlite3_cancel_auto_extension(entryPoint) }
    let sandbox = try Sandbox()
    var configuration = NavTape.Configuration()
    configuration.url = URL(fileURLWithPath: sandbox.path(tracedFile))
    StandIn.reset()
    NavTape.start(configuration)
    StandIn.launch(root: TestApp.fixed.makeRoot())
    StandIn.tour()
    StandIn.enterBackground()
    NavTape.stop()
    NavTape.flush()
    #expect(Set(statementsOnMain) == [false])
    _ = try Recording(in: sandbox, file: tracedFile)
    #expect(statementsOnMain.last == true, "the trace can tell the main thread")
  }

  @Test func consoleLinesRepeatTheLogWithOddNumbers() async throws {
    let sandbox = try Sandbox()
    let lines = try await sandbox.run([recorderHost, "tour", "log.sqlite"]).errors.split(separator: "\n")
    let path = sandbox.path("log.sqlite")
    #expect(lines.first == "navtape: recording to \(path); next: navtape diagnose '\(path)'")
    var decoder = EventDecoder()
    let printed = try lines.dropFirst().map { try decoder.decode(ArraySlice($0.utf8.dropFirst("navtape> ".count))) }
    let logged = try Recording(in: sandbox).events
    #expect(printed.map(\.seq) == logged.map { $0.seq * 2 - 1 })
    #expect(printed.dropFirst().map(\.payload) == logged.dropFirst().map(\.payload))
    guard case .recording(let header) = printed[0].payload, case .recording(let original) = logged[0].payload else {
      throw CancellationError()
    }
    #expect(header.id == original.id.map { $0 + "-console" })
  }

  @Test func aConsoleLineIsNeverCut() throws {
    let frames = Array(repeating: Writer.Frame(image: "Shop", uuid: UUID().uuidString, offset: 1), count: 20)
    let long = String(repeating: "x", count: 2000)
    let payloads: [(Payload, String)] = [
      (.statusBarUpdate(Writer(by: "c1", site: "short", frames: frames)), #""site":"short","frames":["#),
      (.barSet(BarRequest(owner: "c1", [.hidden(true)], writer: Writer(by: "c2", site: long))), #""by":"c2"}"#),
      (.children(controller: "c1", children: (1...500).map { "c\($0)" }, selected: nil), #""type":"dropped""#),
    ]
    for (payload, kept) in payloads {
      let line = ConsoleLine.text(for: Event(seq: 5, payload))
      #expect(line.utf8.count < 1024 && line.contains(kept))
    }
  }
}
