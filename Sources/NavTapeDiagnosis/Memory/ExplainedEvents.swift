import NavTapeState

/// The events that recent findings explain, so that one cause gives one finding.
struct ExplainedEvents: Equatable, Sendable, Packable {
  struct Claim: Equatable, Sendable, Packable {
    var seq: Int = 0
    /// Its rule's place in `allRules`.
    var rank: Int = 0
    var isProblem: Bool = false

    static var blank: Claim { Claim() }

    /// A hint never drops a problem: that would turn a failing run into a passing one.
    func drops(_ finding: Finding) -> Bool {
      finding.restsOn.contains(seq) && rank < finding.rule.rank && (isProblem || finding.severity == .hint)
    }

    mutating func transfer(_ archive: inout Archive) { archive.transfer(&seq, &rank, &isProblem) }
  }

  private static let capacity: Int = 128
  private var claims: [Claim] = []

  static var blank: ExplainedEvents { ExplainedEvents() }

  func isClaimed(_ seq: Int, by rule: any Rule.Type) -> Bool {
    claims.contains { $0.seq == seq && allRules[$0.rank] == rule }
  }

  func drops(_ finding: Finding) -> Bool { claims.contains { $0.drops(finding) } }

  mutating func add(_ finding: Finding) {
    claims += finding.explains.map { Claim(seq: $0, rank: finding.rule.rank, isProblem: finding.severity == .problem) }
    claims.removeFirst(max(0, claims.count - Self.capacity))
  }

  mutating func transfer(_ archive: inout Archive) { archive.transfer(&claims) }
}
