import UIKit

/// It gives the bar back whenever it disappears, so the bar also slides in under a full-screen modal.
final class FlashingRoot: MenuScreen {
  override var menu: [(title: String, action: @MainActor () -> Void)] {
    [("Next", { [weak self] in self?.push(PlainSecond()) }), ("Form", { [weak self] in self?.presentForm() })]
  }

  override func viewWillAppear(_ animated: Bool) {
    super.viewWillAppear(animated)
    navigationController?.setNavigationBarHidden(true, animated: animated)
  }

  override func viewWillDisappear(_ animated: Bool) {
    super.viewWillDisappear(animated)
    navigationController?.setNavigationBarHidden(false, animated: animated)
  }
}

final class PlainSecond: MenuScreen {
  override var menu: [(title: String, action: @MainActor () -> Void)] {
    [("Next", { [weak self] in self?.push(PlainThird()) })]
  }
}

final class PlainThird: MenuScreen {}
