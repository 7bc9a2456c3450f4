import NavTapeDiagnosis
import NavTapeEvents
import NavTapeState
import NavTapeTestSupport
import Testing

/// Writes that no screen made: a coordinator's, a library's, SwiftUI's and an appearance proxy's.
@Suite struct AuthorTests {
  let app = ScriptedApp.withBackSwipe()
  let coordinator = "'module':'Shop','during':'route','site':'Coordinator.swift:12'"
  let swiftUI = "'module':'SwiftUI','origin':'system'"

  func set(hidden: Bool, _ writer: String, in other: ScriptedApp? = nil) {
    (other ?? app).add("bar.set", "'owner':'nav','hidden':\(hidden),'animated':true,\(writer)")
  }

  var madeFor: String? { app.state.entry(.hidden, of: BarID(.navigation, of: "nav"))?.write?.madeFor?.id }

  @Test func aWriteIsForTheScreenThatArrivesOrIsInFront() {
    set(hidden: true, coordinator)
    #expect(madeFor == "home")
    app.push("detail") { set(hidden: false, coordinator) }
    #expect(madeFor == "detail")
    app.on("detail", .viewDidAppear) { _ in set(hidden: true, coordinator) }
    app.pop(.cancelledSwipe)
    #expect(madeFor == "detail")
    app.present("sheet", .pageSheet)
    set(hidden: false, coordinator)
    #expect(madeFor == "detail")
  }

  @Test(arguments: ["'origin':'system'", "'origin':'appearance'"])
  func someWritesAreForNobody(writer: String) {
    app.push("detail") { set(hidden: true, writer) }
    #expect(madeFor == nil)
    app.pop()
    #expect(app.verdicts == [])
  }

  @Test(arguments: [-51, -50, 0, 50, 51])
  func aWriteBesideACallIsForItsDestination(delay: Int) {
    let call = "'method':'pushViewController','target':'nav','controller':'photo'"
    if delay <= 0 { set(hidden: true, coordinator) }
    app.screen("photo")
    if delay > 0 { app.add("navigation.call", call) }
    app.wait(Int64(abs(delay)))
    if delay > 0 { set(hidden: true, coordinator) } else { app.add("navigation.call", call) }
    #expect(madeFor == (abs(delay) <= 50 ? "photo" : "home"))
    app.push("photo")
    app.pop()
    #expect(app.verdicts == (abs(delay) <= 50 ? ["bar-not-restored Shop.route"] : []))
  }

  @Test func aCoordinatorIsBlamedOnceForEachScreen() {
    for id in ["photo", "map", "photo"] {
      app.push(id) { set(hidden: true, coordinator) }
      app.pop()
      app.rest()
      app.setBar(hidden: false, by: "home")
    }
    #expect(app.verdicts == ["bar-not-restored Shop.route", "bar-not-restored Shop.route"])
    #expect(app.findings.map(\.culprit.madeFor?.description) == ["Photo", "Map"])
    #expect(app.findings.map(\.count) == [2, 1])
    #expect(app.findings.allSatisfy { $0.fix.contains("Coordinator.swift:12") && $0.formerFingerprints.isEmpty })
  }

  @Test(arguments: [false, true])
  func aCoordinatorMustPutTheStatusBarBackToo(putsBack: Bool) {
    let app = ScriptedApp { $0.controllerBasedStatusBar = false }.launch()
    app.add("statusBar.set", "'hidden':true,\(coordinator)")
    app.screen("photo")
    app.add("navigation.call", "'method':'pushViewController','target':'nav','controller':'photo'")
    app.push("photo")
    app.wait()
    if putsBack { app.add("statusBar.set", "'hidden':false,\(coordinator)") }
    app.add("navigation.call", "'method':'popViewController','target':'nav'")
    app.pop()
    #expect(app.verdicts == (putsBack ? [] : ["status-bar-not-restored? Shop.route"]))
  }

  @Test func aCoordinatorStaysAnotherWriter() {
    app.on("detail", .viewWillAppear) { $0.setBar(hidden: true) }
    app.push("detail") { set(hidden: false, coordinator) }
    #expect(app.verdicts == ["bar-overridden Shop.route"])
  }

  @Test func aBaseClassIsSentToItsOwnSite() {
    app.on("home", .viewWillAppear) { $0.setBar(hidden: false) }
    app.on("cart", .viewWillDisappear) { _ in
      set(hidden: true, "'by':'cart','during':'viewWillDisappear','site':'BaseScreen.swift:31'")
    }
    app.push("cart")
    app.pop()
    #expect(app.findings.first?.fix.hasSuffix("in BaseScreen.swift:31 (run as Cart.viewWillDisappear).") == true)
  }

  @Test(arguments: [
    ("'module':'BarKit'", ["bar-overridden?[at-rest] BarKit"]), ("'module':'Shop'", []),
    ("'module':'UIKitCore','origin':'system'", []), ("'module':'BarKit','by':'home'", []),
    ("'module':'SwiftUI','origin':'system'", ["bar-overridden?[at-rest] SwiftUI"]),
  ])
  func anotherModuleMayNotReverseTheFrontScreenAtRest(writer: String, expected: [String]) {
    set(hidden: true, "'by':'home','module':'Shop'")
    app.wait()
    set(hidden: false, writer)
    #expect(app.verdicts == expected)
  }

  @Test func anotherModuleMayPrepareAMoveOrReverseAnotherScreen() {
    set(hidden: true, "'by':'home','module':'Shop'")
    app.screen("detail")
    set(hidden: false, "'module':'Router'")
    app.add("navigation.call", "'method':'pushViewController','target':'nav','controller':'detail'")
    app.push("detail")
    set(hidden: true, "'module':'BarKit'")
    #expect(app.verdicts == [])
  }

  @Test(arguments: [false, true])
  func whatRestsOnSwiftUIAloneIsAHint(appJoinsIn: Bool) {
    app.push("detail") {
      set(hidden: true, swiftUI)
      set(hidden: false, appJoinsIn ? coordinator : swiftUI)
    }
    #expect(app.verdicts == [appJoinsIn ? "bar-flicker Shop.route" : "bar-flicker? SwiftUI"])
    #expect(app.findings.map(\.formerFingerprints) == [[]])
  }

  @Test func aHostedViewCanLeaveTheBarHidden() {
    app.screen("host", "'kind':'hosting','name':'PhotoView'")
    app.push("host") { set(hidden: true, swiftUI) }
    app.pop()
    #expect(app.verdicts == ["bar-not-restored? SwiftUI"])
    #expect(app.findings.first?.summary == "Back on Home, the navigation bar is hidden, as PhotoView left it.")
  }

  @Test(arguments: [("15.5", ".navigationBarHidden(true)"), ("16.0", ".toolbar(.hidden, for: .navigationBar)")])
  func adviceForAHostedViewIsAModifier(os: String, code: String) {
    let app = ScriptedApp.withBackSwipe(os: os)
    app.on("host", .viewWillAppear) { $0.setBar(hidden: true) }
    app.screen("host", "'kind':'hosting'")
    app.push("host") { set(hidden: false, swiftUI, in: app) }
    #expect(app.verdicts == ["bar-overridden SwiftUI"])
    #expect(app.findings.map(\.code) == [code])
    #expect(app.findings.map(\.formerFingerprints.count) == [1])
  }

  @Test func adviceForAnAppearanceProxyIsTheProxy() throws {
    app.add("bar.set", "'owner':'nav','barTint':'#FF0000FF','origin':'appearance'")
    app.add("bar.seen", "'owner':'nav','atScrollEdge':true,'inferred':['atScrollEdge']")
    #expect(app.verdicts == ["bar-transparent-at-edge?"])
    let finding = try #require(app.findings.first)
    #expect(finding.code?.hasSuffix("UINavigationBar.appearance().scrollEdgeAppearance = appearance") == true)
    #expect(finding.guessedFields == ["atScrollEdge"])
  }
}
