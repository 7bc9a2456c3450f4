import NavTapeEvents
import NavTapeRecorder
import NavTapeTestSupport
import Testing
import UIKit

@MainActor struct DrawnFrameTests {
  private func drawings(in recording: Recording) -> [BarDrawing] {
    recording.events.compactMap { if case .barDrawn(let drawing) = $0.payload { drawing } else { nil } }
  }

  @Test func aBarThatStandsStillIsLoggedOnceAndOnlyInAnAnimatedTransition() throws {
    let recording = try record {
      let links = CADisplayLink.count
      let stack = Home().inStack
      StandIn.launch(tabs: stack)
      StandIn.push(Detail(), animated: false)
      stack.pushViewController(Deeper(), animated: true)
      StandIn.wait(0.2)
      #expect(CADisplayLink.count == links + 1)
      StandIn.wait()
      #expect(CADisplayLink.count == links)
    }
    #expect(
      drawings(in: recording).map { "\($0.transition ?? "") \($0.bar) \($0.opacity)" } == [
        "t2 navigation 1.0", "t2 tab 1.0",
      ])
  }

  @Test func aBarThatLeavesWithItsScreenIsLoggedInEachFrame() throws {
    let recording = try record {
      StandIn.launch(stack: Home())
      StandIn.push(
        Scripted { screen, callback, animated in
          if callback == "viewWillAppear" {
            screen.navigationController?.setNavigationBarHidden(true, animated: animated)
          }
        })
    }
    let places = drawings(in: recording).compactMap { $0.windowFrame?.x }
    #expect((28...30).contains(places.count) && places == places.sorted(by: >))
    #expect(places.first ?? -100 > -20 && places.last ?? 0 < -370)
  }

  @Test func aStuckTransitionStopsTheDisplayLink() throws {
    _ = try record {
      let links = CADisplayLink.count
      StandIn.launch(stack: Home())
      StandIn.freezesTransitions = true
      StandIn.push(Detail())
      StandIn.wait(5)
      #expect(CADisplayLink.count == links)
    }
  }

  @Test func aMainThreadThatHangsInATransitionLeavesItsEventsOnDisk() async throws {
    let sandbox = try Sandbox()
    #expect(try await sandbox.run([recorderHost, "hang", "log.sqlite"]).status == 128 + 9)
    let recording = try Recording(in: sandbox)
    #expect(recording.transitions == ["push FlickeringRoot>HangingScreen running"])
    #expect(recording.callbacks.last == "HangingScreen.viewWillAppear" && recording.marks.last == "hang")
  }
}
