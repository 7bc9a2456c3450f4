import UIKit

/// A screen with a column of buttons. It knows nothing of bars, or of the recorder.
open class MenuScreen: UIViewController {
  /// The buttons' titles, and what each does.
  open var menu: [(title: String, action: @MainActor () -> Void)] { [] }

  open override func viewDidLoad() {
    super.viewDidLoad()
    title = String(describing: type(of: self))
    view.backgroundColor = .systemBackground
    for (row, item) in menu.enumerated() {
      let button = UIButton(type: .system, primaryAction: UIAction(title: item.title) { _ in item.action() })
      button.frame = CGRect(x: 60, y: 200 + 60 * row, width: 240, height: 44)
      view.addSubview(button)
    }
  }

  func push(_ screen: UIViewController) { navigationController?.pushViewController(screen, animated: true) }

  func presentForm() {
    let form = UINavigationController(rootViewController: FormScreen())
    form.modalPresentationStyle = .fullScreen
    present(form, animated: true)
  }
}

final class FormScreen: MenuScreen {
  override var menu: [(title: String, action: @MainActor () -> Void)] {
    [("Close", { [weak self] in self?.dismiss(animated: true) })]
  }
}

/// Three apps of one shape: a first screen with no bar, two pushed screens with one, and a full-screen form.
@MainActor public enum TestApp: String, CaseIterable {
  case flashing, flickering, fixed

  public func makeRoot() -> UIViewController {
    switch self {
    case .flashing: UINavigationController(rootViewController: FlashingRoot())
    case .flickering: UINavigationController(rootViewController: FlickeringRoot())
    case .fixed: SwipeableNavigation(rootViewController: FixedRoot())
    }
  }
}
