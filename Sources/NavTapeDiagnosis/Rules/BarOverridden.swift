import NavTapeEvents
import NavTapeState

enum BarOverridden: TransitionRule, WriteRule {
  enum Cause: String { case systemController = "system-controller" }

  static let entry: RuleEntry = RuleEntry(
    name: "bar-overridden",
    symptom: "A screen hides or shows the navigation bar as it appears, and the call seems to do nothing.",
    expected: "The bar ends up as the arriving screen asked.",
    firesWhen: """
      In one completed push or pop, another writer reverses the arriving screen's request for hidden or viewHidden, \
      and that stands. It is a hint when the app hides or shows the bar of one of Apple's controllers, such as the \
      image picker.
      """,
    reason: """
      A navigation controller has one flag for all its screens, and the last write wins. Libraries, navigation \
      delegates, search controllers and SwiftUI hosts all write after viewWillAppear.
      """,
    versions: "All versions.",
    fix: "Give the bar one writer: remove the later call, or state the screen's wish through whatever makes it.",
    certainty: "Apple documents that the flag is shared.",
    needs: [[.transition, .barSet]],
    timing: .atRest,
    remedies: .inOrder(.removeCulprit), blamesInheritedValues: false)

  static func isWanted(_ value: PropertyValue?, for property: Property, by finding: Finding, in fixed: State) -> Bool {
    property == finding.property && fixed.front(in: fixed.defaultScene)?.className == finding.screen
  }

  static func judge(_ transition: Transition, in context: Context) -> [Finding] {
    guard transition.writes.count > 1, transition.kind == .push || transition.kind == .pop, transition.ended != nil,
      !transition.isCancelled, let to = transition.to, context.state.tree[to]?.isSystemOwned != true
    else { return [] }
    return [BarProperty.hidden, .viewHidden].compactMap { property in
      let writes = transition.writes.filter { $0.property == property && $0.bar.kind == .navigation }
      guard let last = writes.last, context.state.reading(property, of: last.bar).value == last.write.value,
        let index = writes.lastIndex(where: {
          $0.write.value != last.write.value && !$0.write.isSystemOwned
            && $0.write.writer.by.map { context.state.tree.isInside($0, to) } == true
        }),
        let reversal = writes[index...].first(where: { $0.write.value == last.write.value }),
        writes[index...].allSatisfy({
          $0.write.value != last.write.value || isOther($0.write, than: writes[index].write)
        })
      else { return nil }
      return finding(request: writes[index], reversal: reversal, in: transition)
    }
  }

  static func judge(_ write: BarWrite, in context: Context) -> Finding? {
    guard write.property.isVisibility, write.bar.kind == .navigation, !write.write.isSystemOwned,
      let owner = context.state.tree[write.bar.owner], owner.isSystemOwned
    else { return nil }
    return Finding(Self.self, .hint, cause: .systemController, "The app changes the navigation bar of \(owner.name).")
      .blaming(write.write).about(write.property, of: write.bar).on(owner.name).showing([Evidence(write)])
      .fixed(
        by: "In \(write.write.author), leave the bars of Apple's own controllers alone.",
        code: owner.className.map { "if navigationController is \($0) { return }" })
  }

  private static func isOther(_ write: Write, than request: Write) -> Bool {
    let (one, other) = (write.writer, request.writer)
    return one.by != other.by || one.origin != other.origin || (one.module != nil && one.module != other.module)
  }

  private static func finding(request: BarWrite, reversal: BarWrite, in transition: Transition) -> Finding {
    let screen = request.write.className ?? "The arriving screen"
    let wish = request.write.value == .flag(true) ? "hidden" : "shown"
    let writer = reversal.write.writer
    let fix =
      if writer.origin == .system {
        "UIKit writes after \(request.write.author), as it does for a search controller or a SwiftUI view. "
          + "Set the bar through that, or later, in viewIsAppearing."
      } else if let module = writer.module, module != request.write.writer.module {
        "\(module) manages this bar. State \(screen)'s wish through \(module), or turn that feature of it off."
      } else {
        "Let the arriving screen decide; remove the call in \(reversal.write.author)."
      }
    let summary =
      "\(screen) wants the navigation bar \(wish), but \(reversal.write.author) undoes that in \(transition.name)."
    return Finding(Self.self, summary)
      .blaming(reversal.write).resting(on: [request.write]).about(request.property, of: request.bar)
      .showing([Evidence(beginOf: transition), Evidence(request), Evidence(reversal)]).fixed(by: fix)
  }
}
