import NavTapeDiagnosis
import NavTapeEvents
import NavTapeState
import NavTapeTestSupport
import Testing

/// The rules that judge the bars at rest. Each has a case that fires and near misses.
@Suite struct BarRuleTests {
  let app = ScriptedApp.withBackSwipe()
  let red = PropertyValue.text("#FF0000FF")

  @Test(arguments: [
    (600, "", ["bar-background-wrong[stand-in]"]), (400, "", []),
    (600, ",'inferred':['standInBar']", ["bar-background-wrong?[stand-in]"]),
  ])
  func aStandInBarMustGoWithinHalfASecond(lasting: Int, guess: String, expected: [String]) {
    app.push("photo") { app.add("controller", "'id':'home','standInBar':true\(guess)") }
    app.pop()
    app.rest(Int64(lasting))
    app.add("controller", "'id':'home','standInBar':false")
    #expect(app.verdicts == expected)
  }

  @Test(arguments: [false, true])
  func aBackgroundThatReturnsNeedsAWrite(isWritten: Bool) {
    app.setBar(.backgroundHidden, .flag(true), by: "home")
    if isWritten { app.setBar(.backgroundHidden, .flag(false), by: "home") }
    app.add("bar.seen", "'owner':'nav','backgroundHidden':false")
    #expect(app.verdicts == (isWritten ? [] : ["bar-background-wrong[reset]"]))
  }

  @Test(arguments: [false, true])
  func aColourSetInASwipeOutlivesItsCancel(isSetAgain: Bool) {
    app.on("home", .willShow) { $0.setBar(.tint, .text("#000000FF")) }
    app.on("detail", isSetAgain ? .viewWillAppear : .willShow) { [red] in $0.setBar(.tint, red) }
    app.push("detail")
    app.pop(.cancelledSwipe)
    #expect(app.verdicts == (isSetAgain ? [] : ["bar-wrong-after-cancel Home.willShow"]))
  }

  @Test func aBarSeenLostAfterACancelIsJudgedAtOnce() {
    app.on("home", .viewWillAppear) { $0.setBar(hidden: true) }
    app.push("detail")
    app.pop(.cancelledSwipe)
    app.add("bar.seen", "'owner':'nav','hidden':true")
    #expect(app.findings.map(\.rule.name) == ["bar-wrong-after-cancel"])
    #expect(app.findings.first?.culprit.className == "Home")
  }

  @Test func whatFollowsACancelIsNotItsFault() {
    app.push("detail")
    app.pop(.cancelledSwipe)
    app.setBar(hidden: true, by: "detail")
    app.add("bar.seen", "'owner':'nav','tint':'#007AFFFF'")
    #expect(app.verdicts == [])
  }

  @Test func aScreenThatUndoesItsOwnChangeOnACancelIsToldSo() {
    app.on("detail", .viewWillAppear) { $0.setBar(hidden: false) }
    app.push("detail")
    app.setBar(hidden: true, by: "detail")
    app.pop(.cancelledSwipe)
    #expect(app.verdicts == ["bar-wrong-after-cancel Detail.viewWillAppear"])
    #expect(app.findings.map { $0.fix.hasPrefix("In Detail.viewWillAppear") && $0.code == nil } == [true])
  }

  @Test func aFrameOfASwipeSaysNothingOfTheBarAtRest() {
    app.push("detail")
    for _ in 0..<2 {
      app.pop(.cancelledSwipe) { app.add("bar.seen", "'owner':'nav','alpha':0.5") }
      app.rest()
    }
    app.add("bar.seen", "'owner':'nav','alpha':1")
    #expect(app.verdicts == [])
    app.pop(.cancelledSwipe) { app.add("bar.seen", "'owner':'nav','alpha':0.5") }
    app.add("bar.seen", "'owner':'nav','alpha':0.5")
    #expect(app.verdicts == ["bar-wrong-after-cancel"])
  }

  @Test(arguments: ["split", "plain"])
  func aSplitViewsOtherColumnIsNotCovered(kind: String) {
    let app = ScriptedApp()
    app.stack("nav", ["detail"])
    app.screen("menu")
    app.screen("frame", "'kind':'\(kind)'")
    app.add(.children(controller: "frame", children: ["menu", "nav"], selected: "nav"))
    app.launch("frame")
    app.setBar(hidden: true, by: "menu")
    #expect(app.verdicts == (kind == "split" ? [] : ["bar-written-off-screen Menu.update"]))
  }

  @Test func aWriteTellsWhatTheDefaultReallyWas() {
    app.push("detail")
    app.on("detail", .viewWillAppear) { $0.setBar(.tint, .text("#007AFFFF")) }
    app.pop(.cancelledSwipe) { app.add("bar.set", "'owner':'nav','tint':'#FF0000FF','was':{'tint':'#007AFFFF'}") }
    #expect(app.verdicts == [])
  }

  @Test func coveredAndGoneScreensMustNotWrite() {
    app.push("middle")
    app.push("top")
    app.setBar(.tint, red, by: "middle")
    app.setBar(hidden: true, by: "home")
    app.pop()
    app.setBar(hidden: false, by: "top")
    #expect(
      app.verdicts == [
        "bar-written-off-screen? Middle.update", "bar-written-off-screen Home.update",
        "bar-written-off-screen Top.update",
      ])
  }

  @Test func theFrontScreenItsChildrenAndScreensToComeMayWrite() {
    app.push("detail")
    app.screen("child")
    app.screen("next")
    app.add(.children(controller: "detail", children: ["child"], selected: nil))
    for (index, writer) in ["detail", "child", "next", "nav"].enumerated() {
      app.setBar(hidden: index % 2 == 0, by: writer)
    }
    app.setBar(hidden: false, by: "home")
    #expect(app.verdicts == [])
  }

  @Test func aGuessedWriterGivesOnlyAHint() {
    app.push("detail")
    app.add("bar.set", "'owner':'nav','hidden':true,'by':'home','inferred':['by']")
    #expect(app.verdicts == ["bar-written-off-screen? Home"])
    #expect(app.findings.map(\.guessedFields) == [["by"]])
  }

  @Test(arguments: [
    (BarProperty.hidden, "bar-not-restored"), (.viewHidden, "bar-not-restored"), (.barTint, "bar-not-restored?"),
  ])
  func aGoneScreensWriteIsNotRestored(property: BarProperty, rule: String) {
    app.push("detail")
    app.setBar(property, property == .barTint ? red : .flag(true), by: "detail")
    app.pop()
    #expect(app.verdicts == ["\(rule) Detail.update"])
  }

  @Test(arguments: ["asks", "hidesOnSwipe", "movesOn"])
  func aDifferenceThatIsWantedOrBriefIsFine(excuse: String) {
    if excuse == "asks" { app.on("home", .viewWillAppear) { $0.setBar(hidden: true) } }
    if excuse == "hidesOnSwipe" { app.setBar(.hidesOnSwipe, .flag(true), by: "home") }
    app.push("detail")
    app.setBar(hidden: true, by: "detail")
    app.pop()
    app.wait(300)
    if excuse == "movesOn" { app.setBar(hidden: false, by: "home") }
    #expect(app.verdicts == [])
  }

  @Test func aHintDoesNotDropAProblem() {
    app.on("detail", .viewWillAppear) { $0.setBar(hidden: true, animated: false) }
    app.push("detail")
    app.pop()
    #expect(app.verdicts == ["bar-jump? Detail.viewWillAppear", "bar-not-restored Detail.viewWillAppear"])
  }

  @Test func nobodySeesTheColourOfAHiddenBar() {
    app.setBar(hidden: true, by: "home")
    app.push("detail")
    app.setBar(.barTint, red, by: "home")
    app.pop(.cancelledSwipe) { app.setBar(.titleColor, red, by: "home") }
    app.rest()
    app.setBar(.standardBackground, red, by: "detail")
    app.pop()
    app.add("bar.seen", "'owner':'nav','barTint':'#00FF00FF'")
    #expect(app.verdicts == [])
  }

  @Test(arguments: [
    ("none", "No cancelled swipe"), ("bars", "The cancelled swipe did not"),
    ("barless", "A swipe was cancelled between"),
  ])
  func adviceOnAWrongItemFitsWhatCameBefore(swipe: String, advice: String) {
    app.setBar(hidden: swipe == "barless", by: "home")
    app.push("detail")
    if swipe != "none" { app.pop(.cancelledSwipe) }
    app.push("form") { app.setBar(hidden: false, by: "form") }
    app.add("bar.seen", "'owner':'nav','item':'home'")
    #expect(app.verdicts == ["bar-items-out-of-step"])
    #expect(app.findings.first?.fix.hasPrefix(advice) == true)
  }

  @Test func coloursAreNotComparedAcrossDarkMode() {
    app.push("detail")
    app.setBar(.barTint, red, by: "detail")
    app.add("environment", "'appearance':'dark'")
    app.pop()
    #expect(app.verdicts == [])
  }

  @Test(arguments: [
    ("15.0", "'barTint':'#FF0000FF'", ["bar-transparent-at-edge Home"]),
    ("18.2", "'standardBackground':'#FF0000FF'", ["bar-transparent-at-edge? Home"]),
    ("14.8", "'barTint':'#FF0000FF'", []), ("26.0", "'barTint':'#FF0000FF'", []),
    ("16.4", "'barTint':'#FF0000FF','scrollEdgeBackground':'default'", []),
    ("16.4", "'barTint':'#FF0000FF','hidden':true", []),
  ])
  func aTintIsLostAtTheScrollEdge(os: String, settings: String, expected: [String]) {
    let app = ScriptedApp.withBackSwipe(os: os)
    app.add("bar.set", "'owner':'nav','by':'home',\(settings)")
    for _ in 0..<2 { app.add("bar.seen", "'owner':'nav','atScrollEdge':true") }
    #expect(app.verdicts == expected)
    #expect(app.findings.allSatisfy { $0.count == 1 })
  }

  @Test(arguments: [true, false])
  func anItemCountsOnlyIfSeenAfterTheMove(isSeenAfter: Bool) {
    app.add("bar.seen", "'owner':'nav','item':'home'")
    app.push("detail")
    if isSeenAfter { app.add("bar.seen", "'owner':'nav','item':'home'") }
    #expect(app.verdicts == (isSeenAfter ? ["bar-items-out-of-step"] : []))
  }

  @Test(arguments: ["lost", "stillPushed", "alwaysHidden"])
  func theTabBarIsLostOnlyIfItWasThereAndShouldBeBack(story: String) {
    let app = ScriptedApp()
    app.stack("nav", ["home"])
    app.tabs("tabs", ["nav", "more"])
    app.launch("tabs")
    if story == "alwaysHidden" { app.add("bar.seen", "'bar':'tab','owner':'tabs','hidden':true") }
    app.push("list")
    for id in ["one", "two"] {
      app.screen(id, "'hidesBottomBar':true")
      app.push(id)
    }
    app.pop(depth: story == "stillPushed" ? 1 : 3)
    app.add("bar.seen", "'bar':'tab','owner':'tabs','hidden':true")
    #expect(app.verdicts.filter { !$0.hasPrefix("model-disagrees") } == (story == "lost" ? ["tab-bar-lost"] : []))
  }

  @Test func aSwipeOnTheRootAndTheFreezeAfterItAreOneFinding() {
    app.add(.swipe(navigation: "nav", recognizer: .edge))
    app.screen("detail")
    app.begin(.push, "nav", from: "home", to: "detail")
    app.rest(6000)
    #expect(app.verdicts == ["pop-gesture-on-root"])
  }

  @Test func otherSwipesAreFine() {
    app.add(.swipe(navigation: "nav", recognizer: .hideBars))
    app.push("detail")
    app.add(.swipe(navigation: "nav", recognizer: .content))
    #expect(app.verdicts == [])
  }

  @Test(arguments: [
    ("'delegate':'system'", true), ("'delegate':'none'", false), ("'delegate':'system','enabled':false", false),
  ])
  func theSystemsDelegateBlocksTheSwipe(gesture: String, isBlocked: Bool) {
    app.add("popGesture", "'navigation':'nav',\(gesture)")
    app.screen("form", "'customBackButton':true")
    app.push("form")
    app.push("photo")
    app.setBar(hidden: true, by: "photo")
    #expect(
      app.verdicts
        == (isBlocked ? ["pop-gesture-blocked?[custom-back] Form", "pop-gesture-blocked?[hidden-bar] Photo"] : []))
  }

  @Test(arguments: [false, true])
  func aPagerSwallowsTheSwipeUnlessThatWins(wins: Bool) {
    app.add("controller", "'id':'home','scrollsSideways':true")
    app.add("popGesture", "'navigation':'nav','winsOverScrolling':\(wins)")
    app.screen("pager", "'scrollsSideways':true")
    app.push("pager")
    #expect(app.verdicts == (wins ? [] : ["pop-gesture-scroll-conflict? Pager"]))
  }

  @Test(arguments: [false, true])
  func anObservationThatNoCallExplainsIsAHint(hidesOnSwipe: Bool) {
    app.setBar(.hidesOnSwipe, .flag(hidesOnSwipe), by: "home")
    app.add("bar.seen", "'owner':'nav','hidden':true")
    #expect(app.verdicts == (hidesOnSwipe ? [] : ["model-disagrees?[navigationBar.hidden]"]))
  }
}
