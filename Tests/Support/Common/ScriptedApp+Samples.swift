import NavTapeEvents

extension ScriptedApp {
  /// `detail` hides the bar as it leaves, and `home` shows it again: a flicker in the swipe back.
  package static func flickering(id: String? = "run") -> ScriptedApp {
    let app = ScriptedApp(id: id).launch()
    app.on("home", .viewWillAppear) { $0.setBar(hidden: false) }
    app.on("detail", .viewWillDisappear) { $0.setBar(hidden: true) }
    app.screen("detail", "'title':'Secret plans'")
    app.push("detail")
    app.rest(label: "on detail")
    app.pop(.swipe)
    app.rest(label: "back")
    return app
  }

  /// A user who wanders through tabs, stacks and modals. Unless `isHealthy`, the screens get up to everything.
  package static func wandering(seed: Int, moves: Int, isHealthy: Bool = false, id: String? = "run") -> ScriptedApp {
    var random = SeededRandom(seed: seed)
    let app = ScriptedApp(id: id, os: random.pick(["12.4", "16.4", "18.0", "26.0"])) {
      $0.controllerBasedStatusBar = isHealthy || random.chance(0.8)
    }
    var nav = "left"
    let kinds = ["list", "photo", "form", "reader"]
    for kind in kinds + ["first", "second"] {
      let hides = kind == "photo" || kind == "reader"
      app.on(kind, .viewWillAppear) { $0.setBar(hidden: hides, owner: nav) }
    }
    if !isHealthy {
      app.on("form", .viewWillDisappear) { $0.setBar(hidden: true, owner: nav) }
      app.on("photo", .viewWillDisappear) { $0.setBar(hidden: false, owner: nav) }
      app.on("reader", .willShow) { $0.setBar(.titleColor, .text("#FF0000FF"), owner: nav) }
      app.on("list", .viewWillAppear) { $0.setBar(hidden: false, animated: false, owner: nav) }
    }
    app.stack("left", ["first"])
    app.stack("right", ["second"])
    app.tabs("tabs", ["left", "right"])
    app.launch("tabs")
    for stack in ["left", "right"] { app.add("popGesture", "'navigation':'\(stack)','delegate':'custom'") }
    for move in 0..<moves {
      let depth = app.stacks[nav]?.count ?? 0
      switch random.number(0..<10) {
      case 0:
        nav = nav == "left" ? "right" : "left"
        app.select(nav)
      case 1:
        app.present("modal#\(move)", random.pick([.fullScreen, .pageSheet, .overFullScreen]))
        app.dismiss()
      case 2..<6 where depth > 1, _ where depth > 5:
        app.pop(random.pick([.button, .swipe, .cancelledSwipe]), on: nav)
      default: app.push("\(random.pick(kinds))#\(move)", on: nav)
      }
      if !isHealthy && random.chance(0.5) { app.meddle(in: nav, &random) }
    }
    app.rest()
    return app
  }

  private func meddle(in nav: String, _ random: inout SeededRandom) {
    let (top, any) = (stacks[nav]?.last ?? "", random.pick(stacks[nav] ?? []))
    let (flag, style) = (random.chance(0.5), random.pick(["default", "lightContent", "darkContent"]))
    wait(Int64(random.number(0..<700)))
    switch random.number(0..<15) {
    case 0: setBar(hidden: flag, owner: nav, by: any)
    case 1: setBar(.barTint, .text(flag ? "#0000FFFF" : "#00FF00FF"), owner: nav, by: top)
    case 2:
      add("bar.seen", "'owner':'\(nav)','hidden':\(flag),'atScrollEdge':true,'item':'\(any)','frame':[0,47,390,44]")
    case 3: add("controller", "'id':'\(top)','statusBarStyle':'\(style)','statusBarHidden':\(flag),'by':'\(top)'")
    case 4: add(.statusBarUpdate(writer(top)))
    case 5: add("statusBar.set", "'style':'\(style)','by':'\(top)','during':'viewDidAppear'")
    case 6: add("statusBar.seen", "'style':'\(style)','frame':[0,0,390,47]")
    case 7: add("environment", "'appearance':'\(flag ? "dark" : "light")'")
    case 8: add("controller", "'id':'\(top)','standInBar':\(flag),'scrollsSideways':\(!flag),'hidesBottomBar':true")
    case 9: add("bar.seen", "'bar':'tab','owner':'tabs','hidden':\(flag)")
    case 10: add("popGesture", "'navigation':'\(nav)','delegate':'\(flag ? "system" : "custom")'")
    case 11: add(.swipe(navigation: nav, recognizer: .edge))
    case 12: add(.warning(message: "Unbalanced calls to begin/end appearance transitions for <Photo: 0x1>."))
    case 13: setBar(.viewHidden, .flag(flag), owner: nav, by: top)
    default: add(.mark(label: "m\(events.count)"))
    }
  }

  /// Events of every type on a handful of ids, in no sensible order.
  package static func chaos(seed: Int, count: Int) -> ScriptedApp {
    var random = SeededRandom(seed: seed)
    let app = ScriptedApp()
    for _ in 0..<count {
      let (a, b, c) = ("c\(random.number(0..<6))", "c\(random.number(0..<6))", "c\(random.number(0..<6))")
      let (name, flag) = ("t\(random.number(0..<4))", random.chance(0.5))
      let callback = random.pick(Callback.allCases).rawValue
      app.wait(Int64(random.number(-300..<1500)))
      switch random.number(0..<16) {
      case 0, 1: app.add("controller", "'id':'\(a)','class':'K\(a)','kind':'\(random.pick(ControllerKind.allCases))'")
      case 2:
        app.add("controller", "'id':'\(a)','childForStyle':'\(b)','childForHidden':'top','statusBarHidden':\(flag)")
      case 3: app.add("children", "'controller':'\(a)','children':['\(b)','\(c)'],'selected':'\(flag ? b : a)'")
      case 4: app.add("window", "'id':'w\(flag)','root':'\(a)','key':true,'scene':'s\(random.number(0..<2))'")
      case 5: app.add("lifecycle", "'controller':'\(a)','callback':'\(callback)'")
      case 6, 7:
        app.add(
          "transition.begin",
          "'id':'\(name)','kind':'\(random.pick(TransitionKind.allCases))','container':'\(a)','from':'\(b)','to':'\(c)',"
            + "'animated':true,'interactive':\(flag),'style':'\(random.pick(PresentationStyle.allCases))'")
      case 8, 9, 10: app.add("transition.end", "'id':'\(name)','cancelled':\(random.chance(0.2))")
      case 11: app.add(flag ? "transition.grab" : "transition.release", "'id':'\(name)','cancelled':true")
      case 12, 13: app.add("bar.set", "'owner':'\(a)','hidden':\(flag),'by':'\(b)','during':'\(callback)'")
      case 14:
        app.add("bar.seen", "'bar':'\(random.pick(BarKind.allCases))','owner':'\(a)','hidden':\(flag),'item':'\(b)'")
      default: app.add(flag ? "dropped" : "statusBar.update")
      }
    }
    return app
  }
}
