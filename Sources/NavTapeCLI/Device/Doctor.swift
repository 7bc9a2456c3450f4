import NavTapeDiagnosis
import NavTapeEvents
import NavTapeKit
import NavTapeState
import NavTapeText

extension Command {
  static let doctor: Command = Command(
    name: "doctor", summary: "Say what a recording can be trusted for",
    examples: ["doctor": "The latest recording in navtape.sqlite", "doctor console.log": ""],
    operands: [.source], options: [.recording, .json] + Option.forSource + [.inputFormat],
    notes: [Invocation.sourceNote]
  ) { invocation in
    let tape = try invocation.openSource()
    let reports = try tape.recordings(invocation[.recording] ?? "latest").map { try DoctorReport(of: $0, in: tape) }
    for report in reports {
      if invocation.has(.json) {
        try invocation.output.json(report.json)
      } else {
        try report.print(to: invocation.output)
      }
    }
    return .success
  }
}

/// What one recording holds, and what it has lost.
private struct DoctorReport {
  private let recording: Recording
  private let header: RecordingHeader
  private var dropped: Int = 0
  /// The `seq` of each `dropped` event.
  private var gaps: [Int] = []
  private var contradictions: Int = 0
  private var writesOfUnknownOrigin: Int = 0

  init(of recording: Recording, in tape: Tape) throws {
    self.recording = recording
    header = try tape.header(of: recording)
    try tape.replay(recording.allEvents) { event, _, _, step in
      contradictions += step.contradictions.count
      if event.inferred == .fields(["origin"]) { writesOfUnknownOrigin += 1 }
      guard case .dropped(let count) = event.payload else { return }
      dropped += min(count, Int.max - dropped)
      gaps.append(event.seq)
    }
  }

  private var present: [String] { Fact.allCases.filter(recording.facts.has).map(\.rawValue) }
  private var missing: [String] { Fact.allCases.filter { !recording.facts.has($0) }.map(\.rawValue) }

  private var skipped: [(rule: String, reason: String)] {
    RuleEntry.all.compactMap { rule in
      rule.reasonToSkip(given: recording.facts).map { (rule.name, "the log holds \($0)") }
    }
  }

  var json: JSONValue {
    .of([
      "recording": recording.id, "source": recording.sourceName, "app": header.app, "os": header.os,
      "sdk": header.sdk,
      "device": header.device, "format": Event.format, "events": recording.eventCount,
      "controllerBasedStatusBar": header.controllerBasedStatusBar, "hooks": present, "missingHooks": missing,
      "dropped": dropped, "gaps": gaps, "contradictions": contradictions, "unknownOrigins": writesOfUnknownOrigin,
      "skipped": skipped.map { JSONValue.of(["rule": $0.rule, "reason": $0.reason]) },
    ])
  }

  func print(to output: Output) throws {
    func row(_ label: String, _ text: String) throws {
      try output.paragraph(text, indent: 2, label: Text(label, .cyan).padded(to: 14))
    }
    try output.line(Text("In \(recording.title):", .bold))
    let versions = [
      header.app, header.device, "iOS \(header.os ?? "unknown")", "SDK \(header.sdk ?? "unknown")",
      "event format \(Event.format)",
    ]
    try row("Versions", versions.compactMap { $0 }.joined(separator: ", "))
    try row("Info.plist", statusBarMode)
    try row("Events", "\(recording.eventCount) over \(recording.duration); \(losses)")
    if contradictions > 0 {
      try row("Consistency", "\(counted(contradictions, "contradiction")); `navtape verify` lists them")
    }
    if writesOfUnknownOrigin > 0 {
      try row(
        "Symbols",
        "stripped, so \(counted(writesOfUnknownOrigin, "call")) may be UIKit's own; give diagnose --symbols to see where"
      )
    }
    try row("Hooks", present.isEmpty ? "none" : present.joined(separator: ", "))
    try row("Missing", missing.isEmpty ? "nothing" : missing.joined(separator: ", "))
    try row("Rules", "\(RuleEntry.all.count - skipped.count) of \(RuleEntry.all.count) can be judged")
    try output.table(skipped.map { [Text($0.rule), Text("skipped: \($0.reason)", .dim)] }, indent: 16)
    if recording.source == .recorded && !recording.facts.has(.warning) {
      try output.paragraph(
        "UIKit's warnings reach only the console. To judge them too, set printsToConsole and ingest Xcode's console.")
    }
  }

  private var statusBarMode: String {
    let platform = Platform(header)
    guard platform.controllersDecideStatusBar else {
      return "UIViewControllerBasedStatusBarAppearance is NO: controllers are not asked, and UIApplication's setters "
        + (platform.obeysStatusBarSetters ? "decide" : "do nothing with this SDK")
    }
    let isStated = header.controllerBasedStatusBar != nil
    return (isStated ? "" : "not stated, so taken as the default: ") + "controllers decide the status bar"
  }

  private var losses: String {
    guard !gaps.isEmpty else { return "none dropped" }
    let places = gaps.prefix(5).map { "seq:\($0)" }.joined(separator: ", ") + (gaps.count > 5 ? " and more" : "")
    return "\(dropped) dropped, at \(places). After a gap, bars are inferred until they are next seen or set."
  }
}
