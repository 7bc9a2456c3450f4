import UIKit

/// Notes its appearance callbacks.
class ProbeScreen: MenuScreen {
  static var heard: [String] = []

  var name: String = "Screen"

  static func named(_ name: String) -> ProbeScreen {
    let screen = ProbeScreen()
    screen.name = name
    return screen
  }

  /// What all probe screens hear of a move.
  static func callbacks(of move: @MainActor () -> Void) async -> String {
    heard = []
    move()
    await Answers.pause()
    return heard.joined(separator: " ")
  }

  override func viewWillAppear(_ animated: Bool) {
    super.viewWillAppear(animated)
    hear("WA")
  }

  override func viewDidAppear(_ animated: Bool) {
    super.viewDidAppear(animated)
    hear("DA")
  }

  override func viewWillDisappear(_ animated: Bool) {
    super.viewWillDisappear(animated)
    hear("WD")
  }

  override func viewDidDisappear(_ animated: Bool) {
    super.viewDidDisappear(animated)
    hear("DD")
  }

  func hear(_ callback: String) { Self.heard.append("\(name).\(callback)") }

  var statusBar: UIStatusBarManager? { view.window?.windowScene?.statusBarManager }

  var statusBarStyle: String? {
    statusBar.map { [0: "default", 1: "lightContent", 3: "darkContent"][$0.statusBarStyle.rawValue] ?? "another" }
  }

  func whilePresenting(
    _ modal: UIViewController, as style: UIModalPresentationStyle, _ body: @MainActor () async -> Void
  )
    async
  {
    modal.modalPresentationStyle = style
    present(modal, animated: true)
    await Answers.pause()
    await body()
    dismiss(animated: true)
    await Answers.pause()
  }
}
