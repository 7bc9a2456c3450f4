#if NAVTAPE_HOOKS
  import NavTapeEvents
  import UIKit

  extension Session {
    private static let seenWhileShown: [BarProperty] = [
      .viewHidden, .backgroundHidden, .style, .translucent, .barTint, .titleColor, .backgroundImage, .statusBarBackdrop,
      .largeTitles, .frame, .windowFrame, .alpha, .standardBackground, .scrollEdgeBackground,
    ]

    func reportBars() {
      for screen in screensInWindows where screen.phase == .appeared {
        if let tabs = screen.controller as? UITabBarController {
          report(settings(of: Bar(.tab, of: tabs)), of: .tab, in: screen)
        }
        if screen.front === screen && screen.children.isEmpty && screen.parent?.type.isStack != true {
          reportBackground(of: screen)
        }
        // A stack that differs from the log is about to move.
        guard let stack = screen.controller as? UINavigationController, let top = screen.children.last,
          top.controller === stack.topViewController
        else { continue }
        reportNavigationBar(of: stack, screen, top: top)
        report(settings(of: Bar(.toolbar, of: stack)), of: .toolbar, in: screen)
        reportPopGesture(of: stack, screen)
        reportTraits(ofTop: top)
      }
    }

    private func settings(of bar: Bar) -> [BarSetting] {
      guard let hidden = bar.value(of: .hidden, palette) else { return [] }
      var settings = [BarSetting(.hidden, hidden)]
      settings.reserveCapacity(Self.seenWhileShown.count + 6)
      if case .navigation = bar.kind, let value = bar.value(of: .hidesOnSwipe, palette) {
        settings.append(BarSetting(.hidesOnSwipe, value))
      }
      guard hidden.flag != true else { return settings }
      for property in Self.seenWhileShown {
        if let value = bar.value(of: property, palette) { settings.append(BarSetting(property, value)) }
      }
      return settings
    }

    private func reportNavigationBar(
      of stack: UINavigationController, _ screen: ControllerRecord, top: ControllerRecord
    ) {
      var seen = settings(of: Bar(.navigation, of: stack))
      guard !stack.isNavigationBarHidden, let controller = top.controller, controller.isViewLoaded else {
        return report(seen, of: .navigation, in: screen)
      }
      let item = controller.navigationItem
      let shownItem = stack.navigationBar.topItem
      // Only loaded controllers are asked, since asking makes an item. A collapsed split view shows a nested stack's.
      @MainActor func holdsItem(_ screen: ControllerRecord) -> Bool {
        screen.controller?.isViewLoaded == true && screen.controller?.navigationItem === shownItem
      }
      let isTopsItem = holdsItem(top) || subtree(of: top).contains { holdsItem($0) }
      let itemOwner = isTopsItem ? top : screen.children.last { holdsItem($0) }
      seen.append(BarSetting(.item, itemOwner.map { .text($0.id) } ?? .notSet))
      seen.append(BarSetting(.atScrollEdge, .flag(controller.isAtScrollEdge)))
      if configuration.includesTitles {
        let buttons = (item.leftBarButtonItems ?? []) + (item.rightBarButtonItems ?? [])
        seen.append(BarSetting(.buttons, .list(buttons.prefix(8).map { .string(String(($0.title ?? "").prefix(40))) })))
      }

      // The top item's appearance beats the bar's.
      let overrides = [
        (BarProperty.standardBackground, item.standardAppearance), (.scrollEdgeBackground, item.scrollEdgeAppearance),
      ]
      for case (let property, let appearance?) in overrides {
        seen.removeAll { $0.property == property }
        seen.append(BarSetting(property, palette.background(appearance)))
      }
      if let color = palette.titleColor(in: item.standardAppearance) {
        seen.removeAll { $0.property == .titleColor }
        seen.append(BarSetting(.titleColor, color))
      }
      let source: AppearanceSource = overrides.contains { $0.1 != nil } ? .item : .bar
      if source != screen.appearanceSource { screen.seenInBars = SeenValues() }
      screen.appearanceSource = source
      report(seen, of: .navigation, in: screen, from: source)
    }

    private func report(
      _ seen: [BarSetting], of kind: BarKind, in owner: ControllerRecord, from source: AppearanceSource? = nil
    ) {
      let changed = seen.filter { owner.seenInBars.update($0, of: kind) }
      guard !changed.isEmpty else { return }
      let guesses = changed.map { $0.property.descriptor }.filter { $0.isGuess }.map { $0.key }
      add(
        .barSeen(BarObservation(bar: kind, owner: owner.id, changed, appearanceFrom: source)),
        inferred: guesses.isEmpty ? .nothing : .fields(guesses))
    }
  }
#endif
