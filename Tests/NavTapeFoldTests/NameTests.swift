import NavTapeDiagnosis
import NavTapeEvents
import NavTapeState
import NavTapeTestSupport
import Testing

@Suite struct NameTests {
  /// Screens of the class `Detail` that flicker, each named before its push or inside its pop.
  func flickering(_ names: [String?], isLate: Bool = false) -> ScriptedApp {
    let app = ScriptedApp.withBackSwipe()
    app.on("home", .viewWillAppear) { $0.setBar(hidden: false) }
    app.on("detail", .viewWillDisappear) { $0.setBar(hidden: true) }
    for name in names {
      let field = "'name':" + (name.map { "'\($0)'" } ?? "null")
      app.screen("detail", isLate ? "" : field)
      app.push("detail")
      app.pop { if isLate { app.add("controller", "'id':'detail',\(field)") } }
    }
    return app
  }

  @Test(arguments: [false, true])
  func namesTellScreensOfOneClassApart(isLate: Bool) throws {
    let app = flickering(["Cart", "Help", "Cart"], isLate: isLate)
    #expect(app.verdicts == ["bar-flicker Cart.viewWillDisappear", "bar-flicker Help.viewWillDisappear"])
    #expect(app.findings.map(\.count) == [2, 1])
    let first = try #require(app.findings.first)
    #expect(first.summary == "The navigation bar flickers during the pop from Cart back to Home.")
    #expect(first.culprit.className == "Detail")
  }

  @Test func aNamedFindingKeepsTheFingerprintOfTheFirstRelease() {
    let unnamed = flickering([nil, ""]).findings
    #expect(unnamed.map(\.fingerprint) == ["5344e06d4fd584e2"])
    #expect(unnamed.map(\.formerFingerprints) == [[]])
    let named = flickering(["Cart", "Help"]).findings
    #expect(named.map(\.formerFingerprints) == [["5344e06d4fd584e2"], ["5344e06d4fd584e2"]])
  }

  @Test func oneNameOnTwoClassesHasBothFormerFingerprints() {
    let app = flickering(["Cart"])
    app.on("other", .viewWillDisappear) { $0.setBar(hidden: true) }
    app.screen("other", "'name':'Cart'")
    app.push("other")
    app.pop()
    #expect(app.findings.map(\.formerFingerprints.count) == [2])
  }

  @Test func aWriteTakesANameThatComesAfterIt() {
    let app = ScriptedApp.withBackSwipe()
    app.on("detail", .viewWillAppear) { $0.setBar(hidden: true) }
    app.push("detail")
    app.add("controller", "'id':'detail','name':'Photo'")
    app.pop()
    #expect(app.verdicts == ["bar-not-restored Photo.viewWillAppear"])
  }

  @Test func aStockContainerIsCalledByItsScreen() {
    let app = ScriptedApp()
    app.stack("left", ["shows"])
    app.stack("right", ["host"])
    app.tabs("tabs", ["left", "right"])
    app.launch("tabs")
    app.begin(.tab, "tabs", from: "left", to: "right")
    #expect(app.state.transitions.map { "\($0.name)" } == ["the tab switch from Shows to Host"])
    app.add("controller", "'id':'host','name':'Profile'")
    #expect(app.state.transitions.map { "\($0.name)" } == ["the tab switch from Shows to Profile"])
    #expect(app.state.transitions.map { $0.toClass } == ["UINavigationController"])
    app.add("controller", "'id':'right','name':'Account'")
    #expect(app.state.transitions.map { "\($0.name)" } == ["the tab switch from Shows to Account"])
  }
}
