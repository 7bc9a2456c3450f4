/// A screen for which the app's navigation delegate does something.
@MainActor protocol ShownByStack {
  func willShow(animated: Bool)
  func didShow(animated: Bool)
}

extension ShownByStack {
  func willShow(animated: Bool) {}
  func didShow(animated: Bool) {}
}

@MainActor final class StackDelegate: NSObject, UINavigationControllerDelegate {
  static let shared: StackDelegate = StackDelegate()

  func navigationController(_ stack: UINavigationController, willShow screen: UIViewController, animated: Bool) {
    (screen as? ShownByStack)?.willShow(animated: animated)
  }

  func navigationController(_ stack: UINavigationController, didShow screen: UIViewController, animated: Bool) {
    (screen as? ShownByStack)?.didShow(animated: animated)
  }
}
