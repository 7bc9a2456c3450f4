@MainActor public protocol UIGestureRecognizerDelegate: AnyObject {
  func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool
}

extension UIGestureRecognizerDelegate {
  public func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool { true }
}

@MainActor open class UIGestureRecognizer: NSObject {
  public enum State: Int, Sendable { case possible, began, changed, ended, cancelled, failed }

  public internal(set) var state: State = .possible
  public internal(set) weak var view: UIView?
  open var isEnabled: Bool = true
  open weak var delegate: (any UIGestureRecognizerDelegate)?

  public override init() {}

  open func require(toFail other: UIGestureRecognizer) {
    Message(self, "requireGestureRecognizerToFail:").send(other as AnyObject?) as Void
  }

  nonisolated static func defineRecognizerMethods() {
    MethodsOf<UIGestureRecognizer>().define("requireGestureRecognizerToFail:") { (_, _: AnyObject?) in }
  }
}

@MainActor open class UIPanGestureRecognizer: UIGestureRecognizer {
  var touch: (start: CGPoint, velocity: CGPoint) = (.zero, .zero)

  /// A pan is recognized once the finger has moved a little.
  open func translation(in view: UIView?) -> CGPoint { CGPoint(x: touch.velocity.x / 50, y: touch.velocity.y / 50) }
  open func velocity(in view: UIView?) -> CGPoint { touch.velocity }

  open func location(in view: UIView?) -> CGPoint {
    CGPoint(x: touch.start.x + translation(in: view).x, y: touch.start.y + translation(in: view).y)
  }
}

@MainActor open class UIScreenEdgePanGestureRecognizer: UIPanGestureRecognizer {}

/// UIKit's own delegate of the back swipe, which refuses it with no bar or with a custom Back.
@MainActor final class BackSwipeDelegate: NSObject, UIGestureRecognizerDelegate {
  weak var navigation: UINavigationController?

  func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
    guard let navigation, let item = navigation.topViewController?.navigationItem else { return false }
    let hasBack = !item.hidesBackButton && (item.leftBarButtonItems == nil || item.leftItemsSupplementBackButton)
    return navigation.viewControllers.count > 1 && !navigation.isNavigationBarHidden && hasBack
  }
}
