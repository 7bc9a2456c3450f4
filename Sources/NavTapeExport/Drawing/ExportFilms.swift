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
    /// How much of the navigation bar is on screen, in a transition.
    package var visible: Double?
    /// A bar stands where a `bar.drawn` event put it, and not where the calls imply.
    package var isFromLoggedFrame: Bool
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
  /// The log holds frames of the transition that is shown. They then stand in place of the model's.
  package let showsLoggedFrames: Bool

  package init(_ events: [Event], reproduction: Reproduction?) {
    self.reproduction = reproduction
    header = if case .recording(let header)? = events.first?.payload { header } else { RecordingHeader() }
    let findings = reproduction.map { [$0.finding] } ?? Diagnosis(events).findings.filter { $0.severity == .problem }
    recorded = Film(events, marking: findings)
    showsLoggedFrames = recorded.keyFrames.contains(where: \.isFromLoggedFrame)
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

  /// Where the frames in the log came from.
  package var originOfFrames: String {
    switch header.source {
    case .recorded: "the frames that the recorder sampled"
    case .simulated: "frames that navtape's model simulated, not from a device"
    default: "the frames in the log, which is \(provenance)"
    }
  }

  /// What the drawings rest on.
  func disclaimer(withFrames: Bool) -> String {
    let frames: String = withFrames ? " As logged, a moving bar is placed by \(originOfFrames)." : ""
    return "Drawn by navtape from the calls in the log.\(frames) These are not screenshots."
  }

  /// The film that shows the bug best.
  private var lead: Film { showsLoggedFrames ? recorded : bug ?? recorded }

  var fixLabel: String {
    reproduction?.fix?.isVerified == true ? "With the fix" : "With the fix, which does not verify"
  }

  /// The bad transition, each frame with the same moment under the fix.
  var pairs: [(frame: Film.Frame, fixed: Film.Frame?)] {
    let frames: [Film.Frame] = lead.keyFrames
    let simulated: [Film.Frame] = showsLoggedFrames ? bug?.counterparts(of: frames) ?? [] : frames
    return frames.indices.map { (frames[$0], $0 < simulated.count ? withFix(simulated[$0]) : nil) }
  }

  private func withFix(_ frame: Film.Frame) -> Film.Frame? {
    let next = bug?.frames.first { $0.clock > frame.clock + 0.0001 }?.clock ?? frame.clock + 1
    // A fix adds or drops callbacks, which shifts the clock a little. A rest must not slip into the next move.
    let isBeforeMove = frame.move == nil && next < frame.clock + 0.003
    let candidates = fixed?.frames.filter { $0.clock <= frame.clock + 0.003 && (!isBeforeMove || $0.move == nil) }
    return candidates?.last { ($0.move == nil) == (frame.move == nil) } ?? fixed?.frame(at: frame.clock)
  }

  package var stills: [Still] {
    let (film, pairs) = (lead, pairs)
    var last = pairs.first?.frame.event ?? 0
    if pairs.count == 1 { last = film.start - 1 }
    return pairs.map { frame, fixed in
      defer { last = frame.event }
      let calls = (last..<frame.event).compactMap { index -> String? in
        let caption = Caption(film.events[index + 1], film.states[index + 1 - film.start])
        return caption?.isCall == true ? caption?.text : nil
      }
      return Still(
        t: frame.t, moment: frame.moment, look: frame.look, isWrong: frame.highlight != nil, visible: frame.visible,
        isFromLoggedFrame: frame.isFromLoggedFrame, calls: calls, fixedLook: fixed?.look)
    }
  }
}
