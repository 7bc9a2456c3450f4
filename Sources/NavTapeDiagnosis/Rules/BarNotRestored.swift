import NavTapeEvents
import NavTapeState

enum BarNotRestored: RestRule {
  static let entry: RuleEntry = RuleEntry(
    name: "bar-not-restored",
    symptom: "Back on a screen, its bar is missing, or shows, or has the colours of the screen that was closed.",
    expected: "A screen's bars are as the user left them.",
    firesWhen: """
      Back on a screen, hidden or viewHidden is not as it was left, and the last write that changed it is from a \
      screen now gone. Not if hidesBarsOnSwipe is on, or the returning screen asked for this value. For colours it \
      is a hint.
      """,
    reason: """
      A bar belongs to its container, and UIKit restores nothing on a pop. The bar's own isHidden is a second switch, \
      which setNavigationBarHidden does not touch.
      """,
    versions: "All versions.",
    fix: "Have each screen state what it wants in viewWillAppear.",
    certainty: "Apple documents that the bar is shared. The two switches are from one report.",
    needs: [[.transition, .barSet]],
    timing: .atRest,
    remedies: .inOrder(.restateOnFront, .undoCulprit(in: .viewWillDisappear), .undoCulprit(in: .deinit)))

  static func judge(_ rest: RestingScene, in context: Context) -> [Finding] {
    guard let saved = context.memory.savedBars(onLeaving: rest) else { return [] }
    var findings: [Finding] = []
    for owner in rest.chain {
      for entry in owner.barEntries where entry.property.isVisibility || entry.property.isColor {
        guard let before = saved.value(of: entry, owner: owner.id, in: rest.scene), before != entry.reading.value,
          let write = entry.standingWrite
        else { continue }
        let bar = BarID(entry.kind, of: owner.id)
        guard context.isFromGoneScreen(write), context.isFromApp(write, to: bar),
          !rest.isAmong(entry.wantedBy, in: context.state),
          entry.property != .hidden || !didHideOnSwipe(bar, saved, context)
        else { continue }
        let finding = finding(entry.property, of: bar, write, was: before, saved, rest, context)
        findings.insert(finding, at: entry.property.isVisibility ? 0 : findings.count)
      }
    }
    return findings
  }

  private static func didHideOnSwipe(_ bar: BarID, _ saved: SavedBars, _ context: Context) -> Bool {
    guard let entry = context.state.entry(.hidesOnSwipe, of: BarID(.navigation, of: bar.owner)) else { return false }
    return entry.reading.flag == true || (entry.write?.seq ?? 0) > saved.seq
  }

  private static func finding(
    _ property: BarProperty, of bar: BarID, _ write: Write, was before: PropertyValue, _ saved: SavedBars,
    _ rest: RestingScene,
    _ context: Context
  ) -> Finding {
    let (screen, author) = (rest.front.name, write.className ?? write.author)
    let wrong = bar.kind.clause(property, is: write.value)
    let finding = Finding(
      Self.self, property.isVisibility ? .problem : .hint, "Back on \(screen), \(wrong), as \(author) left it."
    )
    .blaming(write).on(screen).about(property, of: bar).lasting()
    .showing([
      Evidence(
        seq: saved.seq, t: saved.t, action: "the user leaves \(screen); \(bar.kind.clause(property, is: before))"),
      Evidence(write, property, of: bar.kind), context.evidence(at: rest.scene.movedSeq, "back on \(screen)"),
    ])
    if property == .viewHidden && bar.kind == .navigation {
      return finding.fixed(
        by: "navigationBar.isHidden is a second switch, which setNavigationBarHidden does not undo. "
          + "Use only setNavigationBarHidden in \(author), or reset it in \(screen).",
        code: bar.kind.code(setting: property, to: before))
    }
    return finding.fixed(
      by: property.isVisibility
        ? "Have \(screen) state what it wants each time that it appears."
        : "Put \(author)'s colours on its navigationItem's appearances, which leave with it.",
      code: bar.kind.code(setting: property, to: before))
  }
}
