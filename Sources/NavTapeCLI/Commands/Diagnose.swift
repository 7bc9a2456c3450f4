import NavTapeEvents
import NavTapeKit

extension Option {
  fileprivate static let baseline: Option = Option(
    name: "baseline", value: "FILE", help: "Set aside the findings in this --json of an earlier run")
  fileprivate static let ignore: Option = Option(
    name: "ignore", value: "RULE[:SCREEN]", help: "Set aside a rule's findings, or those of one name or class",
    repeats: true)
  fileprivate static let failOn: Option = Option(
    name: "fail-on", value: "LEVEL", help: "What gives exit status 1 (default: problem)",
    choices: ["problem", "hint", "never"])
}

extension Command {
  static let diagnose: Command = Command(
    name: "diagnose", summary: "Find bugs: the symptom, the culprit, the evidence and a fix",
    examples: [
      "diagnose console.log": "",
      "diagnose --recording latest": "Only the last launch in navtape.sqlite",
      "diagnose --baseline known.json --ignore bar-jump": "In CI: fail on new problems only",
    ],
    operands: [.source],
    options: [.recording, .baseline, .ignore, .failOn] + Symbolicator.options + [.json] + Option.forSource + [
      .inputFormat
    ],
    notes: [
      Invocation.sourceNote, "The exit status is 1 when it finds a problem. `navtape rules` lists what it looks for.",
    ]
  ) { invocation in
    let filter = try FindingFilter(baseline: invocation[.baseline], ignoring: invocation.all(.ignore))
    let tape = try invocation.openSource()
    let report = try tape.diagnosis(of: invocation[.recording])
    var findings = report.findings
    let symbolicator = try Symbolicator(invocation)
    try symbolicator.resolve(&findings)
    let screenshots = try ScreenshotSuspects(of: report.recordings, in: tape, symbolicator)
    let ignored = findings.filter(filter.ignores).linkedBySite
    let known = findings.filter { !filter.ignores($0) && filter.knows($0) }.linkedBySite
    let standing = findings.filter { !filter.ignores($0) && !filter.knows($0) }.linkedBySite

    if invocation.has(.json) {
      try invocation.output.json(
        .of([
          "findings": standing.map(\.jsonValue), "known": known.map(\.jsonValue), "ignored": ignored.map(\.jsonValue),
          "skipped": report.skipped.map { JSONValue.of(["rule": $0.rule, "reason": $0.reason]) },
          "screenshots": screenshots.json, "screenshotCount": screenshots.count,
        ]))
    } else {
      try DiagnosisView(
        report: report, findings: standing, known: known.count, ignored: ignored.count, screenshots: screenshots,
        invocation: invocation
      )
      .print()
    }
    let level = invocation[.failOn] ?? "problem"
    return standing.contains { level == "hint" || (level == "problem" && $0.isProblem) } ? .finding : .success
  }
}
