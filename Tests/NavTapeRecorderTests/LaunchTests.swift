import NavTapeStore
import NavTapeTestSupport
import Testing
import UIKit

@testable import NavTapeRecorder

@MainActor struct LaunchTests {
  @Test func aStartBeforeTheApplicationExistsWaitsForIt() throws {
    let sandbox = try Sandbox()
    StandIn.reset(hasApplication: false)
    NavTape.start(NavTape.Configuration(in: sandbox))
    NavTape.mark("init")
    NavTape.flush()
    #expect(EarlyUse.all == [])
    StandIn.makeApplication()
    StandIn.launch(stack: Home())
    NavTape.stop()
    NavTape.flush()
    let recording = try Recording(in: sandbox)
    #expect(recording.marks == ["init"])
    #expect(recording.callbacks.contains("Home.viewDidLoad"))
  }

  @Test func aStopBeforeTheApplicationExistsRecordsNothing() throws {
    let sandbox = try Sandbox()
    StandIn.reset(hasApplication: false)
    NavTape.start(NavTape.Configuration(in: sandbox))
    NavTape.stop()
    StandIn.makeApplication()
    #expect(Session.current == nil)
  }

  @Test func anExtensionDoesNotWait() throws {
    let sandbox = try Sandbox()
    StandIn.reset(info: ["NSExtension": [:]], hasApplication: false)
    NavTape.start(NavTape.Configuration(in: sandbox))
    #expect(Session.current != nil && EarlyUse.all.contains("UIDevice"))
    NavTape.stop()
    NavTape.flush()
    StandIn.reset()
  }

  @Test func theLastWriteHoldsABackgroundTaskUntilItIsOnDisk() async throws {
    let sandbox = try Sandbox()
    StandIn.reset()
    NavTape.start(NavTape.Configuration(in: sandbox))
    StandIn.launch(root: Home())
    NavTape.mark("leaving")
    let earlier = UIApplication.shared.backgroundTasks
    StandIn.enterBackground()
    let task = try #require(UIApplication.shared.backgroundTasks.subtracting(earlier).first)
    NavTape.stop()
    for _ in 1...6000 where UIApplication.shared.backgroundTasks.contains(task) {
      try await Task.sleep(nanoseconds: 10_000_000)
    }
    #expect(!UIApplication.shared.backgroundTasks.contains(task))
    #expect(try Recording(in: sandbox).marks == ["leaving"])
  }
}
