import NavTapeDiagnosis
import NavTapeEvents
import NavTapeReproduction

/// The films of an export: what was recorded and, if that reproduces, the shrunk scenario without and with its fix.
package struct ExportFilms {
  /// One frame in words.
  package struct Still: Sendable {
    package var t: Time
    package var moment: String
    package var look: String
    package var isWrong: Bool
    /// The app's calls since the frame before.
    package var calls: [String]
    /// How it looks with the fix.
    package var fixedLook: String?
  }

  let recorded: Film
  private(set) var bug: Film?
  private(set) var fixed: Film?
  let reproduction: Reproduction?
  let header: RecordingHeader

  package init(_ events: [Event], reproduction: Reproduction?) {
    self.reproduction = reproduction
    header = if case .recording(let header)? = events.first?.payload { header } else { RecordingHeader() }
    let findings = reproduction.map { [$0.finding] } ?? Diagnosis(events).findings.filter { $0.severity == .problem }
    recorded = Film(events, marking: findings)
    guard let reproduction, reproduction.isReproduced, let scenario = reproduction.scenario else { return }
    func film(_ scenario: Scenario, after earlier: Film) -> Film {
      let played = Playback(scenario)
      return Film(
        played.events, marking: [played.finding(reproduction.finding.fingerprint)].compactMap { $0 }, after: earlier)
    }
    let simulated = film(scenario, after: recorded)
    bug = simulated
    fixed = reproduction.fix.map { film($0.scenario, after: simulated) }
  }

  var title: String { recorded.findings.first?.summary ?? "Screens and bars of \(header.app ?? "an app")" }

  /// "iOS 16.4 · example.shop".
  var environment: String {
    [recorded.findings.first?.rule.name, header.app, header.os.map { "iOS \($0)" }, header.device].compactMap { $0 }
      .joined(separator: " · ")
  }

  /// What a reader must know of where the recorded events came from.
  var provenance: String {
    switch header.source {
    case .recorded: "recorded"
    case .imported: "imported from a log"
    case .simulated: "simulated, not from a device"
    case .written: "written, not from a device"
    case nil: "of unstated origin"
    }
  }

  var fixLabel: String {
    reproduction?.fix?.isVerified == true ? "With the fix" : "With the fix, which does not verify"
  }

  /// The bad transition, each frame with the same moment under the fix.
  var pairs: [(frame: Film.Frame, fixed: Film.Frame?)] {
    (bug ?? recorded).keyFrames.map { frame in
      let next = bug?.frames.first { $0.clock > frame.clock + 0.0001 }?.clock ?? frame.clock + 1
      // A fix adds or drops callbacks, which shifts the clock a little. A rest must not slip into the next move.
      let isBeforeMove = frame.move == nil && next < frame.clock + 0.003
      let candidates = fixed?.frames.filter { $0.clock <= frame.clock + 0.003 && (!isBeforeMove || $0.move == nil) }
      return (frame, candidates?.last { ($0.move == nil) == (frame.move == nil) } ?? fixed?.frame(at: frame.clock))
    }
  }

  package var stills: [Still] {
    let film = bug ?? recorded
    var last = pairs.first?.frame.event ?? 0
    if pairs.count == 1 { last = film.start - 1 }
    return pairs.map { frame, fixed in
      defer { last = frame.event }
      let calls = (last..<frame.event).compactMap { index -> String? in
        let caption = Caption(film.events[index + 1], film.states[index + 1 - film.start])
        return caption?.isCall == true ? caption?.text : nil
      }
      return Still(
        t: frame.t, moment: frame.moment, look: frame.look, isWrong: frame.highlight != nil, calls: calls,
        fixedLook: fixed?.look)
    }
  }
}
