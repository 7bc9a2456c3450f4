import NavTapeEvents
import NavTapeImport
import NavTapeState
import NavTapeTestSupport
import Testing

@testable import NavTapeReproduction

/// The model writes callbacks from transitions, and the importer infers transitions from callbacks.
struct ConsoleRoundTripTests {
  private final class Console: ByteSource, EventSink {
    var unread: [UInt8]
    var events: [Event] = []

    /// What an `NSLog` in each callback of each plain screen would have printed.
    init(printing played: [Event]) {
      let lines = played.compactMap { event -> String? in
        guard case .lifecycle(let id, let callback, _) = event.payload, id.hasPrefix("Screen"),
          callback != .willShow, callback != .didShow
        else { return nil }
        let time = Timestamp(wallClock: 1_772_442_000_000_001 + event.t.microseconds, utcOffset: nil)
        return "\(String("\(time)".map { $0 == "T" ? " " : $0 })) Notes[70:900] \(id) \(callback.rawValue)\n"
      }
      unread = Array(lines.joined().utf8)
    }

    func read() -> [UInt8] {
      defer { unread = [] }
      return unread
    }

    func accept(_ event: Event, json: ArraySlice<UInt8>?, line: Int) { events.append(event) }
    func acceptSource(_ text: ArraySlice<UInt8>) {}
  }

  /// Each transition's kind and fate, and the screen that is then in front.
  private func transitions(in events: [Event]) -> [String] {
    var state = State()
    var kinds: [String: TransitionKind] = [:]
    return events.compactMap { event in
      _ = state.apply(event)
      if case .transitionBegin(let begin) = event.payload, !event.isRestated { kinds[begin.id] = begin.kind }
      guard case .transitionEnd(let id, let cancelled) = event.payload, let kind = kinds[id] else { return nil }
      let front = state.defaultScene.front.flatMap { state.tree[$0]?.className } ?? "nothing"
      return "\(kind)\(cancelled ? " cancelled" : "") to \(front)"
    }
  }

  /// A walk through two tabs, with pushes, pops, swipes, and a full-screen modal or a sheet now and then.
  private func walk(seed: Int, os: String) throws -> Scenario {
    var random = SeededRandom(seed: seed)
    var (depths, tab, steps) = ([1, 1], 0, [String]())
    for number in 2..<26 {
      let screen = "Screen\(Character(UnicodeScalar(UInt8(65 + number))))"
      switch Int.random(in: 0..<7, using: &random) {
      case 0 where depths[tab] > 1, 1 where depths[tab] > 1:
        steps.append(random.pick([#"{"pop": true}"#, #"{"swipeBack": "finish"}"#]))
        depths[tab] -= 1
      case 2 where depths[tab] > 1: steps.append(#"{"swipeBack": "cancel"}"#)
      case 3:
        tab = 1 - tab
        steps.append(#"{"select": "Stack\#(tab)"}"#)
      case 4:
        let style = random.pick(["fullScreen", "pageSheet"])
        steps.append(#"{"present": "\#(screen)", "style": "\#(style)"}, {"dismiss": true}"#)
      default:
        steps.append(#"{"push": "\#(screen)"}"#)
        depths[tab] += 1
      }
    }
    let screens = "ABCDEFGHIJKLMNOPQRSTUVWXYZ".map { #""Screen\#($0)": {}"# }.joined(separator: ", ")
    return try Scenario(
      text: """
        {"scenario": 1, "os": "\(os)", "root": "Tabs", "steps": [\(steps.joined(separator: ", "))], "screens": {
         "Tabs": {"kind": "tab", "children": ["Stack0", "Stack1"]}, \(screens),
         "Stack0": {"kind": "navigation", "children": ["ScreenA"]},
         "Stack1": {"kind": "navigation", "children": ["ScreenB"]}}}
        """)
  }

  @Test(arguments: 0..<20, ["17.5", "26.0"])
  func printedCallbacksGiveTheSameTransitions(seed: Int, os: String) throws {
    let played = Playback(try walk(seed: seed, os: os)).events
    let console = Console(printing: played)
    _ = try Importer.read(console, options: ImportOptions(), into: console)
    #expect(transitions(in: played).count >= 24)
    #expect(transitions(in: console.events) == transitions(in: played))
  }
}
