import NavTapeDiagnosis
import NavTapeEvents
import NavTapeState
import NavTapeTestSupport
import Testing

/// The status bar's rules. Each has a case that fires and near misses.
@Suite struct StatusBarRuleTests {
  func single(_ getters: String = "", os: String = "16.4", _ adjust: (inout RecordingHeader) -> Void = { _ in })
    -> ScriptedApp
  {
    let app = ScriptedApp(os: os, adjust)
    app.screen("home", getters)
    return app.launch("home")
  }

  @Test(arguments: [
    (true, "16.4", ["status-bar-setter-ignored[plist] Home"]), (false, "26.1", []),
    (false, "27.0", ["status-bar-setter-ignored[sdk] Home"]),
  ])
  func theSettersWorkOnlyWithTheKeyOffAndAnOldSDK(controllersDecide: Bool, version: String, expected: [String]) {
    let app = single(os: version) { ($0.controllerBasedStatusBar, $0.sdk) = (controllersDecide, version) }
    app.add("statusBar.set", "'hidden':true,'by':'home'")
    #expect(app.verdicts == expected)
  }

  @Test func aSetterIsHarmlessWhenTheControllerFollows() {
    let app = single()
    app.add("statusBar.set", "'hidden':false,'by':'home'")
    app.add("statusBar.set", "'style':'lightContent','by':'home'")
    app.wait(200)
    app.add("controller", "'id':'home','statusBarStyle':'lightContent'")
    app.add("statusBar.update")
    #expect(app.verdicts == [])
  }

  @Test(arguments: [(700, ["status-bar-stale Home.darken"]), (300, [])])
  func aChangeNeedsAnUpdateSoon(delay: Int, expected: [String]) {
    let app = single()
    app.add("controller", "'id':'home','statusBarStyle':'lightContent','by':'home','during':'darken'")
    app.wait(Int64(delay))
    app.add("statusBar.update")
    #expect(app.verdicts == expected)
  }

  @Test func aCoverOverAnInactiveAppIsFine() {
    let app = single("'statusBarStyle':'lightContent'")
    app.screen("cover")
    app.add("environment", "'active':false")
    app.add("window", "'id':'privacy','root':'cover','level':10")
    #expect(app.verdicts == [])
    app.add("environment", "'active':true")
    #expect(app.verdicts == ["status-bar-preference-ignored[window] Cover"])
  }

  @Test func whatWasSeenUnderACardSheetLeavesWithIt() {
    let app = single("'statusBarStyle':'darkContent'")
    app.present("sheet", .pageSheet)
    app.add("statusBar.seen", "'style':'lightContent'")
    app.dismiss()
    #expect(app.status(.style) == "darkContent from home")
  }

  @Test func aRemovedChildLeavesTheStatusBarStale() {
    let app = single("'childForHidden':'top'")
    app.screen("player", "'statusBarHidden':true")
    app.add(.children(controller: "home", children: ["player"], selected: "player"))
    app.add("statusBar.update")
    app.add(.children(controller: "home", children: [], selected: nil))
    #expect(app.verdicts == ["status-bar-stale Home"])
    #expect(app.status(.hidden) == "hidden from player")
  }

  @Test(arguments: [("viewWillAppear", "status-bar-not-restored"), ("pickTheme", "status-bar-not-restored?")])
  func anAppWideStyleOutlivesItsScreen(method: String, rule: String) {
    let app = ScriptedApp { $0.controllerBasedStatusBar = false }.launch()
    app.push("night") { app.add("statusBar.set", "'style':'lightContent','by':'night','during':'\(method)'") }
    app.pop()
    #expect(app.verdicts == ["\(rule) Night.\(method)"])
  }

  @Test(arguments: [false, true])
  func aBlackBarOutlivesItsScreenUnlessUndone(isUndone: Bool) {
    let app = ScriptedApp().launch()
    app.on("night", .viewWillAppear) { $0.setBar(.style, .text("black")) }
    if isUndone { app.on("night", .viewWillDisappear) { $0.setBar(.style, .text("default")) } }
    app.push("night")
    app.pop()
    #expect(app.verdicts == (isUndone ? [] : ["status-bar-not-restored Night.viewWillAppear"]))
  }

  @Test(arguments: [
    ("plist", ""), ("window", " Toast"), ("modal", " Home"), ("navigation-bar", " UINavigationController"),
    ("container", " Home"),
  ])
  func theCauseIsTheFirstHopThatLostThePreference(cause: String, asked: String) {
    let app = ScriptedApp { $0.controllerBasedStatusBar = cause != "plist" }
    app.screen("dark", "'statusBarStyle':'lightContent'")
    app.stack("nav", cause == "navigation-bar" ? ["dark"] : [])
    app.launch(cause == "navigation-bar" ? "nav" : cause == "modal" || cause == "container" ? "home" : "dark")
    if cause == "modal" { app.present("dark", .overFullScreen) }
    if cause == "container" { app.add(.children(controller: "home", children: ["dark"], selected: "dark")) }
    if cause == "window" {
      app.screen("toast")
      app.add("window", "'id':'hud','root':'toast','level':10,'frame':[0,0,390,844]")
    }
    #expect(app.verdicts == ["status-bar-preference-ignored[\(cause)]\(asked)"])
  }

  @Test(arguments: [(true, "[window] Toast"), (false, "[unexplained] Home")])
  func anObservationCanShowThatAPreferenceFails(hasHiddenWindow: Bool, verdict: String) {
    let app = single("'statusBarStyle':'lightContent'")
    app.screen("toast")
    if hasHiddenWindow { app.add("window", "'id':'hud','root':'toast','hidden':true,'frame':[0,0,390,844]") }
    app.add("statusBar.seen", "'style':'darkContent'")
    #expect(app.verdicts == ["status-bar-preference-ignored\(verdict)"])
  }

  @Test(arguments: [
    ("'statusBarStyle':'lightContent'", PresentationStyle.pageSheet), ("'statusBarHidden':true", .popover),
    ("'statusBarStyle':'darkContent'", .overFullScreen), ("'statusBarHidden':false", .overFullScreen),
    ("'statusBarStyle':'lightContent','capturesStatusBar':true", .custom),
    ("'statusBarHidden':true,'system':true", .custom),
  ])
  func preferencesThatDoNotMatterAreQuiet(getters: String, style: PresentationStyle) {
    let app = single()
    app.screen("modal", getters)
    app.present("modal", style)
    #expect(app.verdicts == [])
  }

  @Test(arguments: [("darkContent", []), ("lightContent", ["model-disagrees?[statusBar.style]"])])
  func theDefaultStyleMayBeSeenAsItsColour(seen: String, expected: [String]) {
    let app = single()
    app.add("statusBar.seen", "'style':'\(seen)'")
    #expect(app.verdicts == expected)
  }
}
