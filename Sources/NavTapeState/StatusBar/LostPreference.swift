import NavTapeEvents

/// A screen's status bar preference that UIKit never asks for, and the first hop at which UIKit goes elsewhere.
package struct LostPreference: Equatable, Sendable {
  package enum Cause: String, Sendable {
    case plist, window, modal, container, unexplained
    case navigationBar = "navigation-bar"
  }

  package var screen: ControllerName
  package var aspect: StatusBarAspect
  package var wish: PropertyValue
  package var cause: Cause
  /// The controller or window at which the question went elsewhere.
  package var obstacle: String

  /// Why the screen is not asked, as a clause.
  package var reason: String {
    switch cause {
    case .plist: "Info.plist turns controller-based status bar appearance off"
    case .window: "\(obstacle) lies over the whole screen, so UIKit asks that window's controller"
    case .modal: "\(obstacle) is not presented full screen, so UIKit goes on asking the screen beneath"
    case .navigationBar: "\(obstacle) answers for the style itself while its bar shows"
    case .container: "\(obstacle) does not pass the question on to it"
    case .unexplained: "nothing in the recording explains why"
    }
  }

  /// What would make the screen win.
  package var remedy: String {
    switch cause {
    case .plist: "Set UIViewControllerBasedStatusBarAppearance to YES in Info.plist, or remove the key."
    case .window:
      "Make \(obstacle) smaller than the screen, remove it when it is idle, or have its root controller give the "
        + "same answer as \(screen)."
    case .modal: "Let \(obstacle) capture the status bar before it is presented, or present it full screen."
    case .navigationBar:
      "Use a navigation controller that passes the question to its top screen"
        + (wish == .text("lightContent") ? ", or set navigationBar.barStyle to .black." : ".")
    case .container: "Override \(aspect.childGetter) in \(obstacle), and ask for an update when its child changes."
    case .unexplained: "Look for a library that swizzles \(aspect.getter) or adds a window of its own."
    }
  }

  /// The Swift for `remedy`, where that is a few lines.
  package var code: String? {
    switch cause {
    case .plist, .unexplained: nil
    case .window: "window.frame.size.height -= 1"
    case .modal: "modal.modalPresentationCapturesStatusBarAppearance = true"
    case .navigationBar:
      """
      final class ForwardingNavigationController: UINavigationController {
        override var childForStatusBarStyle: UIViewController? { topViewController }
      }
      """
    case .container: "override var \(aspect.childGetter): UIViewController? { children.last }"
    }
  }
}

extension State {
  /// Nil when `id` states no preference, or is the one that UIKit would ask.
  package func lostPreference(_ aspect: StatusBarAspect, of id: String, in scene: Scene) -> LostPreference? {
    guard let screen = tree[id], let wish = screen.preference(aspect), let index = sceneIndex(scene.id) else {
      return nil
    }
    func lost(_ cause: LostPreference.Cause, at obstacle: String) -> LostPreference {
      LostPreference(screen: screen.name, aspect: aspect, wish: wish, cause: cause, obstacle: obstacle)
    }
    guard platform.controllersDecideStatusBar else { return lost(.plist, at: "Info.plist") }
    let resolver = StatusBarResolver(self, sceneIndex: index)
    guard let window = resolver.window(), let root = window.root else { return nil }
    let start = resolver.presentations(over: root).last(where: \.takesOver)?.id ?? root
    let chain = resolver.chain(aspect, from: start)
    if chain.last == id { return nil }
    if tree.base(of: id) != root { return lost(.window, at: window.label) }
    if tree.root(of: id) != start { return lost(.modal, at: tree.name(tree.root(of: id)).description) }
    let last = chain.last { tree.isInside(id, $0) } ?? start
    let isBar = if case .stackWithShownBar = resolver.link(aspect, from: last) { true } else { false }
    return lost(isBar ? .navigationBar : .container, at: tree.name(last).description)
  }

  /// For a preference that UIKit's rules should apply, but that was seen not to hold. One public bug report blames
  /// a hidden window that fills the screen, so such a window is the suspect.
  package func unexplainedLoss(
    _ aspect: StatusBarAspect, of screen: Controller, in scene: Scene
  ) -> (loss: LostPreference, suspect: Window?)? {
    guard let wish = screen.preference(aspect), let index = sceneIndex(scene.id) else { return nil }
    let resolver = StatusBarResolver(self, sceneIndex: index)
    let suspect = windows.last {
      $0.scene == scene.id && $0.isHidden && !$0.isSystem && $0.frame != nil && resolver.fillsScreen($0)
    }
    let loss = LostPreference(
      screen: screen.name, aspect: aspect, wish: wish, cause: suspect == nil ? .unexplained : .window,
      obstacle: suspect?.label ?? "")
    return (loss, suspect)
  }
}
