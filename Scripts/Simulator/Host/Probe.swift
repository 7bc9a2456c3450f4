import UIKit

/// Asks UIKit what its documentation leaves open. `make test-simulator` prints the answers.
@MainActor enum Answers {
  private static var lines: [String] = []

  static func note(_ question: String, _ answer: Any?) {
    lines.append("\(question): \(answer.map { "\($0)" } ?? "nil")")
    let path = NSHomeDirectory() + "/Library/Caches/answers.txt"
    try? (lines.joined(separator: "\n") + "\n").write(toFile: path, atomically: true, encoding: .utf8)
  }
}

/// Notes its callbacks while a swipe is being studied.
class ProbeScreen: MenuScreen {
  static var heard: [String] = []

  override func viewWillAppear(_ animated: Bool) {
    super.viewWillAppear(animated)
    hear("viewWillAppear")
  }

  override func viewDidAppear(_ animated: Bool) {
    super.viewDidAppear(animated)
    hear("viewDidAppear")
  }

  override func viewWillDisappear(_ animated: Bool) {
    super.viewWillDisappear(animated)
    hear("viewWillDisappear")
  }

  override func viewDidDisappear(_ animated: Bool) {
    super.viewDidDisappear(animated)
    hear("viewDidDisappear")
  }

  func hear(_ callback: String) { Self.heard.append("\(type(of: self)).\(callback)") }

  var statusBar: String {
    guard let manager = view.window?.windowScene?.statusBarManager else { return "no manager" }
    let style = [0: "default", 1: "lightContent", 3: "darkContent"][manager.statusBarStyle.rawValue] ?? "another style"
    return "\(style), \(manager.isStatusBarHidden ? "hidden" : "shown"), \(manager.statusBarFrame.height) high"
  }
}

final class ProbeRoot: ProbeScreen, UINavigationControllerDelegate {
  override var menu: [(title: String, action: @MainActor () -> Void)] {
    [
      (
        "Landscape",
        { [weak self] in Answers.note("Status bar in landscape, when the screen wants it", self?.statusBar) }
      ),
      ("Ask", { [weak self] in Task { await self?.ask() } }),
    ]
  }

  override var prefersStatusBarHidden: Bool { false }

  override func viewWillAppear(_ animated: Bool) {
    super.viewWillAppear(animated)
    navigationController?.delegate = self
    navigationController?.setNavigationBarHidden(true, animated: animated)
  }

  func navigationController(_ stack: UINavigationController, willShow screen: UIViewController, animated: Bool) {
    hear("willShow(\(type(of: screen)))")
  }

  func navigationController(_ stack: UINavigationController, didShow screen: UIViewController, animated: Bool) {
    hear("didShow(\(type(of: screen)))")
  }

  private func ask() async {
    Answers.note("iOS", UIDevice.current.systemVersion)
    Answers.note("Status bar for .default", statusBar)
    Answers.note("In-call status bar height", "a simulator cannot show one; record on a phone with a Home button")
    for stack in [
      UINavigationController(rootViewController: ProbeScreen()), SwipeableNavigation(rootViewController: ProbeScreen()),
    ] {
      await whilePresenting(stack, as: .fullScreen) { await askAboutChildren(of: stack) }
    }
    await whilePresenting(ProbeScreen(), as: .pageSheet) {
      Answers.note("Status bar for .default under a sheet", statusBar)
    }

    let screen = ProbeScreen()
    let stack = UINavigationController(rootViewController: screen)
    let steps: [(String, @MainActor () -> Void)] = [
      ("alone", { stack.navigationBar.barStyle = .black }),
      ("with large titles", { stack.navigationBar.prefersLargeTitles = true }),
      ("with an appearance too", { stack.navigationBar.scrollEdgeAppearance = UINavigationBarAppearance() }),
    ]
    await whilePresenting(stack, as: .fullScreen) {
      for (name, step) in steps {
        step()
        await pause()
        Answers.note("Status bar for barStyle .black, \(name)", screen.statusBar)
      }
    }
    push(ProbeDetail())
  }

  private func askAboutChildren(of stack: UINavigationController) async {
    for isHidden in [false, true] {
      stack.isNavigationBarHidden = isHidden
      await pause()
      let subject =
        "\(stack is SwipeableNavigation ? "Subclassed" : "Stock") stack, bar \(isHidden ? "hidden" : "shown")"
      Answers.note(
        "\(subject), childForStatusBarStyle is the top", stack.childForStatusBarStyle === stack.topViewController)
      Answers.note(
        "\(subject), childForStatusBarHidden is the top", stack.childForStatusBarHidden === stack.topViewController)
    }
  }

  private func whilePresenting(
    _ modal: UIViewController, as style: UIModalPresentationStyle, _ body: @MainActor () async -> Void
  ) async {
    modal.modalPresentationStyle = style
    present(modal, animated: true)
    await pause()
    await body()
    dismiss(animated: true)
    await pause()
  }

  private func pause() async { try? await Task.sleep(nanoseconds: 1_200_000_000) }
}

/// It shows the bar only on first arriving, so what the bar is after a cancelled swipe is UIKit's doing.
final class ProbeDetail: ProbeScreen {
  private var hasArrived: Bool = false

  override var menu: [(title: String, action: @MainActor () -> Void)] {
    [("Listen", { Self.heard = [] }), ("Cancelled", { [weak self] in self?.noteCancelledSwipe() })]
  }

  override func viewWillAppear(_ animated: Bool) {
    super.viewWillAppear(animated)
    if !hasArrived { navigationController?.setNavigationBarHidden(false, animated: animated) }
    hasArrived = true
  }

  private func noteCancelledSwipe() {
    Answers.note("Callbacks of a cancelled swipe", Self.heard.joined(separator: ", "))
    Answers.note("Bar hidden after a cancelled swipe that hid it", navigationController?.isNavigationBarHidden)
    navigationController?.isNavigationBarHidden = true
    Self.heard = []
    // The UI test drags from the middle of the screen next.
    Task {
      try? await Task.sleep(nanoseconds: 8_000_000_000)
      Answers.note("A swipe from the content pops with the bar hidden", Self.heard.contains("ProbeRoot.viewDidAppear"))
    }
  }
}
