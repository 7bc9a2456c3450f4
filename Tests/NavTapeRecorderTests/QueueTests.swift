import NavTapeEvents
import NavTapeRecorder
import NavTapeStore
import NavTapeTestSupport
import Testing
import UIKit

@MainActor struct QueueTests {
  /// Runs `body` while another connection keeps the recorder from writing, and marks the moment after.
  private func recordWhileBlocked(queueLimit: Int, _ body: () -> Void) throws -> Recording {
    let sandbox = try Sandbox()
    var configuration = NavTape.Configuration(in: sandbox)
    configuration.queueLimit = queueLimit
    StandIn.reset()
    try EventLog(writing: sandbox.path("log.sqlite")).exclusively {
      NavTape.start(configuration)
      StandIn.launch(stack: Home())
      body()
    }
    NavTape.flush()
    NavTape.mark("after")
    NavTape.stop()
    NavTape.flush()
    return try Recording(in: sandbox)
  }

  @Test func aFullQueueDropsEventsAndSaysHowMany() throws {
    let recording = try recordWhileBlocked(queueLimit: 200) {
      for index in 1...1000 {
        NavTape.mark("\(index)")
        StandIn.wait(0)
      }
    }
    #expect(recording.dropped.count == 1)
    #expect(recording.marks.count < 202)
    #expect(recording.marks.count + recording.dropped.reduce(0, +) == 1001)
    #expect(recording.marks.last == "after")
    #expect(recording.contradictions == [])
  }

  @Test func aFullQueueKeepsTheTreeRight() throws {
    let recording = try recordWhileBlocked(queueLimit: 30) {
      for screen in [Detail(), Sheet(), Deeper()] { StandIn.push(screen) }
    }
    #expect(recording.dropped.count == 1)
    #expect(recording.transitions == ["push Home>Detail", "push Detail>Sheet", "push Sheet>Deeper"])
    #expect(recording.findings == [])
  }

  @Test func aQueueThatStaysFullEndsTheRecording() throws {
    let recording = try recordWhileBlocked(queueLimit: 30) { for _ in 1...50 { StandIn.push(Detail()) } }
    #expect(recording.events.count < 70)
    #expect(recording.events.last?.payload.type == .dropped)
    #expect(recording.marks == [])
    #expect(recording.findings == [])
  }
}
