@MainActor final class BackSwipeDelegate: NSObject, UIGestureRecognizerDelegate {
  enum Kind { case system, cleared, custom, guarded }

  static var all: [BackSwipeDelegate] = []
  weak var stack: UINavigationController?
  weak var original: (any UIGestureRecognizerDelegate)?
  var guardsRoot: Bool = false

  func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
    !guardsRoot || ((stack?.viewControllers.count ?? 0) > 1 && stack?.transitionCoordinator == nil)
  }
}

extension UINavigationController {
  func setBackSwipeDelegate(_ kind: BackSwipeDelegate.Kind) {
    let own = BackSwipeDelegate.all.first { $0.stack === self } ?? BackSwipeDelegate()
    if own.stack == nil {
      own.stack = self
      own.original = interactivePopGestureRecognizer?.delegate
      BackSwipeDelegate.all.append(own)
    }
    own.guardsRoot = kind == .guarded
    interactivePopGestureRecognizer?.delegate = kind == .system ? own.original : kind == .cleared ? nil : own
  }
}
