import NavTapeEvents
import NavTapeTestSupport
import Testing

@testable import NavTapeKit

@Suite struct SurroundingsTests {
  @Test func drawnFramesDoNotCountTowardsTheEventsAroundAFinding() throws {
    let frames = Array(repeating: #"{"type":"bar.drawn","owner":"n","opacity":1}"#, count: 50)
    let filler = (0..<5).flatMap { _ in [#"{"type":"mark"}"#] + frames }.joined(separator: "\n")
    let log = """
      {"type":"recording"}
      {"type":"controller","id":"n","kind":"navigation"}
      \(filler)
      {"type":"warning","message":"Unbalanced calls to begin/end appearance transitions for <B: 0x1>."}
      \(filler)
      """
    let sandbox = try Sandbox()
    let tape = try Tape(reading: sandbox.write("log.jsonl", log))
    let events = try tape.surroundings(of: tape.finding("F1"), before: 3, after: 2, keepsText: true)
    #expect(
      events.filter { !$0.isRestated }.map(\.payload.type) == [.recording, .mark, .mark, .mark, .warning, .mark, .mark])
  }
}
