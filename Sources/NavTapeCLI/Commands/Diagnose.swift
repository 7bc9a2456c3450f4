import NavTapeDiagnosis
import NavTapeEvents
import NavTapeKit

extension Option {
  fileprivate static let baseline: Option = Option(
    name: "baseline", value: "FILE", help: "Set aside the findings in this --json of an earlier run")
  fileprivate static let ignore: Option = Option(
    name: "ignore", value: "RULE[:CLASS]", help: "Set aside a rule's findings, or those in one class", repeats: true)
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
    let report = try invocation.openSource().diagnosis(of: invocation[.recording])
    var findings = report.findings
    try Symbolicator(invocation).resolve(&findings)
    let ignored = findings.filter(filter.ignores)
    let known = findings.filter { !filter.ignores($0) && filter.knows($0) }
    let standing = findings.filter { !filter.ignores($0) && !filter.knows($0) }

    if invocation.has(.json) {
      try invocation.output.json(
        .of([
          "findings": standing.map(\.jsonValue), "known": known.map(\.jsonValue), "ignored": ignored.map(\.jsonValue),
          "skipped": report.skipped.map { JSONValue.of(["rule": $0.rule, "reason": $0.reason]) },
        ]))
    } else {
      try DiagnosisView(
        report: report, findings: standing, known: known.count, ignored: ignored.count, invocation: invocation
      )
      .print()
    }
    let level = invocation[.failOn] ?? "problem"
    return standing.contains { level == "hint" || (level == "problem" && $0.isProblem) } ? .finding : .success
  }
}

/// The findings that `--baseline` and `--ignore` set aside.
private struct FindingFilter {
  /// Whether each fingerprint was a problem: one that has grown from a hint is news.
  private var baseline: [String: Bool] = [:]
  private let patterns: [(rule: String, className: String?)]

  init(baseline path: String?, ignoring patterns: [String]) throws {
    self.patterns = try patterns.map { pattern in
      let parts = pattern.split(separator: ":", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
      _ = try RuleEntry.required(parts[0])
      return (parts[0], parts.dropFirst().first)
    }
    guard let path else { return }
    let bytes = try Files.read(path).drop { [0xEF, 0xBB, 0xBF].contains($0) }
    let json: JSONValue
    do { json = try JSONValue(parsing: bytes) } catch let error as JSONError {
      let line = bytes.prefix(error.offset).filter { $0 == 0x0A }.count + 1
      throw CommandError("\(path):\(line): the baseline is not JSON: \(error.cause)")
    }
    guard let findings = json["findings"]?.array, findings.allSatisfy({ $0["fingerprint"]?.string != nil }) else {
      throw CommandError("\(path): a baseline must be the output of `navtape diagnose --json`")
    }
    for finding in findings + (json["known"]?.array ?? []) {
      baseline[finding["fingerprint"]?.string ?? ""] = finding["severity"]?.string != "hint"
    }
  }

  func knows(_ report: FindingReport) -> Bool { baseline[report.fingerprint].map { $0 || !report.isProblem } ?? false }

  func ignores(_ report: FindingReport) -> Bool {
    let subject = report.culpritClass ?? report.finding.culprit.module ?? report.finding.screen ?? ""
    return patterns.contains { rule, className in
      rule == report.rule && className.map { subject == $0 || subject.hasSuffix("." + $0) } ?? true
    }
  }
}
