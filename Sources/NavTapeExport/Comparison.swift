import NavTapeDiagnosis
import NavTapeEvents
import NavTapeState

/// Two recordings lined up by their moves, not by time.
package struct Comparison: Sendable {
  /// A move of either recording or of both, and how the bars differ after it.
  package struct Row: Sendable {
    package var a: Journey.Move?
    package var b: Journey.Move?
    package var differences: [(property: String, a: String, b: String)] = []
  }

  package enum Status: String, Sendable {
    /// B took the path that showed it in A, and does not show it.
    case fixed
    /// B does not show it, but never took that path or could not have seen it.
    case untested
    case remains
    case new
  }

  package struct Verdict: Sendable {
    package var finding: Finding
    package var status: Status
    package var reason: String?
  }

  package let rows: [Row]
  package let verdicts: [Verdict]

  package init(_ a: Journey, _ b: Journey) {
    rows = alignment(of: a.moves.map(\.name), with: b.moves.map(\.name)).map { one, other in
      var row = Row(a: one.map { a.moves[$0] }, b: other.map { b.moves[$0] })
      guard let left = row.a?.bars, let right = row.b?.bars else { return row }
      row.differences = left.keys.sorted().compactMap { key in
        guard let old = left[key], let new = right[key], old != new else { return nil }
        return (key, old, new)
      }
      return row
    }
    let (before, after) = (a.findings, b.findings)
    let (old, new) = (FingerprintSet(before), FingerprintSet(after))
    verdicts =
      before.map { finding in
        if new.contains(finding) { return Verdict(finding: finding, status: .remains) }
        let reason = b.reasonNotToTrust(absenceOf: finding, on: a.path(to: finding))
        return Verdict(finding: finding, status: reason == nil ? .fixed : .untested, reason: reason)
      } + after.filter { !old.contains($0) }.map { Verdict(finding: $0, status: .new) }
  }
}

/// One recording may name its screens and the other not. A finding is then known by the fingerprint that it has without names.
private struct FingerprintSet {
  private let current: Set<String>
  private let former: Set<String>

  init(_ findings: [Finding]) {
    current = Set(findings.map(\.fingerprint))
    former = Set(findings.flatMap(\.formerFingerprints))
  }

  func contains(_ finding: Finding) -> Bool {
    current.contains(finding.fingerprint) || former.contains(finding.fingerprint)
      || finding.formerFingerprints.contains(where: current.contains)
  }
}

extension Comparison: JSONRepresentable {
  package var json: JSONValue {
    let moves = rows.map { row in
      JSONValue.of([
        "move": (row.a ?? row.b)?.name, "a": row.a.map { JSONValue.of(["seq": $0.seq, "t": $0.t]) },
        "b": row.b.map { JSONValue.of(["seq": $0.seq, "t": $0.t]) },
        "differences": row.differences.map { JSONValue.of(["property": $0.property, "a": $0.a, "b": $0.b]) },
      ])
    }
    let findings = verdicts.map { verdict in
      JSONValue.of([
        "fingerprint": verdict.finding.fingerprint, "rule": verdict.finding.rule.name,
        "severity": verdict.finding.severity.rawValue, "summary": verdict.finding.summary,
        "culprit": verdict.finding.culprit, "status": verdict.status.rawValue, "reason": verdict.reason,
      ])
    }
    return .of(["transitions": moves, "findings": findings])
  }
}

/// Pairs the places of equal elements, in order, and leaves the others single.
///
/// It finds a longest common subsequence of the next few hundred of each at a time, so its cost grows with the length.
func alignment(of a: [String], with b: [String], window: Int = 400) -> [(Int?, Int?)] {
  var names = Pool<String>()
  let (left, right) = (a.map { names.index(of: $0) }, b.map { names.index(of: $0) })
  var pairs: [(Int?, Int?)] = []
  var (x, y) = (0, 0)
  while x < left.count && y < right.count {
    let (rows, columns) = (min(window, left.count - x), min(window, right.count - y))
    let isLast = x + rows == left.count && y + columns == right.count
    var common = [Int32](repeating: 0, count: (rows + 1) * (columns + 1))
    func at(_ row: Int, _ column: Int) -> Int { row * (columns + 1) + column }
    for row in (0..<rows).reversed() {
      for column in (0..<columns).reversed() {
        common[at(row, column)] =
          left[x + row] == right[y + column]
          ? common[at(row + 1, column + 1)] + 1 : max(common[at(row + 1, column)], common[at(row, column + 1)])
      }
    }
    var (row, column) = (0, 0)
    // The far half of a window is lined up again with what follows it.
    while row < rows && column < columns && (isLast || row + column < window) {
      let isPair = left[x + row] == right[y + column]
      let skipsLeft = common[at(row + 1, column)] >= common[at(row, column + 1)]
      pairs.append((isPair || skipsLeft ? x + row : nil, isPair || !skipsLeft ? y + column : nil))
      (row, column) = (row + (isPair || skipsLeft ? 1 : 0), column + (isPair || !skipsLeft ? 1 : 0))
    }
    (x, y) = (x + row, y + column)
  }
  return pairs + (x..<left.count).map { ($0, nil) } + (y..<right.count).map { (nil, $0) }
}
