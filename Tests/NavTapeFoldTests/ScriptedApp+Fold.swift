import NavTapeDiagnosis
import NavTapeEvents
import NavTapeState
import NavTapeTestSupport

extension ScriptedApp {
  var state: State { Diagnosis(events).state }
  var findings: [Finding] { Diagnosis(events).findings }
  var screens: [String] { state.screens(in: state.defaultScene).map(\.name.id) }

  /// After a rest, each finding as "rule Class.method", with a "?" after a hint's rule and the cause in brackets.
  var verdicts: [String] {
    rest()
    return findings.map { finding in
      let culprit = [finding.culprit.className ?? finding.culprit.module, finding.culprit.during].compactMap { $0 }
      return finding.rule.name + (finding.severity == .hint ? "?" : "") + (finding.cause.map { "[\($0)]" } ?? "")
        + (culprit.isEmpty ? "" : " " + culprit.joined(separator: "."))
    }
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
