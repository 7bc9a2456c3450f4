import UIKit

/// As the stack's delegate it sets the bar once for each move, and never for a modal.
final class FixedRoot: MenuScreen, UINavigationControllerDelegate {
  override var menu: [(title: String, action: @MainActor () -> Void)] {
    [("Form", { [weak self] in self?.presentForm() }), ("Next", { [weak self] in self?.push(PlainSecond()) })]
  }

  override func viewWillAppear(_ animated: Bool) {
    super.viewWillAppear(animated)
    navigationController?.delegate = self
  }

  func navigationController(_ stack: UINavigationController, willShow screen: UIViewController, animated: Bool) {
    stack.setNavigationBarHidden(screen === self, animated: true)
    if screen !== self && stack.delegate === self { stack.delegate = nil }
  }
}

/// Keeps the back swipe while the bar is hidden, and refuses it on the first screen.
final class SwipeableNavigation: UINavigationController, UIGestureRecognizerDelegate {
  override func viewDidLoad() {
    super.viewDidLoad()
    interactivePopGestureRecognizer?.delegate = self
  }

  func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool { viewControllers.count > 1 }
}
