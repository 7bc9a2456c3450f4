import NavTapeEvents
import NavTapeState
import NavTapeText
import Testing

@testable import NavTapeReproduction

struct SimulatorTests {
  /// The callbacks of the last step, such as "A.WillDisappear".
  private func callbacks(_ scenario: Scenario) -> String {
    let played = Playback(scenario)
    let start = played.rests[played.rests.count - 2].state.seq
    return played.events.dropFirst(start).compactMap { event -> String? in
      guard case .lifecycle(let id, let callback, _) = event.payload, id != "Stack" else { return nil }
      return "\(id).\(callback.rawValue.replacingAll("view", with: ""))"
    }.joined(separator: " ")
  }

  @Test(arguments: [
    (#"{"push": "B"}"#, "B.DidLoad A.WillDisappear B.WillAppear B.willShow A.DidDisappear B.DidAppear B.didShow"),
    (
      #"{"push": "B"}, {"swipeBack": "finish"}"#,
      "B.WillDisappear A.WillAppear A.willShow B.DidDisappear A.DidAppear A.didShow B.deinit"
    ),
    (
      #"{"push": "B"}, {"swipeBack": "cancel"}"#,
      "B.WillDisappear A.WillAppear A.willShow A.WillDisappear A.DidDisappear B.WillAppear B.DidAppear"
    ),
    (
      #"{"push": "B"}, {"push": "C"}, {"pop": "A"}"#,
      "C.WillDisappear A.WillAppear A.willShow C.DidDisappear A.DidAppear A.didShow C.deinit B.deinit"
    ),
    (#"{"present": "B", "style": "fullScreen"}"#, "B.DidLoad A.WillDisappear B.WillAppear B.DidAppear A.DidDisappear"),
    (#"{"present": "B"}"#, "B.DidLoad B.WillAppear B.DidAppear"),
    (#"{"present": "B"}, {"dismiss": true}"#, "B.WillDisappear B.DidDisappear B.deinit"),
    (#"{"present": "B"}, {"dragDown": "cancel"}"#, "B.WillDisappear B.WillAppear B.DidAppear"),
    (
      #"{"children": ["B"], "selected": "B"}, {"children": ["C"], "selected": "C", "on": "A"}"#,
      "C.DidLoad B.WillDisappear C.WillAppear C.DidAppear B.DidDisappear B.deinit"
    ),
    (#"{"push": "Tabs"}, {"select": "C"}"#, "C.DidLoad C.WillAppear B.WillDisappear B.DidDisappear C.DidAppear"),
  ])
  func followsTheOrdersOfRealLogs(steps: String, order: String) throws {
    let screens = #""A": {}, "B": {}, "C": {}, "Tabs": {"kind": "tab", "children": ["B", "C"]}"#
    #expect(callbacks(try scenario(screens, steps: steps)) == order)
  }

  @Test func theDefaultModalIsFullScreenBeforeIOS13() throws {
    let old = try scenario(#""A": {}, "B": {}"#, steps: #"{"present": "B"}"#, os: "12.4")
    #expect(callbacks(old).includes("A.WillDisappear"))
  }

  @Test func theSystemsDelegateRefusesASwipeWithNoBar() throws {
    func refuses(_ more: String) throws -> Bool {
      let screens = #""A": {}, "B": {"on": {"viewWillAppear": [\#(hide)\#(more)]}}"#
      return Playback(try scenario(screens, steps: #"{"push": "B"}, {"swipeBack": "finish"}"#)).refusedSteps == [2]
    }
    #expect(try refuses(""))
    #expect(try !refuses(#", {"set": "popGesture.delegate", "to": "guarded"}"#))
  }

  @Test(arguments: 0..<40)
  func itsEventsNeverContradictEachOther(seed: Int) {
    var state = State()
    #expect(Playback(Scenario(seed: seed)).events.flatMap { state.apply($0).contradictions } == [])
    #expect(state.source == .simulated && state.isAtRest)
  }
}
