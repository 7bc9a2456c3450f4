import NavTapeDiagnosis
import NavTapeEvents
import NavTapeRecorder
import NavTapeState
import NavTapeStore
import NavTapeTestSupport
import Testing
import UIKit

/// What the recorder left in a log.
struct Recording {
  let sandbox: Sandbox
  let events: [Event]
  let diagnosis: Diagnosis

  init(in sandbox: Sandbox, file: String = "log.sqlite") throws {
    let log = try EventLog(reading: sandbox.path(file))
    var cursor = EventCursor(log, try #require(try log.latestRecording()).key)
    var events: [Event] = []
    while let (event, _) = try cursor.next() { events.append(event) }
    self.sandbox = sandbox
    self.events = events
    diagnosis = Diagnosis(events)
  }

  var contradictions: [String] {
    var state = State()
    return events.flatMap { event in state.apply(event).contradictions.map { "\(event.seq): \($0)" } }
  }

  var findings: [String] { diagnosis.findings.map(\.rule.name) }

  func name(_ id: String?) -> String {
    for case .controller(let change) in events.map(\.payload) where change.id == id {
      if let name = change.className.value { return name }
    }
    return "nobody"
  }

  /// Each value that a trait was given, for controllers whose class begins so.
  func trait(_ trait: ControllerTrait, of className: String) -> [String] {
    events.compactMap { event in
      guard case .controller(let change) = event.payload, name(change.id).hasPrefix(className) else { return nil }
      return change.traits[trait]?.description
    }
  }

  var front: String { name(diagnosis.state.defaultScene.frontChain.last) }

  /// Such as "pop Detail>Home interactive cancelled".
  var transitions: [String] {
    events.compactMap { event in
      guard case .transitionBegin(let begin) = event.payload else { return nil }
      let ends = [true, false].filter { events.map(\.payload).contains(.transitionEnd(id: begin.id, cancelled: $0)) }
      let words = [
        begin.animated ? nil : "unanimated", begin.interactive ? "interactive" : nil,
        ends == [true] ? "cancelled" : ends.isEmpty ? "running" : nil,
      ]
      return (["\(begin.kind) \(name(begin.from))>\(name(begin.to))"] + words.compactMap { $0 }).joined(separator: " ")
    }
  }

  var writes: [(request: BarRequest, inferred: Guess)] {
    events.compactMap { if case .barSet(let request) = $0.payload { (request, $0.inferred) } else { nil } }
  }

  /// Such as "Home.viewWillAppear hidden=true".
  var writeLines: [String] {
    writes.map { request, _ in
      let settings = request.settings.map { "\($0.property)=\($0.value)" }.joined(separator: " ")
      let writer = request.writer
      let author = writer.origin == .app ? "\(name(writer.by)).\(writer.during ?? "")" : writer.origin.rawValue
      return author + " " + settings
    }
  }

  /// Such as "Home.viewDidLoad".
  var callbacks: [String] {
    events.compactMap {
      if case .lifecycle(let id, let callback, _) = $0.payload { "\(name(id)).\(callback)" } else { nil }
    }
  }

  var marks: [String] { events.compactMap { if case .mark(let label, _) = $0.payload { label } else { nil } } }
  var dropped: [Int] { events.compactMap { if case .dropped(let count) = $0.payload { count } else { nil } } }
  var json: String { EventEncoder.lines(events) }

  /// What the real binary says of the log.
  func navtape(_ verb: String, _ arguments: String...) async throws -> String {
    try await sandbox.run([Sandbox.binary, verb, "log.sqlite"] + arguments).output
  }

  /// Such as "problem bar-flicker".
  var verdicts: [String] { diagnosis.findings.map { "\($0.severity) \($0.rule)" } }

  func count(of type: EventType) -> Int { events.filter { $0.payload.type == type }.count }
}

extension NavTape.Configuration {
  init(in sandbox: Sandbox) {
    self.init()
    url = URL(fileURLWithPath: sandbox.path("log.sqlite"))
    // A test's turn can take any time on a busy machine.
    hangSeconds = 3600
  }
}

/// Runs `body` under the recorder. Whatever it does, the events must agree with each other.
@MainActor func record(
  os: String = "18.0", idiom: UIUserInterfaceIdiom = .phone, info: [String: Any] = [:],
  before: (inout NavTape.Configuration) -> Void = { _ in },
  sourceLocation: SourceLocation = #_sourceLocation, _ body: () throws -> Void
) throws -> Recording {
  let sandbox = try Sandbox()
  var configuration = NavTape.Configuration(in: sandbox)
  StandIn.reset(systemVersion: os, idiom: idiom, info: info)
  before(&configuration)
  NavTape.start(configuration)
  do {
    defer { NavTape.stop() }
    try body()
  }
  NavTape.flush()
  let recording = try Recording(in: sandbox)
  #expect(recording.contradictions == [], sourceLocation: sourceLocation)
  return recording
}

/// The process that runs the test apps by itself.
let recorderHost = URL(fileURLWithPath: Sandbox.binary).deletingLastPathComponent().path + "/NavTapeRecorderHost"
