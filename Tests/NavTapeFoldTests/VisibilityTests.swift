import NavTapeDiagnosis
import NavTapeEvents
import NavTapeState
import NavTapeTestSupport
import Testing

/// How much of a bar is on screen, and who set what lies around the bars.
@Suite struct VisibilityTests {
  let app = ScriptedApp.withBackSwipe()
  let bar = BarID(.navigation, of: "nav")

  private func visible(_ bar: BarID, in app: ScriptedApp) -> String {
    app.state.visibleInMotion(bar).map { "\($0.value ?? .notSet) \($0.basis)" } ?? "at rest"
  }

  private func why(_ property: ScreenProperty, in state: State) -> String {
    let explanation = state.explain(property, in: state.defaultScene)
    return "\(explanation.reading.value ?? .notSet) by \(explanation.write?.author ?? "nobody")"
  }

  @Test func aFrameGivesItsOpacityTimesItsShareOfTheWindow() {
    app.push("detail") {
      app.draw(x: -195, opacity: 0.5)
      #expect(visible(bar, in: app) == "0.25 observed")
      app.draw(y: 833)
      #expect(visible(bar, in: app) == "0.25 observed")
      app.draw(x: 1e300, opacity: 7)
      #expect(visible(bar, in: app) == "0 observed")
    }
    #expect(visible(bar, in: app) == "at rest")
  }

  @Test func aRotationWithNoNewWindowFrameStillTurnsTheWindow() {
    app.add("environment", "'screen':[844,390],'orientation':'landscape'")
    app.push("detail") {
      app.add("bar.drawn", "'owner':'nav','windowFrame':[0,0,844,32],'opacity':1")
      #expect(visible(bar, in: app) == "1 observed")
    }
  }

  @Test func moreFramesTakeNoMoreRoom() {
    app.begin(.push, "nav", from: "home", to: "home")
    app.draw(opacities: [1, 0, 1])
    let size = app.state.packed().count
    for _ in 0..<500 { app.draw(opacities: [0, 1]) }
    #expect(app.state.packed().count < size + 16)
  }

  @Test(arguments: [(0.25, "0 derived"), (0.75, "0.5 derived")])
  func withNoFramesAFlickerLeavesTheBarAwayForHalfTheWay(fraction: Double, expected: String) {
    app.push("detail")
    let swipe = app.begin(.pop, "nav", from: "detail", to: "home", interactive: true)
    app.setBar(hidden: true, by: "detail")
    app.setBar(hidden: false, by: "home")
    app.add(.transitionProgress(id: swipe, fraction: fraction))
    #expect(visible(bar, in: app) == expected)
  }

  @Test(arguments: [(true, 0.6), (false, 0)])
  func oneChangeMovesWithItsScreenUnlessItIsSudden(animated: Bool, expected: Double) {
    app.screen("detail")
    app.begin(.push, "nav", from: "home", to: "detail")
    app.setBar(hidden: true, animated: animated, by: "detail")
    let state = app.state
    #expect(state.visibleInMotion(bar, at: state.clock + Time(milliseconds: 200))?.value == .number(expected))
  }

  @Test func aTabBarLeavesWithTheScreenBeneath() {
    let app = ScriptedApp()
    app.stack("nav", ["home"])
    app.tabs("tabs", ["nav"])
    app.launch("tabs")
    app.screen("detail", "'hidesBottomBar':true")
    app.push("detail") {
      app.rest(100)
      #expect(app.state.visibleInMotion(BarID(.tab, of: "tabs"))?.value?.json.number.map { ($0 * 10).rounded() } == 8)
    }
  }

  @Test func aTransitionKnowsItsOwnCall() {
    app.screen("detail")
    app.wait()
    app.add(
      "navigation.call", "'method':'pushViewController','target':'nav','controller':'detail','by':'home','during':'tap'"
    )
    app.add("navigation.call", "'method':'dismissViewController','target':'home','by':'home','during':'close'")
    app.add("transition.begin", "'id':'t','kind':'push','container':'nav','to':'detail','animator':'Cube'")
    app.add("transition.end", "'id':'t'")
    #expect(why(.caller, in: app.state) == "pushViewController by Home.tap")
    #expect(why(.animator, in: app.state) == "Cube by nobody")
    app.begin(.pop, "nav", from: "detail", to: "home", interactive: true, after: 100)
    #expect(why(.caller, in: app.state) == "not set by nobody")
  }

  @Test func aCutKeepsWhoSetWhat() {
    app.stack("next", ["start"])
    app.add("window", "'id':'main','root':'next','during':'logIn','module':'Shop'")
    app.add("controller", "'id':'next','delegate':'Router','by':'start','during':'viewDidLoad'")
    app.add("item.set", "'controller':'start','property':'buttons','by':'start','during':'first'")
    app.add("item.set", "'controller':'start','property':'buttons','by':'start','during':'second'")
    app.add("popGesture", "'navigation':'next','contentEnabled':false")
    let restated = Diagnosis([app.events[0]] + app.state.restatement(keeping: [])).state
    for state in [app.state, restated] {
      #expect(why(.root, in: state).hasSuffix("by Shop.logIn"))
      #expect(why(.stackDelegate, in: state) == "Router by Start.viewDidLoad")
      #expect(why(.itemButtons, in: state) == "set by Start.second")
      #expect(why(.itemTitle, in: state) == "not set by nobody")
      #expect(why(.contentSwipe, in: state) == "false by nobody")
    }
  }

  @Test(arguments: 1...3)
  func aSnapshotHoldsFramesPlacesAndVisits(seed: Int) {
    var random = SeededRandom(seed: seed)
    let app = ScriptedApp.withBackSwipe(os: "26.0")
    app.on("photo", .viewWillAppear) { $0.setBar(.tint, .text("#FF0000FF")) }
    func meanwhile() {
      app.add("swipe", "'navigation':'nav','recognizer':'content','velocity':[10,\(random.pick([0, 500]))]")
      for _ in 0..<3 { app.draw(x: random.pick([0, -300]), opacity: random.pick([0, 1, 1])) }
      app.add("item.set", "'controller':'home','property':'buttons','module':'Kit'")
      app.setBar(.alpha, .number(1), by: "home")
    }
    for move in 0..<25 {
      app.add("navigation.call", "'method':'show','target':'nav','by':'home'")
      if app.stacks["nav"]?.count == 1 || random.chance(0.5) {
        app.push("\(random.pick(["photo", "help", "list"]))#\(move)", meanwhile: meanwhile)
      } else {
        app.pop(random.pick([.swipe, .cancelledSwipe]), meanwhile: meanwhile)
      }
      app.seeBar(top: random.pick([47, 47, 80]))
    }
    var (whole, resumed) = (Diagnosis(), Diagnosis())
    for event in app.events {
      whole.apply(event)
      resumed.apply(event)
      resumed = Diagnosis.unpacked(from: resumed.packed()) ?? Diagnosis()
    }
    #expect(resumed == whole)
    #expect(Set(whole.findings.map(\.rule.name)).isSuperset(of: ["bar-glitch", "bar-items-changed-in-transition"]))
  }

  @Test func eachPropertyIsFoundByItsName() {
    #expect(Property.all.filter { Property($0.description) != $0 } == [])
  }
}
