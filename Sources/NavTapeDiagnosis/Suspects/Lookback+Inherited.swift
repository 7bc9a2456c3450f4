import NavTapeEvents
import NavTapeState

extension Lookback {
  private static let mostInherited: Int = 3

  /// Values in effect for which the screen never asked, the latest first. They matter most on a first visit.
  var inheritedValues: [Suspect] {
    let written: [Suspect] = (inheritedByBars + inheritedByStatusBar).sorted { $0.t ?? .zero > $1.t ?? .zero }
    return Array((disabledSwipe + written).prefix(Self.mostInherited))
  }

  private var inheritedByBars: [Suspect] {
    BarKind.allCases.compactMap { state.barsInFront($0).first }.flatMap { bar in
      state.tree.barEntries(of: bar.owner).compactMap { entry -> Suspect? in
        guard entry.kind == bar.kind, let write = entry.standingWrite, write.value != entry.initial,
          entry.property.isVisibility || !state.isKnownHidden(bar), isOthers(write, wantedBy: entry.wantedBy)
        else { return nil }
        return inherited(.bar(bar.kind, entry.property), bar.kind.clause(entry.property, is: write.value), write)
      }
    }
  }

  /// Only `UIApplication`'s setters outlast a screen. A controller's answer is its own.
  private var inheritedByStatusBar: [Suspect] {
    StatusBarAspect.allCases.compactMap { aspect in
      guard state.statusBarOwner(aspect, in: scene) == nil, let write = state.statusBarWrite(aspect, in: scene),
        write.value != aspect.defaultValue, isOthers(write, wantedBy: state.screensWantingStatusBar(aspect, in: scene))
      else { return nil }
      return inherited(Property(aspect), "the status bar is \(aspect.word(for: write.value))", write)
    }
  }

  private var disabledSwipe: [Suspect] {
    guard let stack = state.stackInFront, stack.children.count > 1, !stack.popGesture.isEnabled else { return [] }
    let advice: String = "Enable interactivePopGestureRecognizer again when the screen that disabled it leaves."
    let suspect = Suspect(
      .inherited, "The stack's back swipe is disabled, and the log holds no call for it.", try: advice)
    return [suspect.changing("popGesture.enabled", from: .flag(true), to: .flag(false))]
  }

  /// What the screen, its containers or an appearance proxy asked for is meant.
  private func isOthers(_ write: Write, wantedBy screens: [String]) -> Bool {
    let askers: [String] = screens + [write.madeFor?.id].compactMap { $0 }
    return !write.isSystemOwned && !write.isFromAppearanceProxy && !askers.contains(where: scene.frontChain.contains)
  }

  private func inherited(_ property: Property, _ clause: String, _ write: Write) -> Suspect {
    let name: String = screen?.description ?? "the screen"
    let reason: String = "\(clause), as \(write.author) left it. \(name) never sets it".sentence
    return Suspect(.inherited, reason, try: "Have \(name) \(screen.ownValueAdvice).")
      .changing(property.description, from: write.before, to: write.value).blaming(write)
  }
}
