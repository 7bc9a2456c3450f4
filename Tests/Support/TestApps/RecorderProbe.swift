import UIKit

/// An app that needs no touch, and does what is hard for the recorder: it has an appearance proxy, tabs and an override.
@MainActor public enum RecorderProbe {
  public static func makeRoot() -> UIViewController {
    UINavigationBar.appearance().barTintColor = .red
    let tabs = UITabBarController()
    tabs.viewControllers = [PopWatchingNavigation(rootViewController: PaintingScreen()), PlainThird()]
    return tabs
  }
}

final class PopWatchingNavigation: UINavigationController {
  override func popViewController(animated: Bool) -> UIViewController? { super.popViewController(animated: animated) }
}

final class PaintingScreen: MenuScreen {
  private var hasPainted: Bool = false

  override func viewDidAppear(_ animated: Bool) {
    super.viewDidAppear(animated)
    guard !hasPainted else { return }
    hasPainted = true
    navigationController?.navigationBar.barTintColor = .blue
    push(LeavingScreen())
  }
}

final class LeavingScreen: MenuScreen {
  override func viewDidAppear(_ animated: Bool) {
    super.viewDidAppear(animated)
    _ = navigationController?.popViewController(animated: true)
  }
}
