import NavTapeEvents
import NavTapeRecorder
import NavTapeState
import Testing
import UIKit

@MainActor struct BarTests {
  @Test func everySetterIsLoggedOnce() throws {
    let recording = try record {
      let stack = UINavigationController(rootViewController: Home())
      let tabs = StandIn.launch(tabs: stack)
      let (bar, clear, opaque) = (stack.navigationBar, UINavigationBarAppearance(), UINavigationBarAppearance())
      clear.configureWithTransparentBackground()
      opaque.configureWithOpaqueBackground()
      bar.isHidden = true
      bar.isTranslucent = false
      bar.tintColor = UIColor(red: 1.2, green: 0.5, blue: -0.1, alpha: 0.5)
      bar.titleTextAttributes = [.foregroundColor: UIColor.blue]
      bar.setBackgroundImage(UIImage(), for: .default)
      bar.prefersLargeTitles = true
      bar.standardAppearance = opaque
      bar.scrollEdgeAppearance = clear
      bar.scrollEdgeAppearance = nil
      stack.isToolbarHidden = false
      stack.toolbar.barStyle = .black
      tabs.setTabBarHidden(true, animated: true)
      tabs.tabBar.isHidden = false
      tabs.tabBar.barTintColor = .red
      UINavigationBar().barTintColor = .red
      UIView().isHidden = true
      StandIn.wait()
    }
    #expect(
      recording.writes.map { "\($0.request.bar) " + $0.request.settings.map { "\($0.property)=\($0.value)" }.joined() }
        == [
          "navigation viewHidden=true", "navigation translucent=false", "navigation tint=#FF800080",
          "navigation titleColor=#0000FFFF", "navigation backgroundImage=image", "navigation largeTitles=true",
          "navigation standardBackground=#FFFFFFFF", "navigation scrollEdgeBackground=transparent",
          "navigation scrollEdgeBackground=not set", "toolbar hidden=false", "toolbar style=black", "tab hidden=true",
          "tab hidden=false", "tab barTint=#FF0000FF",
        ])
    #expect(recording.findings == [])
  }

  /// It fails for a new property until the recorder samples it.
  @Test func everyPropertyWithAGetterIsSeen() throws {
    let recording = try record {
      $0.includesTitles = true
    } _: {
      StandIn.launch(stack: Home())
    }
    var seen: Set<BarProperty> = []
    for case .barSeen(let observation) in recording.events.map(\.payload) {
      seen.formUnion(observation.settings.map(\.property))
    }
    #expect(Set(BarProperty.allCases).subtracting(seen) == [.tint])
  }

  @Test func aBarThatIsNotRestoredAfterACancelIsSeen() throws {
    let recording = try record {
      StandIn.restoresBarOnCancel = false
      StandIn.launch(
        stack: Scripted { screen, callback, animated in
          guard callback == "viewWillAppear" else { return }
          screen.navigationController?.setNavigationBarHidden(true, animated: animated)
        })
      StandIn.push(Detail())
      StandIn.front?.navigationController?.isNavigationBarHidden = false
      StandIn.swipeBack(cancelled: true)
    }
    #expect(recording.findings.contains("bar-wrong-after-cancel"))
  }

  @Test func guessesAreMarked() throws {
    let recording = try record {
      let (screen, pager, backdrop) = (Detail(), UIScrollView(frame: UIScreen.main.bounds), UIView())
      pager.contentSize = CGSize(width: 1200, height: 2000)
      pager.contentOffset.y = 300
      screen.view.addSubview(pager)
      screen.view.addSubview(UINavigationBar())
      screen.navigationItem.leftBarButtonItem = UIBarButtonItem(title: "Done")
      let bar = StandIn.launch(stack: Home()).navigationBar
      (backdrop.frame, backdrop.backgroundColor) = (CGRect(x: 0, y: -20, width: 393, height: 20), .blue)
      bar.addSubview(backdrop)
      bar.subviews[0].isHidden = true
      StandIn.push(screen)
    }
    for text in [
      #""customBackButton":true,"scrollsSideways":true,"standInBar":true,"inferred":["scrollsSideways","standInBar"]"#,
      ##""backgroundHidden":true,"statusBarBackdrop":"#0000FFFF","atScrollEdge":false"##,
      #""appearanceFrom":"bar","inferred":["backgroundHidden","statusBarBackdrop","atScrollEdge"]"#,
    ] {
      #expect(recording.json.contains(text))
    }
    #expect(recording.diagnosis.findings.allSatisfy { $0.severity == .hint })
    #expect(recording.findings.contains("bar-background-wrong"))
  }

  @Test func theItemsAppearanceBeatsTheBars() throws {
    let recording = try record {
      let screen = Detail()
      screen.navigationItem.standardAppearance = UINavigationBarAppearance()
      screen.navigationItem.standardAppearance?.backgroundColor = .red
      StandIn.launch(stack: Home())
      StandIn.push(screen)
      StandIn.tapBack()
    }
    let seen = recording.events.compactMap { event -> String? in
      guard case .barSeen(let seen) = event.payload else { return nil }
      return seen.settings.first { $0.property == .standardBackground }
        .map { "\($0.value) \(seen.appearanceFrom?.rawValue ?? "")" }
    }
    #expect(seen == ["default bar", "#FF0000FF item", "default bar"])
    #expect(recording.diagnosis.findings.allSatisfy { $0.severity == .hint })
  }

  @Test(arguments: [false, true]) func titlesOnlyWhenTheAppOptsIn(optsIn: Bool) throws {
    let recording = try record {
      $0.includesTitles = optsIn
    } _: {
      let screen = Home()
      screen.title = "Secret title"
      screen.navigationItem.rightBarButtonItem = UIBarButtonItem(title: "Secret button")
      StandIn.launch(stack: screen)
    }
    #expect(recording.json.contains(#""title":"Secret title""#) == optsIn)
    #expect(recording.json.contains(#""buttons":["Secret button"]"#) == optsIn)
    #expect(recording.json.contains("Secret") == optsIn)
  }

  @Test func theBackSwipesDelegate() throws {
    let recording = try record {
      let stack = StandIn.launch(stack: Home())
      let recognizer = try #require(stack.interactivePopGestureRecognizer)
      recognizer.delegate = nil
      UIScrollView().panGestureRecognizer.require(toFail: recognizer)
      StandIn.wait()
      StandIn.swipeBack()
    }
    #expect(recording.json.contains(#""delegate":"system","winsOverScrolling":false"#))
    #expect(recording.json.contains(#""delegate":"none""#))
    #expect(recording.findings == ["pop-gesture-on-root"])
  }

  @Test func rotationAndDarkMode() throws {
    let recording = try record {
      StandIn.launch(stack: Home()).navigationBar.standardAppearance.configureWithOpaqueBackground()
      StandIn.rotate(to: .landscapeLeft)
      StandIn.changeAppearance(to: .dark)
    }
    let environment = recording.diagnosis.state.defaultScene.environment
    #expect(environment.orientation == .landscape && environment.appearance == .dark)
    #expect(environment.screen == Size(width: 852, height: 393))
    #expect(recording.json.contains(##""standardBackground":"#000000FF""##))
  }

  // MARK: The status bar

  @Test(arguments: CallbackOrder.allCases) func aHealthyAppsPreferencesAreNeverStale(order: CallbackOrder) throws {
    let recording = try record {
      order.apply()
      let root = Themed()
      StandIn.launch(root: ForwardingNavigation(rootViewController: root))
      StandIn.push(Detail())
      StandIn.push(Themed())
      StandIn.swipeBack(cancelled: true)
      StandIn.tapBack()
      StandIn.present(Themed().styled(.fullScreen))
      StandIn.dismiss()
      StandIn.tapBack()
      root.style = .darkContent
      root.setNeedsStatusBarAppearanceUpdate()
      StandIn.wait()
      root.setNeedsStatusBarAppearanceUpdate()
      root.style = .lightContent
      StandIn.wait()
    }
    #expect(recording.findings == [])
    #expect(recording.json.contains(#""childForStyle":"top""#))
    #expect(
      recording.events.compactMap(\.payload.type).filter { $0 != .statusBarSeen }.suffix(2) == [
        .controller, .statusBarUpdate,
      ])
  }

  @Test func aPreferenceThatChangesWithNoUpdateIsStale() throws {
    let recording = try record {
      let root = Themed()
      StandIn.launch(root: root)
      StandIn.wait(5)
      StandIn.after(0.1) { root.style = .darkContent }
      StandIn.wait(2)
    }
    #expect(recording.findings == ["status-bar-stale"])
  }

  @Test(arguments: [true, false]) func appWideSetters(controllersDecide: Bool) throws {
    let recording = try record(info: ["UIViewControllerBasedStatusBarAppearance": controllersDecide]) {
      StandIn.launch(root: Home())
      UIApplication.shared.statusBarStyle = .lightContent
      StandIn.wait()
    }
    #expect(recording.count(of: .statusBarSet) == 1)
    #expect(recording.findings == (controllersDecide ? ["status-bar-setter-ignored"] : []))
  }

  @Test func aGetterThatIsSwizzledLaterIsNoticed() throws {
    let selector = NSSelectorFromString("prefersStatusBarHidden")
    let method = try #require(class_getInstanceMethod(UIViewController.self, selector))
    let original = method_getImplementation(method)
    defer { method_setImplementation(method, original) }
    let recording = try record {
      StandIn.launch(root: Home())
      method_setImplementation(method, imp_implementationWithBlock { (_: AnyObject) in true })
      StandIn.wait()
    }
    #expect(recording.json.components(separatedBy: #""statusBarHidden":"#).dropFirst().map { $0.prefix(4) } == ["true"])
  }
}
