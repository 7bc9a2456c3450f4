import UIKit

final class Home: UIViewController {}
final class Detail: UIViewController {}
final class Deeper: UIViewController {}
final class Sheet: UIViewController {}

/// Runs a closure after `super` in each callback.
class Scripted: UIViewController {
  var script: @MainActor (Scripted, String, Bool) -> Void = { _, _, _ in }

  convenience init(_ script: @escaping @MainActor (Scripted, String, Bool) -> Void) {
    self.init()
    self.script = script
  }

  override func viewDidLoad() {
    super.viewDidLoad()
    script(self, "viewDidLoad", false)
  }

  override func viewWillAppear(_ animated: Bool) {
    super.viewWillAppear(animated)
    script(self, "viewWillAppear", animated)
  }

  override func viewDidAppear(_ animated: Bool) {
    super.viewDidAppear(animated)
    script(self, "viewDidAppear", animated)
  }

  override func viewWillDisappear(_ animated: Bool) {
    super.viewWillDisappear(animated)
    script(self, "viewWillDisappear", animated)
  }

  override func viewDidDisappear(_ animated: Bool) {
    super.viewDidDisappear(animated)
    script(self, "viewDidDisappear", animated)
  }
}

final class Themed: UIViewController {
  var style = UIStatusBarStyle.lightContent

  override var preferredStatusBarStyle: UIStatusBarStyle { style }
}

final class ForwardingNavigation: UINavigationController {
  override var childForStatusBarStyle: UIViewController? { topViewController }
}

extension UIViewController {
  func styled(_ style: UIModalPresentationStyle) -> Self {
    modalPresentationStyle = style
    return self
  }

  var inStack: UINavigationController { UINavigationController(rootViewController: self) }

  func embed(_ child: UIViewController) {
    addChild(child)
    view.addSubview(child.view)
    child.didMove(toParent: self)
  }

  func unembed() {
    willMove(toParent: nil)
    view.removeFromSuperview()
    removeFromParent()
  }
}

extension StandIn {
  @discardableResult static func launch(stack root: UIViewController) -> UINavigationController {
    let stack = UINavigationController(rootViewController: root)
    launch(root: stack)
    return stack
  }

  @discardableResult static func launch(tabs: UIViewController...) -> UITabBarController {
    let controller = UITabBarController()
    controller.viewControllers = tabs
    launch(root: controller)
    return controller
  }
}

/// The orders that real systems are known to use.
enum CallbackOrder: CaseIterable {
  case usual, childrenFirst, completionFirst, lateTab

  @MainActor func apply() {
    StandIn.tellsChildrenFirst = self == .childrenFirst
    StandIn.namesSelectedTabLate = self == .lateTab
    StandIn.completesBeforeCallbacks = self == .completionFirst
  }
}
