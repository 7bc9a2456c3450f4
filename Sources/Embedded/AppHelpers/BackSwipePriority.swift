extension UINavigationController {
  func letBackSwipeWin(_ wins: Bool) {
    guard wins, let back = interactivePopGestureRecognizer else { return }
    for view in viewControllers.flatMap({ $0.viewIfLoaded?.subviews ?? [] }) {
      (view as? UIScrollView)?.panGestureRecognizer.require(toFail: back)
    }
  }
}
