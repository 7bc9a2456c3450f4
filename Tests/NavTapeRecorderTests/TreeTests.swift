import NavTapeEvents
import Testing
import UIKit

@MainActor struct TreeTests {
  @Test func whatExistsBeforeStartIsRecorded() throws {
    let recording = try record { _ in
      StandIn.launch(stack: Home())
      StandIn.push(Detail())
      StandIn.present(Sheet().styled(.fullScreen))
      StandIn.present(Deeper())
    } _: {
      StandIn.dismiss()
      StandIn.dismiss()
      StandIn.tapBack()
    }
    #expect(
      recording.transitions == [
        "present Detail>Sheet unanimated", "present Sheet>Deeper unanimated", "dismiss Deeper>Sheet",
        "dismiss Sheet>Detail", "pop Detail>Home",
      ])
    #expect(recording.findings == [])
  }

  @Test func aCustomContainerSelectsTheChildThatCoversIt() throws {
    let recording = try record {
      let (container, first, banner) = (Home(), Detail(), Sheet())
      StandIn.launch(stack: container)
      banner.view.frame.size.height = 50
      container.embed(first)
      container.embed(banner)
      StandIn.wait()
      first.unembed()
      container.embed(
        Scripted { screen, callback, _ in
          if callback == "viewWillAppear" { screen.navigationController?.isNavigationBarHidden = true }
        })
      StandIn.wait()
    }
    let selections = recording.events.compactMap { event -> String? in
      if case .children(_, _, let selected?, _) = event.payload { recording.name(selected) } else { nil }
    }
    #expect(Set(selections) == ["Detail", "Scripted"])
    #expect(recording.front == "Scripted")
    #expect(recording.findings == [])
  }

  @Test func aNewRootAndASecondWindow() throws {
    let recording = try record {
      StandIn.launch(root: Home())
      StandIn.scene.keyWindow?.rootViewController = Themed()
      StandIn.wait()
      let overlay = UIWindow(windowScene: StandIn.scene)
      overlay.windowLevel = .alert
      overlay.rootViewController = Sheet()
      overlay.isHidden = false
      StandIn.wait()
      withExtendedLifetime(overlay) {}
    }
    #expect(recording.front == "Themed")
    #expect(
      recording.diagnosis.findings.map { "\($0.rule) \($0.cause?.name ?? "")" } == [
        "status-bar-preference-ignored window"
      ])
  }

  @Test func onlyApplesOwnScreensAreSystem() throws {
    let recording = try record {
      StandIn.launch(stack: Home())
      StandIn.present(UIImagePickerController(rootViewController: UIAlertController()))
    }
    let system = recording.events.compactMap { event -> String? in
      if case .controller(let change) = event.payload, change.traits[.system] == .flag(true) {
        change.className.value
      } else {
        nil
      }
    }
    #expect(system.sorted() == ["UIAlertController", "UIImagePickerController"])
  }

  @Test func aChildThatIsAddedToTabsIsNoTab() throws {
    let recording = try record {
      StandIn.launch(tabs: Home(), Detail()).embed(Sheet())
      StandIn.wait()
    }
    #expect(recording.transitions == [])
    #expect(recording.front == "Home")
  }

  @Test func aNestedStacksItemIsNotOutOfStep() throws {
    let recording = try record {
      StandIn.launch(stack: Home())
      StandIn.push(UINavigationController(rootViewController: Detail()))
    }
    #expect(recording.front == "Detail")
    #expect(recording.findings == [])
  }

  @Test func aPreferenceThatFollowsTheBarIsNotStale() throws {
    final class BarBound: UINavigationController {
      override var prefersStatusBarHidden: Bool { isNavigationBarHidden }
      override var childForStatusBarHidden: UIViewController? { nil }
    }
    let recording = try record {
      let stack = BarBound(rootViewController: Home())
      StandIn.launch(root: stack)
      stack.isNavigationBarHidden = true
      StandIn.wait()
    }
    #expect(recording.json.contains(#""statusBarHidden":true"#))
    #expect(recording.findings == [])
  }
}
