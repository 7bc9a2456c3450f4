import UIKit

final class FlickeringRoot: MenuScreen {
  override var menu: [(title: String, action: @MainActor () -> Void)] {
    [("Form", { [weak self] in self?.presentForm() }), ("Next", { [weak self] in self?.push(FlickeringSecond()) })]
  }

  override func viewWillAppear(_ animated: Bool) {
    super.viewWillAppear(animated)
    navigationController?.setNavigationBarHidden(true, animated: animated)
  }
}

/// It shows the bar on arriving and hides it on leaving, so between two of these the bar goes and comes back.
class BarShowingScreen: MenuScreen {
  override func viewWillAppear(_ animated: Bool) {
    super.viewWillAppear(animated)
    navigationController?.setNavigationBarHidden(false, animated: animated)
  }

  override func viewWillDisappear(_ animated: Bool) {
    super.viewWillDisappear(animated)
    navigationController?.setNavigationBarHidden(true, animated: animated)
  }
}

final class FlickeringSecond: BarShowingScreen {
  override var menu: [(title: String, action: @MainActor () -> Void)] {
    [("Next", { [weak self] in self?.push(FlickeringThird()) })]
  }
}

final class FlickeringThird: BarShowingScreen {}
