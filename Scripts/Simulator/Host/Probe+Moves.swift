import UIKit

extension ProbeRoot {
  func askAboutModals() async {
    let (page, child) = (ProbeScreen.named("Page"), ProbeScreen.named("Child"))
    page.addChild(child)
    child.view.frame = CGRect(x: 0, y: 100, width: 200, height: 200)
    page.view.addSubview(child.view)
    child.didMove(toParent: page)
    await whilePresenting(page, as: .fullScreen) {
      let (over, full) = (ProbeScreen.named("Over"), ProbeScreen.named("Full"))
      (over.modalPresentationStyle, full.modalPresentationStyle) = (.overCurrentContext, .fullScreen)
      let first = await Self.callbacks { child.present(over, animated: true) }
      Answers.note("A modal over the context of an embedded child", assumed: "Over.WA Over.DA", seen: first)
      let second = await Self.callbacks { over.present(full, animated: true) }
      Answers.note("It hears of a full-screen modal that covers it", assumed: false, seen: second.contains("Over."))
    }
  }

  func askAboutTabs() async {
    let tabs = UITabBarController()
    let stack = UINavigationController(rootViewController: ProbeScreen.named("New"))
    tabs.viewControllers = [ProbeScreen.named("Old"), stack]
    await whilePresenting(tabs, as: .fullScreen) {
      let floats = UIDevice.current.userInterfaceIdiom == .pad && Answers.version >= 18
      Answers.note("tabBar is in a window", assumed: !floats, seen: tabs.tabBar.window != nil)
      let heard = await Self.callbacks { tabs.selectedIndex = 1 }
      let ending = Answers.version >= 18 ? "New.DA Old.DD" : "Old.DD New.DA"
      Answers.note("A tab switch", assumed: "New.WA Old.WD " + ending, seen: heard)

      let pushed = ProbeScreen()
      pushed.hidesBottomBarWhenPushed = true
      stack.pushViewController(pushed, animated: true)
      await Answers.pause()
      let isHidden = floats ? tabs.value(forKey: "tabBarHidden") as? Bool : tabs.tabBar.isHidden
      Answers.note("hidesBottomBarWhenPushed hides the tab bar", assumed: !floats, seen: isHidden)
    }
  }

  /// Between two of these screens the bar is hidden and shown again in one push.
  func askAboutFlicker() async {
    let stack = UINavigationController(rootViewController: BarShowingScreen())
    await whilePresenting(stack, as: .fullScreen) {
      let resting = stack.navigationBar.frame
      var wasAway = false
      stack.pushViewController(BarShowingScreen(), animated: true)
      for _ in 1...60 {
        try? await Task.sleep(nanoseconds: 8_000_000)
        guard let drawn = stack.navigationBar.layer.presentation() else { continue }
        let visible = drawn.frame.intersection(resting)
        let isMostlyGone = visible.width * visible.height < resting.width * resting.height / 2
        wasAway = wasAway || drawn.isHidden || drawn.opacity < 0.5 || isMostlyGone
      }
      Answers.note("Two opposite writes in one push take the bar away", assumed: true, seen: wasAway)
    }
  }
}
