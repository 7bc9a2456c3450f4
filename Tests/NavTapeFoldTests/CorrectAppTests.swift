import NavTapeDiagnosis
import NavTapeEvents
import NavTapeState
import NavTapeTestSupport
import Testing

/// Random walks through apps in which every screen gets the bar that it wants, however the app arranges that.
@Suite struct CorrectAppTests {
  enum Style: CaseIterable {
    case writeThenCall, callThenWrite, closure, baseClass, swiftUI, reactNativeScreens

    func writer(for id: String) -> String {
      switch self {
      case .writeThenCall, .callThenWrite: "'module':'Shop','during':'route','site':'Coordinator.swift:12'"
      case .closure: "'module':'Shop'"
      case .baseClass: "'by':'\(id)','during':'viewWillAppear','module':'Shop','site':'BaseScreen.swift:31'"
      case .swiftUI: "'module':'SwiftUI','origin':'system'"
      case .reactNativeScreens: "'module':'RNScreens','during':'updateViewController'"
      }
    }
  }

  @Test(arguments: Style.allCases, 1...4)
  func noStyleGivesAFinding(style: Style, seed: Int) {
    #expect(Walk(style, seed: seed, forgetsTheWayBack: false).run().verdicts == [])
  }

  @Test(arguments: Style.allCases)
  func eachStyleIsCaughtWhenItForgetsTheWayBack(style: Style) {
    let app = Walk(style, seed: 2, forgetsTheWayBack: true).run()
    app.rest()
    #expect(Set(app.findings.map(\.rule.name)) == ["bar-not-restored"])
  }

  final class Walk {
    private let style: Style
    private let forgetsTheWayBack: Bool
    private let app: ScriptedApp
    private let columns: [String]
    private var random: SeededRandom
    private var wishes: [String: (hidden: Bool, color: String)] = [:]
    private var written: [String: String] = [:]

    init(_ style: Style, seed: Int, forgetsTheWayBack: Bool) {
      self.style = style
      self.forgetsTheWayBack = forgetsTheWayBack
      random = SeededRandom(seed: seed)
      app = seed % 2 == 0 ? .split() : .withBackSwipe()
      columns = seed % 2 == 0 ? ["side", "nav"] : ["nav"]
    }

    func run() -> ScriptedApp {
      for stack in columns { write(for: app.stacks[stack]?.last ?? "", on: stack) }
      for number in 0..<60 {
        app.rest()
        let stack = random.pick(columns)
        let screens = app.stacks[stack] ?? []
        switch random.number(0..<8) {
        case 0:
          app.present("sheet", random.pick([.fullScreen, .pageSheet]))
          app.dismiss()
        case 1 where !forgetsTheWayBack:
          wishes[screens[screens.count - 1]] = nil
          write(for: screens[screens.count - 1], on: stack)
        case 2..<6 where screens.count > 1: goBack(on: stack, screens)
        default: push("screen#\(number)", on: stack)
        }
      }
      return app
    }

    private func push(_ id: String, on stack: String) {
      app.screen(id, "'name':'Route\(id.dropFirst(7))'" + (style == .swiftUI ? ",'kind':'hosting'" : ""))
      let isDone = call("'method':'pushViewController','controller':'\(id)'", on: stack, for: id)
      app.push(id, on: stack) { if !isDone { write(for: id, on: stack) } }
    }

    private func goBack(on stack: String, _ screens: [String]) {
      if forgetsTheWayBack { return app.pop(on: stack) }
      let ending: ScriptedApp.Ending = random.pick([.button, .swipe, .cancelledSwipe])
      let depth = ending == .button && random.chance(0.3) ? screens.count - 1 : 1
      let (from, to) = (screens[screens.count - 1], screens[screens.count - 1 - depth])
      let method = depth > 1 ? "popToRootViewController" : "popViewController"
      let isDone = ending == .button && call("'method':'\(method)'", on: stack, for: to)
      app.pop(ending, on: stack, depth: depth) { if !isDone { write(for: to, on: stack) } }
      if ending == .cancelledSwipe { write(for: from, on: stack) }
    }

    /// Returns whether the bar has been set for the destination.
    private func call(_ fields: String, on stack: String, for id: String) -> Bool {
      if style == .writeThenCall { write(for: id, on: stack) }
      app.wait(Int64(random.number(0..<50)))
      app.add("navigation.call", "'target':'\(stack)',\(fields)")
      if style == .callThenWrite { write(for: id, on: stack) }
      return style == .writeThenCall || style == .callThenWrite
    }

    private func write(for id: String, on stack: String) {
      let wish = wishes[id] ?? (random.chance(0.4), random.pick(["#FFFFFFFF", "#6699CCFF"]))
      wishes[id] = wish
      let values = "'hidden':\(wish.hidden),'standardBackground':'\(wish.color)'"
      // SwiftUI writes only what has changed.
      guard written.updateValue(values, forKey: stack) != values || style != .swiftUI else { return }
      app.add("bar.set", "'owner':'\(stack)','animated':true,\(values),\(style.writer(for: id))")
    }
  }
}
