import NavTapeDiagnosis
import NavTapeEvents
import NavTapeKit
import NavTapeState

/// Prints one recording as its events come: a line for each change, and each finding once.
final class RecordingPrinter {
  /// How many of the changes from before the watch began are shown.
  private static let backlog: Int = 20

  let id: String
  private(set) var seq: Int = 0
  private let invocation: Invocation
  private var diagnosis: Diagnosis = Diagnosis()
  /// Not nil while the events are those from before the watch began.
  private var earlier: [(Event, TimelineEntry)]?
  /// Whether each finding that was printed was a problem, by fingerprint.
  private var printedFindings: [String: Bool] = [:]
  /// The finding that was printed in full for each rule and site.
  private var firstAtSite: [String: Finding] = [:]
  private var hasNewEvents: Bool = false

  init(id: String, isCatchingUp: Bool, _ invocation: Invocation) {
    self.id = id
    self.invocation = invocation
    earlier = isCatchingUp ? [] : nil
  }

  func add(_ event: Event) throws {
    let before = Self.outline(of: diagnosis.state)
    let effects = diagnosis.apply(event)
    let after = Self.outline(of: diagnosis.state)
    (seq, hasNewEvents) = (event.seq, true)
    guard Self.isChange(event, effects) || before != after else { return }

    var entry = TimelineEntry(event, diagnosis.state, effects)
    if let front = after.front, front != before.front { entry.text += "; now on \(diagnosis.state.tree.name(front))" }
    if before.statusBar != after.statusBar && event.payload.type != .recording {
      let words = zip([StatusBarAspect.style, .hidden], after.statusBar).map { $0.word(for: $1) }
      entry.text += "; status bar \(words.joined(separator: ", "))"
    }
    if event.payload.type == .recording { entry.text += " (\(id))" }
    guard earlier == nil || event.payload.type == .recording else {
      earlier = (earlier ?? []).suffix(Self.backlog - 1) + [(event, entry)]
      return
    }
    try print(event, entry)
    if !effects.finished.isEmpty { try printNewFindings() }
  }

  /// Prints what was held back, once there are no more events for now.
  func flush() throws {
    for (event, entry) in earlier ?? [] { try print(event, entry) }
    earlier = nil
    if hasNewEvents { try printNewFindings() }
    hasNewEvents = false
  }

  private static func outline(of state: State) -> (front: String?, statusBar: [PropertyValue?]) {
    let scene = state.defaultScene
    return (scene.frontChain.last, [StatusBarAspect.style, .hidden].map { state.statusBar($0, in: scene).value })
  }

  private static func isChange(_ event: Event, _ effects: EventEffects) -> Bool {
    switch event.payload {
    case .recording, .environment, .transitionBegin, .transitionRelease, .transitionGrab, .transitionEnd, .statusBarSet,
      .warning, .mark, .dropped:
      true
    case .barSet: effects.writes.contains { $0.write.before != $0.write.value }
    case .barSeen: effects.sightings.contains { $0.isSurprise && $0.property.isSettable }
    default: false
    }
  }

  private func print(_ event: Event, _ entry: TimelineEntry) throws {
    guard invocation.has(.json) else { return try invocation.output.line(entry.line(for: event)) }
    try print(
      json: [
        "recording": id, "seq": event.seq, "t": event.t, "type": event.payload.typeName, "lane": entry.lane.rawValue,
        "text": entry.text,
      ])
  }

  private func printNewFindings() throws {
    for finding in diagnosis.findings {
      let isProblem = finding.severity == .problem
      guard printedFindings[finding.fingerprint].map({ isProblem && !$0 }) ?? true else { continue }
      printedFindings[finding.fingerprint] = isProblem
      // A problem is told in full even after a hint at its site.
      let first: Finding? = finding.siteKey.flatMap { firstAtSite[$0] }
      let same: Finding? = first?.severity == .hint && isProblem ? nil : first
      if same == nil, let key = finding.siteKey { firstAtSite[key] = finding }
      try print(finding, sameAs: same)
    }
  }

  private func print(_ finding: Finding, sameAs first: Finding?) throws {
    guard !invocation.has(.json) else {
      return try print(
        json: [
          "recording": id, "t": finding.t, "type": "finding", "fingerprint": finding.fingerprint,
          "rule": finding.rule.name, "severity": finding.severity.rawValue, "culprit": finding.culprit,
          "summary": finding.summary, "fix": finding.fix, "sameAs": first?.fingerprint,
        ])
    }
    guard first == nil else {
      let place: String = "\(finding.screenAtSite ?? "another screen"), from the same \(finding.culprit.site ?? "")"
      return try invocation.output.line("    \(finding.rule.name, .bold) again, for \(place)")
    }
    let severity = Text(finding.severity.rawValue, finding.severity == .problem ? .red : .yellow)
    try invocation.output.line("\(severity)  \(finding.rule.name, .bold)  \(finding.culprit.description)")
    try invocation.output.paragraph(finding.summary, indent: 4)
    try invocation.output.paragraph(finding.fix, indent: 4, label: Text("Fix: ", .green))
  }

  private func print(json members: KeyValuePairs<String, any JSONRepresentable>) throws {
    try invocation.output.write((JSONValue.of(members).compactText + "\n").utf8)
  }
}
