import NavTapeDiagnosis
import NavTapeEvents
import NavTapeKit
import NavTapeState

/// The findings that `--baseline` and `--ignore` set aside.
struct FindingFilter {
  /// Whether each fingerprint was a problem: one that has grown from a hint is news.
  private var baseline: [String: Bool] = [:]
  /// Those of a release that knew no names. Only they can stand for a former fingerprint, which covers a whole class.
  private var oldBaseline: [String: Bool] = [:]
  private let patterns: [(rule: String, screen: String?)]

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
      let (fingerprint, isProblem) = (finding["fingerprint"]?.string ?? "", finding["severity"]?.string != "hint")
      baseline[fingerprint] = isProblem
      if finding["formerFingerprints"] == nil { oldBaseline[fingerprint] = isProblem }
    }
  }

  func knows(_ report: FindingReport) -> Bool {
    let entries: [Bool?] = [baseline[report.fingerprint]] + report.formerFingerprints.map { oldBaseline[$0] }
    return entries.contains { $0.map { wasProblem in wasProblem || !report.isProblem } ?? false }
  }

  func ignores(_ report: FindingReport) -> Bool {
    let subjects: [String] = report.finding.subjects
    return patterns.contains { rule, screen in
      guard rule == report.rule, let screen else { return rule == report.rule }
      return subjects.contains { $0 == screen || $0.hasSuffix("." + screen) }
    }
  }
}

extension Finding {
  /// What `--ignore` can call it: by the culprit's screen, else by its module or the screen that it concerns.
  fileprivate var subjects: [String] {
    let own: [String] = [culprit.name, culprit.className].compactMap { $0 }
    let others: [String?] = [culprit.module, culprit.madeFor?.name, culprit.madeFor?.className, screenName, screen]
    return own.isEmpty ? others.compactMap { $0 } : own
  }
}
