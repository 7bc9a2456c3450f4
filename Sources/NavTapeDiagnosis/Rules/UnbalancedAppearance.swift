import NavTapeEvents
import NavTapeState

enum UnbalancedAppearance: WarningRule {
  static let entry: RuleEntry = RuleEntry(
    name: "unbalanced-appearance",
    symptom:
      "The console says \"Unbalanced calls to begin/end appearance transitions\", and a screen misses a callback.",
    expected: "Each viewWillAppear and viewWillDisappear is followed by its viewDid callback.",
    firesWhen: "UIKit warns of it. Callbacks that are merely missing from a log are not reported.",
    reason: """
      A second transition began before the controller had finished appearing or disappearing, or a container called \
      beginAppearanceTransition without endAppearanceTransition. Bar code in the lost callback never runs.
      """,
    versions: "All versions.",
    fix: """
      Present, push or dismiss no earlier than viewDidAppear, and wait for one transition to complete before the next. \
      In a custom container, pair beginAppearanceTransition with endAppearanceTransition.
      """,
    certainty: "UIKit's own warning.",
    needs: [[.warning]],
    timing: .atRest,
    remedies: .adviceOnly)

  static func judge(_ warning: UIKitWarning) -> Finding? {
    guard warning.kind == .unbalancedAppearance else { return nil }
    return Finding(
      Self.self, "UIKit warns that the appearance callbacks of \(warning.subject ?? "a screen") are unbalanced.")
  }
}
