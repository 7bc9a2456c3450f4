import NavTapeDiagnosis
import NavTapeEvents
import NavTapeState

/// The fewest steps that show a finding, and whether its rule's fix removes it.
package struct Reproduction: Sendable {
  /// How many events on each side of a finding are played, and how many before it if those are not enough.
  private static let reaches: [Int] = [2500, 40_000]

  /// As the evidence gives it.
  package let finding: Finding
  /// Shrunk if it shows the finding, else the steps that were tried. Nil when the recording shows no screen.
  package private(set) var scenario: Scenario?
  /// Why the scenario does not show the finding; nil if it does.
  package private(set) var reason: String?
  package private(set) var fix: Fix?
  /// The number of steps before shrinking, over which the fix was checked too.
  package private(set) var recordedSteps: Int = 0

  package var isReproduced: Bool { reason == nil }

  /// `evidence` is a recording, or a cut of one, that gives `finding`. `surroundings` gives a cut that reaches so many
  /// events further back and further on, since screens outside the evidence may rely on what the fix changes.
  package init(
    _ finding: Finding, in evidence: [Event], surroundings: ((_ before: Int, _ after: Int) throws -> [Event])? = nil
  ) throws {
    self.finding = finding
    var state = State()
    for event in evidence where event.seq <= finding.judgedAt { state.apply(event) }
    let scene = (finding.owner ?? finding.culprit.controller).flatMap(state.window(showing:))?.scene
    func candidate(_ events: [Event]) -> FixCandidate? {
      Scenario(extractedFrom: events, scene: scene).flatMap { FixCandidate($0, showing: finding.fingerprint) }
    }
    var found: FixCandidate?
    for reach in Self.reaches.prefix(finding.basis == .observed ? 1 : 2) where found == nil {
      found = try surroundings.flatMap { candidate(try $0(reach, Self.reaches[0])) }
    }
    if let whole = found ?? candidate(evidence) {
      shrink(whole)
    } else {
      scenario = Scenario(extractedFrom: evidence, scene: scene)
      recordedSteps = scenario?.steps.count ?? 0
      reason = Self.reason(for: finding, in: evidence, hasScreens: scenario != nil)
    }
  }

  package var steps: [String] { scenario?.instructions ?? [] }

  private mutating func shrink(_ whole: FixCandidate) {
    recordedSteps = whole.scenario.steps.count
    let small = Shrinker(whole.scenario, whole.playback, keeping: whole.finding).scenario
    fix = FixCandidate(small, showing: finding.fingerprint).flatMap { Fix(whole: whole, shrunk: $0) }
    let names = small.readableNames
    scenario = small.renamed(names)
    if let fixed = fix?.scenario { fix?.scenario = fixed.renamed(names) }
  }

  private static func reason(for finding: Finding, in events: [Event], hasScreens: Bool) -> String {
    let cited = Set(finding.evidence.map(\.seq))
    for event in events.lazy.filter({ cited.contains($0.seq) }).reversed() {
      switch event.payload {
      case .warning: return "It rests on a warning of UIKit's, and the log does not hold the calls that drew it."
      case .barSet(let request) where request.writer.origin == .system:
        return "It rests on a call that UIKit made, and a scenario holds only the app's own."
      default: continue
      }
    }
    if finding.basis == .observed {
      let seen = finding.evidence.last.map { " (\($0.action))" } ?? ""
      return "It rests on what UIKit was seen to do\(seen), which does not follow from the app's recorded calls."
    }
    return hasScreens
      ? "The recorded steps and calls do not give it in navtape's model, so the log lacks something that it needs."
      : "The recording shows no screen to play."
  }
}
