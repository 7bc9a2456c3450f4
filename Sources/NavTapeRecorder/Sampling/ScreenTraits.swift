#if NAVTAPE_HOOKS
  import NavTapeEvents
  import UIKit

  extension Update {
    init(from old: Value?, to new: Value?) { self = old == new ? .keep : new.map(Update.set) ?? .clear }
  }

  @MainActor private enum Getter {
    static let style: Selector = NSSelectorFromString("preferredStatusBarStyle")
    static let hidden: Selector = NSSelectorFromString("prefersStatusBarHidden")
    static let animation: Selector = NSSelectorFromString("preferredStatusBarUpdateAnimation")
    static let childForStyle: Selector = NSSelectorFromString("childViewControllerForStatusBarStyle")
    static let childForHidden: Selector = NSSelectorFromString("childViewControllerForStatusBarHidden")
  }

  /// Which traits are read when.
  @MainActor private enum Sampled {
    /// A stored property is safe to read at any time. A getter may load the view.
    static let offScreen: [ControllerTrait] = ControllerTrait.allCases.filter {
      if case .property = $0.descriptor.source { true } else { false }
    }
    static let onScreen: [ControllerTrait] = ControllerTrait.allCases.filter { !$0.isContent && $0 != .name }
    static let onTop: [ControllerTrait] = ControllerTrait.allCases.filter(\.isContent)
  }

  extension Session {
    func reportTraits(of screen: ControllerRecord) {
      if !screen.wasAskedItsName { reportName(of: screen) }
      report(screen.isOnScreen ? Sampled.onScreen : Sampled.offScreen, of: screen)
    }

    /// What only matters of the screen on top of a stack.
    func reportTraits(ofTop screen: ControllerRecord) {
      if screen.controller?.viewIfLoaded != nil { report(Sampled.onTop, of: screen) }
    }

    /// For a screen in no stack, of whose content nothing else matters.
    func reportBackground(of screen: ControllerRecord) { report([.backgroundColor], of: screen) }

    /// Nil when the controller has the trait's default.
    private func value(of trait: ControllerTrait, in controller: UIViewController, _ type: ScreenClass)
      -> PropertyValue?
    {
      switch trait {
      case .title: return configuration.includesTitles ? controller.title.map { .text(String($0.prefix(100))) } : nil
      // It never changes, and is logged with the class.
      case .system: return nil
      // It is asked for only as a screen loads and appears.
      case .name: return nil
      case .delegate:
        return type.switchesChildren
          ? controller.navigationDelegate.map { .text(Runtime.name(of: Swift.type(of: $0))) } : nil
      case .backgroundColor: return controller.viewIfLoaded?.colorBehindStatusBar.map(palette.color)
      case .largeTitleMode:
        // 3 is `inline`, from iOS 17, which is no large title of the usual height.
        let mode: LargeTitleMode? = [1: .always, 2: .never, 3: .never][
          controller.navigationItem.largeTitleDisplayMode.rawValue]
        return mode.map { .text($0.rawValue) }
      case .underBar:
        guard let stack = controller.navigationController, !stack.isNavigationBarHidden else { return nil }
        return controller.viewIfLoaded?.content(under: stack.navigationBar).map {
          .text(Runtime.name(of: Swift.type(of: $0)))
        }
      case .statusBarStyle:
        guard type.overrides(Getter.style) else { return nil }
        return .text(StatusBarStyle(uiKitValue: controller.preferredStatusBarStyle.rawValue).rawValue)
      case .statusBarHidden: return type.overrides(Getter.hidden) ? .flag(controller.prefersStatusBarHidden) : nil
      case .statusBarAnimation:
        guard type.overrides(Getter.animation) else { return nil }
        return .text(StatusBarAnimation(controller.preferredStatusBarUpdateAnimation).rawValue)
      case .childForStyle:
        guard type.overrides(Getter.childForStyle) else { return nil }
        return name(of: controller.childForStatusBarStyle, in: controller).map(PropertyValue.text)
      case .childForHidden:
        guard type.overrides(Getter.childForHidden) else { return nil }
        return name(of: controller.childForStatusBarHidden, in: controller).map(PropertyValue.text)
      case .capturesStatusBar: return ifTrue(controller.modalPresentationCapturesStatusBarAppearance)
      case .hidesBottomBar: return ifTrue(controller.hidesBottomBarWhenPushed)
      case .customBackButton:
        let item = controller.navigationItem
        let isReplaced = item.leftBarButtonItems?.isEmpty == false && !item.leftItemsSupplementBackButton
        return ifTrue(item.hidesBackButton || isReplaced)
      case .scrollsSideways: return ifTrue(controller.viewIfLoaded?.scrollsSidewaysAtItsEdge ?? false)
      case .standInBar: return ifTrue(controller.viewIfLoaded?.holdsStandInBar ?? false)
      }
    }

    private func ifTrue(_ flag: Bool) -> PropertyValue? { flag ? .flag(true) : nil }

    /// Logs those that differ from what the log was last told.
    private func report(_ traits: [ControllerTrait], of screen: ControllerRecord) {
      guard let controller = screen.controller else { return }
      var changed = TraitValues()
      for trait in traits {
        let value = value(of: trait, in: controller, screen.type)
        guard value != screen.traits[trait] else { continue }
        screen.traits[trait] = value
        changed[trait] = value ?? trait.defaultValue
      }
      guard !changed.isEmpty else { return }
      var change = ControllerChange(id: screen.id)
      change.traits = changed
      let guesses: [String] = changed.entries.map { $0.trait.descriptor }.filter { $0.isGuess }.map { $0.key }
      add(.controller(change), inferred: guesses.isEmpty ? .nothing : .fields(guesses))
    }

    private func name(of child: UIViewController?, in container: UIViewController) -> String? {
      // Null would mean UIKit's own choice of child, so a stack or tabs that name none are said to name themselves.
      guard let child else { return register(container).flatMap { $0.type.switchesChildren ? $0.id : nil } }
      let top =
        (container as? UINavigationController)?.topViewController
        ?? (container as? UITabBarController)?.selectedViewController
      return child === top ? ControllerChange.topChild : register(child)?.id
    }
  }
#endif
