import UIKit

/// Asks UIKit what its documentation leaves open, or what the sources disagree on.
final class ProbeRoot: ProbeScreen, UINavigationControllerDelegate {
  override var menu: [(title: String, action: @MainActor () -> Void)] {
    [
      ("Landscape", { [weak self] in Task { await self?.askInLandscape() } }),
      ("Ask", { [weak self] in Task { await self?.ask() } }),
    ]
  }

  override var prefersStatusBarHidden: Bool { false }

  override func viewWillAppear(_ animated: Bool) {
    name = "Root"
    super.viewWillAppear(animated)
    navigationController?.delegate = self
    navigationController?.setNavigationBarHidden(true, animated: animated)
  }

  func navigationController(_ stack: UINavigationController, willShow screen: UIViewController, animated: Bool) {
    Self.heard.append("willShow")
  }

  func navigationController(_ stack: UINavigationController, didShow screen: UIViewController, animated: Bool) {
    Self.heard.append("didShow")
  }

  private func askInLandscape() async {
    Answers.note("Status bar hidden in landscape, though the screen wants it", seen: statusBar?.isStatusBarHidden)
    let heard = await Self.callbacks { present(ProbeScreen.named("Sheet"), animated: true) }
    Answers.note("A default sheet in landscape", assumed: "Sheet.WA Sheet.DA", seen: heard)
    dismiss(animated: false)
  }

  private func ask() async {
    await askAboutStatusBar()
    await askAboutModals()
    await askAboutTabs()
    await askAboutFlicker()
    push(ProbeDetail())
  }
}

/// It shows the bar only on first arriving, so what the bar is after a cancelled swipe is UIKit's doing.
final class ProbeDetail: ProbeScreen {
  private var hasArrived: Bool = false

  override var menu: [(title: String, action: @MainActor () -> Void)] {
    [("Listen", { Self.heard = [] }), ("Cancelled", { [weak self] in self?.noteCancelledSwipe() })]
  }

  override func viewWillAppear(_ animated: Bool) {
    name = "Top"
    super.viewWillAppear(animated)
    if !hasArrived { navigationController?.setNavigationBarHidden(false, animated: animated) }
    hasArrived = true
  }

  private func noteCancelledSwipe() {
    Answers.note(
      "A cancelled swipe", assumed: "Top.WD Root.WA willShow Root.WD Root.DD Top.WA Top.DA",
      seen: Self.heard.joined(separator: " "))
    Answers.note(
      "Bar hidden after a cancelled swipe that hid it", assumed: false,
      seen: navigationController?.isNavigationBarHidden)
    navigationController?.isNavigationBarHidden = true
    Self.heard = []
    // The UI test drags from the middle of the screen next.
    Task {
      try? await Task.sleep(nanoseconds: 8_000_000_000)
      Answers.note("A swipe from the content pops with the bar hidden", seen: Self.heard.contains("Root.DA"))
    }
  }
}
