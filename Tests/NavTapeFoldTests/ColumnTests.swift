import NavTapeDiagnosis
import NavTapeEvents
import NavTapeState
import NavTapeTestSupport
import Testing

extension ScriptedApp {
  /// A split view of the stacks `side` and `nav`. `layout` is the end of its `children` event.
  static func split(_ layout: String = ",'selected':'nav','shown':['side','nav']") -> ScriptedApp {
    let app = ScriptedApp { $0.idiom = "pad" }
    app.stack("side", ["rooms"])
    app.stack("nav", ["home"])
    app.screen("split", "'kind':'split'")
    app.add("children", "'controller':'split','children':['side','nav']" + layout)
    app.launch("split")
    for stack in ["side", "nav"] { app.add("popGesture", "'navigation':'\(stack)','delegate':'custom'") }
    return app
  }
}

@Suite struct ColumnTests {
  let app = ScriptedApp.split()

  @Test(arguments: [
    ("", ["rooms", "home"]), (",'selected':'nav'", ["home"]), (",'shown':['side']", ["rooms"]),
    (",'shown':['side','nav','side','lost'],'selected':'side'", ["rooms", "home"]),
  ])
  func eachShownColumnHasAFront(layout: String, fronts: [String]) {
    let state = ScriptedApp.split(layout).state
    #expect(state.defaultScene.columns.map(\.front) == fronts)
    #expect(state.json(of: state.defaultScene)["columns"]?.array?.map { $0["front"]?["id"]?.string } == fronts)
    #expect(State.unpacked(from: state.packed()) == state)
    var restated = State()
    for event in state.restatement(keeping: []) { restated.apply(event) }
    #expect(restated.defaultScene.columns.map(\.chain) == state.defaultScene.columns.map(\.chain))
  }

  @Test func aColumnThatIsNotShownIsCovered() {
    #expect(!app.state.isCovered("rooms"))
    #expect(ScriptedApp.split(",'shown':['nav']").state.isCovered("rooms"))
    let note = app.state.explain(.hidden, of: BarID(.navigation, of: "nav")).notes.last
    #expect(note == "Each column has its own navigation bar: Rooms has that of \"side\".")
  }

  @Test func aCoveredScreenMustNotWriteInAnyColumn() {
    app.push("filter", on: "side")
    app.setBar(hidden: true, owner: "side", by: "rooms")
    #expect(app.verdicts == ["bar-written-off-screen Rooms.update"])
    #expect(app.findings.map(\.screen) == ["Filter"])
  }

  @Test func eachColumnRemembersHowItsScreensWereLeft() {
    app.push("filter", on: "side") { app.setBar(hidden: true, owner: "side", by: "filter") }
    app.push("photo") { app.setBar(hidden: true, by: "photo") }
    app.pop(on: "side")
    app.pop()
    #expect(app.verdicts == ["bar-not-restored Filter.update", "bar-not-restored Photo.update"])
  }

  @Test func aCancelledSwipeIsJudgedInItsOwnColumn() {
    app.push("filter", on: "side")
    app.pop(.cancelledSwipe, on: "side") { app.setBar(.barTint, .text("#FF0000FF"), owner: "side", by: "rooms") }
    #expect(app.verdicts == ["bar-wrong-after-cancel Rooms.update"])
  }

  @Test(arguments: [("side", "nav"), ("nav", "side")])
  func aMoveInOneColumnIsNoRepeatInTheOther(blocked: String, busy: String) {
    app.add("popGesture", "'navigation':'\(blocked)','delegate':'system'")
    app.screen("form", "'customBackButton':true")
    app.push("form", on: blocked)
    for id in ["one", "two"] { app.push(id, on: busy) }
    #expect(app.verdicts == ["pop-gesture-blocked?[custom-back] Form"])
    #expect(app.findings.map(\.count) == [1])
  }

  @Test func onlyTheFrontColumnSpeaksForTheStatusBar() {
    app.add("controller", "'id':'rooms','statusBarStyle':'lightContent'")
    #expect(app.verdicts == [])
  }
}
