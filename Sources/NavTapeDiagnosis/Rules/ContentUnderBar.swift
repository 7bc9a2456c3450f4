import NavTapeEvents
import NavTapeState

enum ContentUnderBar: RestRule {
  static let entry: RuleEntry = RuleEntry(
    name: "content-under-bar",
    symptom: "The top of a screen is cut off: a label or a control lies behind the navigation bar.",
    expected: "What does not scroll begins below the navigation bar.",
    firesWhen: "The top screen of a stack with a shown bar has underBar. Always a hint.",
    reason: "A screen's view reaches under a translucent bar. Only its safe area begins below it.",
    versions: "iOS 7 and later; the safe area from 11.",
    fix: "Pin the content to the safe area, and not to the top of the view.",
    certainty: "Apple documents the layout. A recorder can only guess which view was meant to be seen.",
    needs: [[.layout]],
    timing: .atRest,
    remedies: .adviceOnly)

  static func judge(_ rest: RestingScene, in context: Context) -> [Finding] {
    guard context.memory.hasSeenLayoutTrait else { return [] }
    return rest.forEachStack { _, top, bar in
      guard let view = top.traits.text(.underBar), context.state.isShown(bar), !context.state.isFadedOut(bar)
      else { return nil }
      let finding = Finding(
        Self.self, .hint, "On \(top.name), a \(view) that does not scroll lies under the navigation bar."
      )
      .blaming(top.name).inferred(if: true, fields: [ControllerTrait.underBar.key])
      .occurring(at: rest.scene.movedSeq).lasting()
      .showing([
        context.evidence(at: rest.scene.movedSeq, "\(top.name) is on top"),
        context.evidence(at: top.traitsSeq, "the \(view) is seen under the bar"),
      ])
      if top.name.isHosting {
        return finding.fixed(
          by:
            "In \(top.name), use .ignoresSafeArea() only on the background, so that the content stays in the safe area."
        )
      }
      return finding.fixed(
        by: "In \(top.name), pin the \(view) to the safe area, and not to the top of the view.",
        code: "content.topAnchor.constraint(equalTo: view.safeAreaLayoutGuide.topAnchor).isActive = true")
    }
  }
}
