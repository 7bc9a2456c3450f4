import NavTapeEvents
import NavTapeState

enum LargeTitleCollapsed: RestRule {
  static let entry: RuleEntry = RuleEntry(
    name: "large-title-collapsed",
    symptom: "A screen opens with a small title, and the large one comes only when the user pulls down.",
    expected: "At the top of its content, a screen that asks for a large title has one.",
    firesWhen: """
      Upright and at the scroll edge, a screen whose largeTitleMode is always has a shown bar that is under 70 pt high. \
      Always a hint.
      """,
    reason: """
      The bar takes its height from the first scroll view of the screen, as that stands when the screen appears. It \
      stays small if that view is not the first subview, or is loaded or moved too early, or if prefersLargeTitles is off.
      """,
    versions: "iOS 11 and later.",
    fix: "Make the scroll view the first subview, pinned to the view's edges, and turn prefersLargeTitles on.",
    certainty:
      "The height is observed; the causes are from single reports, and a recorder can only guess the scroll position.",
    needs: [[.layout, .atScrollEdge]],
    timing: .atRest,
    remedies: .adviceOnly)

  /// A small bar is 44 to 56 pt high, and one with a large title from 96.
  private static let leastLargeHeight: Double = 70
  /// A lower window may get no large titles, as a phone in landscape does not.
  private static let leastWindowHeight: Double = 500

  static func judge(_ rest: RestingScene, in context: Context) -> [Finding] {
    guard context.memory.hasSeenLayoutTrait, rest.scene.environment.orientation == .portrait else { return [] }
    return rest.forEachStack { _, top, bar in
      guard top.traits.text(.largeTitleMode) == LargeTitleMode.always.rawValue else { return nil }
      let state: State = context.state
      let (edge, inWindow) = (state.reading(.atScrollEdge, of: bar), state.reading(.windowFrame, of: bar))
      let frame: Reading = inWindow.value == nil ? state.reading(.frame, of: bar) : inWindow
      guard edge.flag == true, state.isShown(bar), frame.basis == .observed,
        let height = Rect(frame.value)?.size.height,
        height > 0, height < leastLargeHeight, (frame.seq ?? 0) > context.memory.places.resizeSeq,
        state.windowSize(showing: bar.owner)?.height ?? .infinity >= leastWindowHeight
      else { return nil }
      let switchedOff: BarEntry? = state.entry(.largeTitles, of: bar).flatMap { $0.reading.flag == false ? $0 : nil }
      let write: Write? = switchedOff?.standingWrite.flatMap { context.isFromApp($0, to: bar) ? $0 : nil }
      let (advice, code) = fix(for: top.name, isSwitchedOff: switchedOff != nil)
      return Finding(
        Self.self, .hint, "\(top.name) wants a large title, but at the top of its content the bar is small."
      )
      .blaming(top.name).blaming(write).seen(frame).seen(edge, of: .atScrollEdge).about(.largeTitles, of: bar)
      .occurring(at: rest.scene.movedSeq).lasting()
      .showing([
        write.map { Evidence($0, .largeTitles, of: .navigation) },
        context.evidence(at: rest.scene.movedSeq, "\(top.name) is on top"),
        context.evidence(at: frame.seq, "the bar is seen \(height.points) high"),
      ])
      .fixed(by: advice, code: code)
    }
  }

  private static func fix(for screen: ControllerName, isSwitchedOff: Bool) -> (String, String?) {
    if screen.isHosting {
      return ("In \(screen), make the List or ScrollView the outermost view.", ".navigationBarTitleDisplayMode(.large)")
    }
    if isSwitchedOff {
      return (
        "prefersLargeTitles is off, so no screen gets a large title. Leave it on, and set largeTitleDisplayMode on each screen.",
        "navigationController?.navigationBar.prefersLargeTitles = true"
      )
    }
    return (
      "In \(screen), make the scroll view the first subview, pin it to the view's edges, and leave its offset alone until the screen has appeared.",
      nil
    )
  }
}
