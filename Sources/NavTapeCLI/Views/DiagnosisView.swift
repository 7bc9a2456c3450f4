import NavTapeDiagnosis
import NavTapeEvents
import NavTapeKit
import NavTapeText

/// The answer of `diagnose`, for people.
struct DiagnosisView {
  let report: DiagnosisReport
  /// Those that were not set aside.
  let findings: [FindingReport]
  let known: Int
  let ignored: Int
  let invocation: Invocation

  func print() throws {
    let output = invocation.output
    let latest = report.recordings.last?.id
    let ordered = findings.filter(\.isProblem) + findings.filter { !$0.isProblem }
    let past = ordered.filter { $0.lastRecording != latest }
    for finding in ordered where finding.lastRecording == latest { try print(finding) }
    if !past.isEmpty {
      try output.line(Text("Not in the latest recording, \(latest ?? ""):", .bold))
      try output.line()
    }
    for finding in past { try print(finding) }
    try printTotals()
    let skipped = Dictionary(grouping: report.skipped, by: \.reason).sorted { $0.key < $1.key }
    if !skipped.isEmpty { try output.line(Text("\(counted(report.skipped.count, "rule")) skipped:", .dim)) }
    for (reason, rules) in skipped {
      try output.line(Text("  \(reason): \(rules.map(\.rule).joined(separator: ", "))", .dim))
    }
  }

  private func print(_ finding: FindingReport) throws {
    try FindingView(report: finding, namesRecording: report.recordings.count > 1).print(to: invocation.output)
    if finding.isProblem {
      try invocation.output.line(
        "    \("Next:", .bold) navtape reproduce\(invocation.sourceWord) --finding \(finding.id)")
    }
    try invocation.output.line()
  }

  private func printTotals() throws {
    let problems = findings.filter(\.isProblem).count
    let hints = findings.count - problems
    let found = [
      problems == 0 ? "No problems" : counted(problems, "problem"), hints == 0 ? nil : counted(hints, "hint"),
    ]
    let caveats = Set(report.recordings.compactMap(\.caveat)).sorted().joined(separator: "; ")
    let place =
      report.recordings.count == 1
      ? report.recordings[0].title
      : "\(report.recordings.count) recordings" + (caveats.isEmpty ? "" : " (among them: \(caveats))")
    let aside = [known == 0 ? nil : "\(known) in the baseline", ignored == 0 ? nil : "\(ignored) ignored"].compactMap {
      $0
    }
    let total = Text(found.compactMap { $0 }.joined(separator: " and "), problems == 0 ? .green : .bold)
    try invocation.output.line("\(total) in \(place)\(aside.map { "; " + $0 }.joined()).")
  }
}

/// One finding: the symptom first, then the user's own code, then what to do.
struct FindingView {
  let report: FindingReport
  var namesRecording: Bool = false

  func print(to output: Output) throws {
    let finding = report.finding
    let notes = [
      finding.basis.phrase, finding.count > 1 ? "\(finding.count) times" : nil,
      namesRecording ? "first in \(report.recording.id)" : nil,
    ].compactMap { $0 }
    let severity = Text(finding.severity.rawValue, report.isProblem ? .red : .yellow)
    try output.line(
      "\(report.id, .bold)  \(severity)  \(finding.rule.name, .bold)  \("(\(notes.joined(separator: "; ")))", .dim)")
    try output.paragraph(finding.summary, indent: 4)
    try output.line()
    try output.table(finding.evidence.map(row), indent: 4)
    try output.line()
    try output.paragraph(finding.fix, indent: 4, label: Text("Fix: ", .green))
    try output.code(finding.code, indent: 9)
  }

  private func row(_ evidence: Evidence) -> [Text] {
    let hasTimes = report.recording.duration > .zero
    let place = Text(evidence.t.flatMap { hasTimes ? $0.description : nil } ?? "seq \(evidence.seq)", .dim)
    guard let author = evidence.author else { return [place, Text(evidence.action)] }
    let mark = Text(evidence.seq == report.finding.culprit.seq ? "<- culprit" : "", .red)
    return [place, Text(author), Text(evidence.action), Text(evidence.site ?? ""), mark]
  }
}
