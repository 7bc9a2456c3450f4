import NavTapeEvents
import NavTapeRecorder
import Testing
import UIKit

@MainActor struct TransitionTests {
  @Test(arguments: CallbackOrder.allCases) func stackMovesAreFoundWithOrWithoutACall(order: CallbackOrder) throws {
    let recording = try record(os: "26.0") {
      order.apply()
      let stack = StandIn.launch(stack: Home())
      StandIn.push(Detail())
      StandIn.swipeBack(cancelled: true)
      StandIn.swipeBack(fromEdge: false)
      StandIn.push(Detail(), animated: false)
      StandIn.push(Deeper())
      StandIn.tapBack()
      stack.popViewController(animated: false)
      StandIn.wait()
      stack.setViewControllers([Detail(), Sheet(), Deeper()], animated: true)
      StandIn.wait()
      stack.popToRootViewController(animated: true)
      StandIn.wait()
    }
    #expect(
      recording.transitions == [
        "push Home>Detail", "pop Detail>Home interactive cancelled", "pop Detail>Home interactive",
        "push Home>Detail unanimated", "push Detail>Deeper", "pop Deeper>Detail", "pop Detail>Home unanimated",
        "replace Home>Deeper", "pop Deeper>Detail",
      ])
    #expect(recording.front == "Detail")
    #expect(recording.findings == [])
    let methods = recording.events.compactMap {
      if case .navigationCall(let call) = $0.payload { call.method } else { nil }
    }
    #expect(methods.suffix(3) == ["popViewController", "setViewControllers", "popToRootViewController"])
    let swipes = recording.events.compactMap {
      if case .swipe(_, let recognizer, _) = $0.payload { recognizer } else { nil }
    }
    #expect(swipes == [.edge, .content])
  }

  @Test(arguments: CallbackOrder.allCases) func presentationsAndSheetDrags(order: CallbackOrder) throws {
    let recording = try record {
      order.apply()
      StandIn.launch(stack: Home())
      StandIn.present(UINavigationController(rootViewController: Sheet()))
      StandIn.dragSheetDown(cancelled: true)
      StandIn.push(Detail())
      StandIn.dragSheetDown()
      StandIn.present(Sheet().styled(.fullScreen), animated: false)
      StandIn.present(Deeper().styled(.fullScreen))
      StandIn.scene.keyWindow?.rootViewController?.dismiss(animated: true)
      StandIn.wait()
    }
    #expect(
      recording.transitions == [
        "present Home>UINavigationController", "dismiss UINavigationController>Home interactive cancelled",
        "push Sheet>Detail", "dismiss UINavigationController>Home interactive", "present Home>Sheet unanimated",
        "present Sheet>Deeper", "dismiss Sheet>Home",
      ])
    #expect(recording.json.contains(#""style":"pageSheet""#))
    #expect(recording.front == "Home")
    #expect(recording.findings == [])
  }

  @Test func aDragHasProgressAndARelease() throws {
    let recording = try record {
      StandIn.launch(stack: Home())
      StandIn.push(Detail())
      StandIn.swipeBack(cancelled: true)
    }
    let drag = recording.events.map(\.payload).filter { [.transitionProgress, .transitionRelease].contains($0.type) }
    let progress = [0.1, 0.2, 0.3].map { Payload.transitionProgress(id: "t2", fraction: $0) }
    #expect(drag == progress + [.transitionRelease(id: "t2", cancelled: true)])
    #expect(recording.front == "Detail")
  }

  @Test(arguments: CallbackOrder.allCases) func tabsAndTheirBar(order: CallbackOrder) throws {
    let recording = try record {
      order.apply()
      let other = UINavigationController(rootViewController: Sheet())
      let tabs = StandIn.launch(tabs: UINavigationController(rootViewController: Home()), other)
      let detail = Detail()
      detail.hidesBottomBarWhenPushed = true
      StandIn.push(detail)
      StandIn.tapBack()
      other.pushViewController(Deeper(), animated: true)
      StandIn.selectTab(1)
      NavTape.mark("other tab")
      tabs.selectedIndex = 0
      StandIn.wait()
    }
    let tab = "tab UINavigationController>UINavigationController unanimated"
    #expect(recording.transitions == ["push Home>Detail", "pop Detail>Home", tab, tab])
    let sightings = recording.events.compactMap { event -> Bool? in
      guard case .barSeen(let seen) = event.payload, seen.bar == .tab else { return nil }
      return seen.settings.first { $0.property == .hidden }?.value.flag
    }
    #expect(sightings == [false, true, false, false, false])
    #expect(recording.callbacks.contains("Deeper.viewDidAppear"))
    #expect(recording.writeLines == [])
    #expect(recording.findings == [])
  }

  @Test func aPushDuringAPushWaitsAndDoesNotOverlap() throws {
    let recording = try record {
      let stack = StandIn.launch(stack: Home())
      stack.pushViewController(Detail(), animated: true)
      StandIn.wait(0.1)
      stack.pushViewController(Deeper(), animated: true)
      StandIn.wait(2)
    }
    #expect(recording.transitions == ["push Home>Detail", "push Detail>Deeper"])
    #expect(recording.findings == [])
  }

  @Test func mergedAndRefusedCallsAreNoTransitions() throws {
    let recording = try record {
      let stack = StandIn.launch(stack: Home())
      stack.pushViewController(Detail(), animated: true)
      stack.popViewController(animated: true)
      stack.popViewController(animated: true)
      stack.dismiss(animated: true)
      StandIn.wait()
    }
    #expect(recording.count(of: .navigationCall) == 4)
    #expect(recording.transitions == [])
  }

  @Test func theBeginningStandsBeforeAWriteInViewDidLoad() throws {
    let recording = try record {
      StandIn.launch(stack: Home())
      StandIn.push(
        Scripted { screen, callback, _ in
          if callback == "viewDidLoad" { screen.navigationController?.isNavigationBarHidden = true }
        })
    }
    let types = recording.events.compactMap(\.payload.type).drop { $0 != .navigationCall }
    #expect(types.prefix(4) == [.navigationCall, .transitionBegin, .lifecycle, .barSet])
    #expect(recording.findings.contains("bar-jump"))
  }

  @Test func aPushFromViewDidAppearFollowsTheEnd() throws {
    let recording = try record {
      StandIn.launch(stack: Home())
      StandIn.push(
        Scripted { screen, callback, _ in
          if callback == "viewDidAppear" { screen.navigationController?.pushViewController(Deeper(), animated: true) }
        })
      StandIn.wait()
    }
    #expect(recording.transitions == ["push Home>Scripted", "push Scripted>Deeper"])
    #expect(recording.findings == [])
  }

  @Test func aFrozenTransitionIsSeenAfterFiveSeconds() throws {
    let recording = try record {
      StandIn.launch(stack: Home())
      StandIn.freezesTransitions = true
      StandIn.push(Detail())
      StandIn.wait(60)
    }
    #expect(recording.transitions == ["push Home>Detail running"])
    #expect(recording.findings == ["transition-stuck"])
  }
}
