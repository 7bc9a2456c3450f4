import NavTapeDiagnosis
import NavTapeEvents
import NavTapeState
import NavTapeTestSupport
import Testing

extension Finding {
  /// "rule Class.method", with a "?" after a hint's rule and the cause in brackets.
  var verdict: String {
    let kind: String = rule.name + (severity == .hint ? "?" : "") + (cause.map { "[\($0)]" } ?? "")
    return culprit.description.isEmpty ? kind : "\(kind) \(culprit)"
  }
}

extension ScriptedApp {
  var state: State { Diagnosis(events).state }
  var findings: [Finding] { Diagnosis(events).findings }
  var screens: [String] { state.screens(in: state.defaultScene).map(\.name.id) }

  /// The verdict of each finding, after a rest. They must be the same with the recorder's own samples in the log.
  var verdicts: [String] {
    let plain = verdictsWithoutSamples
    let sampled = Diagnosis(RecorderSamples.added(to: events)).findings.map(\.verdict)
    #expect(sampled == plain, "The recorder's samples change the findings.")
    return plain
  }

  var verdictsWithoutSamples: [String] {
    rest()
    return findings.map(\.verdict)
  }

  func bar(_ property: BarProperty, _ kind: BarKind = .navigation, of owner: String = "nav") -> Reading {
    state.reading(property, of: BarID(kind, of: owner))
  }

  /// "lightContent from home".
  func status(_ aspect: StatusBarAspect) -> String {
    let (state, scene) = (state, state.defaultScene)
    return
      "\(aspect.word(for: state.statusBar(aspect, in: scene).value)) from \(state.statusBarOwner(aspect, in: scene) ?? "app")"
  }

  /// A launched stack whose back gesture has a delegate of its own, so that hiding the bar gives no hint.
  static func withBackSwipe(os: String? = "16.4", _ prepare: (ScriptedApp) -> Void = { _ in }) -> ScriptedApp {
    let app = ScriptedApp(os: os)
    prepare(app)
    app.launch()
    app.add("popGesture", "'navigation':'nav','delegate':'custom'")
    return app
  }
}
