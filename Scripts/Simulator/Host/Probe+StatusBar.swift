import UIKit

private final class LightScreen: ProbeScreen {
  override var preferredStatusBarStyle: UIStatusBarStyle { .lightContent }
}

extension ProbeRoot {
  func askAboutStatusBar() async {
    Answers.note("Status bar style reported for .default", seen: statusBarStyle)
    await whilePresenting(ProbeScreen(), as: .pageSheet) {
      Answers.note("Status bar style reported under a sheet", seen: statusBarStyle)
    }
    let light = LightScreen()
    await whilePresenting(light, as: .fullScreen) {
      // iOS 15 is reported to give darkContent, which navtape therefore ignores there.
      let assumed: String? = Answers.version == 15 ? nil : "lightContent"
      Answers.note("Status bar style reported for .lightContent", assumed: assumed, seen: light.statusBarStyle)
    }
    for stack in [
      UINavigationController(rootViewController: ProbeScreen()), SwipeableNavigation(rootViewController: ProbeScreen()),
    ] {
      await whilePresenting(stack, as: .fullScreen) { await askAboutChildren(of: stack) }
    }
    await askAboutBarStyle()
  }

  private func askAboutChildren(of stack: UINavigationController) async {
    for isHidden in [false, true] {
      stack.isNavigationBarHidden = isHidden
      await Answers.pause()
      let subject =
        "\(stack is SwipeableNavigation ? "Subclassed" : "Stock") stack, bar \(isHidden ? "hidden" : "shown")"
      let top = stack.topViewController
      Answers.note("\(subject): the top decides style", assumed: isHidden, seen: stack.childForStatusBarStyle === top)
      Answers.note("\(subject): the top decides hidden", assumed: true, seen: stack.childForStatusBarHidden === top)
    }
  }

  private func askAboutBarStyle() async {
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
        await Answers.pause()
        Answers.note(
          "Status bar style for barStyle .black, \(name)", assumed: "lightContent", seen: screen.statusBarStyle)
      }
    }
  }
}
