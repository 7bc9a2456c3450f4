import NavTapeEvents
import NavTapeImport
import NavTapeText
import Testing

@Suite struct MessageTests {
  @Test(arguments: [
    ("-[Inbox viewWillAppear:]", "Inbox"),
    ("7-->-[Inbox(Tracking) viewWillAppear:] [Line 40] entering the list", "Inbox"),
    ("-[BaseViewController viewWillAppear:] InboxViewController", "InboxViewController"),
    ("-[BaseViewController viewWillAppear:] <Inbox: 0x7f10>", "Inbox"),
    ("-[Inbox viewWillAppear:] navigationController = <UINavigationController: 0x7f10>", "Inbox"),
    ("Inbox viewWillAppear parent: Optional(<Post.Shell: 0x7f10>)", "Inbox"),
    ("Inbox viewWillAppear <UIView: 0x7f10>", "Inbox"),
    ("Root.swift viewWillAppear self = <Inbox: 0x7f10>", "Inbox"), ("viewWillAppear target: <Inbox: 0x7f10>", "Inbox"),
    ("Inbox viewWillAppear(_:)", "Inbox"), ("Inbox.viewWillAppear(animated: true)", "Inbox"),
    ("Post.Inbox - viewWillAppear() called", "Post.Inbox"), ("<Post.Inbox: 0x7f10> viewWillAppear", "Post.Inbox"),
    ("Optional(<Post.Box<Swift.Int>: 0x7f10>) : viewWillAppear:", "Post.Box<Swift.Int>"),
    ("<_TtC4Post5Inbox: 0x7f10> viewWillAppear", "Post.Inbox"),
    ("UIHostingController<Inbox> viewWillAppear", "UIHostingController<Inbox>"),
    ("[Inbox] viewWillAppear", "Inbox"), ("[Lifecycle] Inbox: viewWillAppear", "Inbox"),
    ("Inbox ------viewWillAppear------", "Inbox"), ("12: Inbox invoke viewWillAppear", "Inbox"),
    ("🟢 Inbox ➡️ viewWillAppear", "Inbox"), ("3️⃣Inbox viewWillAppear", "Inbox"), ("⑤InboxVC viewWillAppear", "InboxVC"),
    ("Inbox.swift 61 viewWillAppear", "Inbox"), ("/Users/me/My App/Inbox.swift:61 viewWillAppear(_:)", "Inbox"),
    ("[Post/Inbox+Tracking.swift:61] viewWillAppear(_:)", "Inbox"),
    ("BaseScreen.swift 61 viewWillAppear InboxScreen", "InboxScreen"),
    ("viewWillAppear: Inbox", "Inbox"), ("viewWillAppear - first", "first"), ("viewWillAppear in InboxVC", "InboxVC"),
    ("First Screen: viewWillAppear", "First Screen"), ("View Controller B viewWillAppear", "View Controller B"),
    ("VC 2 ViewWillAppear", "VC 2"), ("A Class === viewwillappear", "A"),
    ("1stViewController's viewWillAppear() is called", "1stViewController"),
    ("Inbox view will appear", "Inbox"), ("InboxView will appear", "InboxView"), ("Inbox willAppear", "Inbox"),
    ("Inbox_viewWillAppear", "Inbox"), ("Inbox track_viewWillAppear", "Inbox"), ("InboxviewWillAppear", "Inbox"),
    ("第一个VC viewWillAppear", "第一个VC"), ("首页：viewWillAppear 视图即将出现", "首页"),
    ("InboxVCのviewWillAppearが呼ばれました", "InboxVC"), ("첫번째 뷰 viewWillAppear 호출됨", "첫번째 뷰"),
    ("Main: viewWillAppear", "Main"), ("[Info] viewWillAppear Inbox", "Inbox"),
    ("viewWillAppear", "UnnamedScreen"), ("2. viewWillAppear(_:)", "UnnamedScreen"),
    ("视图即将出现 viewWillAppear", "UnnamedScreen"),
    ("// Inbox viewWillAppear", "Inbox"), ("* `Inbox viewWillAppear`", "Inbox"), ("\"Inbox viewWillAppear\"", "Inbox"),
    ("Inbox viewWillAppear   ← it is called again", "Inbox"),
    ("Post 2.0 测试[71:1a2b] viewWillAppear Inbox", "Inbox"),
  ])
  func theScreenIsNamedWithoutDecoration(line: String, name: String) throws {
    let imported = try Imported(line)
    #expect(imported.replay.screens == [name])
    #expect(imported.events.contains { if case .lifecycle(_, .viewWillAppear, _) = $0.payload { true } else { false } })
  }

  @Test(arguments: [
    "keyboardWillAppear", "Keyboard will appear", "Banner webViewDidLoad", "Inbox viewWillAppearance", "Cache deinit",
    "Inbox viewWillLayoutSubviews", "__27-[Inbox viewDidAppear:]_block_invoke", "[super viewWillAppear:animated];",
    "4   Post   0x0000000102f4 -[Inbox viewDidAppear:] + 52", "print(\"Inbox viewDidAppear\")",
    "viewDidLoad -> viewWillAppear -> viewDidAppear", "navtape: recording to the console",
    "2025-11-05 08:00:01.000 Post[71:88] Skipping the refresh because this is not the first viewWillAppear",
  ])
  func otherMentionsAreIgnored(line: String) throws {
    let imported = try Imported("Home viewDidAppear\n\(line)")
    #expect(imported.ignored.map(\.line) == [2])
  }

  @Test func aNumberIsPartOfANameOnlyWhereItComesBack() throws {
    let steps = [
      "viewWillAppear", "viewDidAppear", "viewWillDisappear", "viewWillAppear", "viewDidDisappear", "viewDidAppear",
    ]
    let labelled = zip([1, 1, 1, 2, 1, 2], steps).map { "Chapter  \($0) \($1)" }
    #expect(try Imported(labelled.joined(separator: "\n")).replay.screens == ["Chapter 1", "Chapter 2"])
    let counted = zip(1..., steps).map { "Chapter \($0) \($1)" }
    #expect(try Imported(counted.joined(separator: "\n")).replay.screens == ["Chapter", "Chapter"])
  }

  @Test(arguments: [("isMovingFromParent", "pop B A => A"), ("isMovingFromParent: false", "push B A => B A")])
  func aScreenMaySayThatItIsClosing(words: String, story: String) throws {
    #expect(try Imported("B viewWillDisappear \(words)\n" + script("A.wa B.dd A.da")).story == story)
  }

  @Test func aTitleThatNamesACallbackIsNoLogLine() throws {
    let imported = try Imported("Letter viewDidAppear problem\n" + script("A.wa A.da"))
    #expect(imported.story == "=> A" && imported.ignored.map(\.line) == [1])
  }

  @Test func repeatedMessagesKeepWhatDiffers() throws {
    let log = [
      "1001: A viewDidAppear", "1002: A viewDidAppear", "<B1001: 0x10> viewDidAppear", "<B1002: 0x10> viewDidAppear",
    ]
    #expect(try Imported(log.joined(separator: "\n")).replay.screens == ["A", "B1001", "B1002"])
  }

  @Test func addressesTellInstancesApart() throws {
    let log = script("A.wa A.da A.wd B.wa A.dd B.da B.wd C.wa B.dd C.da C.wd A.wa C.dd A.da")
    let named = ["A", "B", "C"].reduce(log) { $0.replacingAll("\($1) ", with: "<Page: 0x7f\($1)0> ") }
    #expect(try Imported(named).story == "push Page Page, push Page Page, pop Page Page => Page")
  }

  @Test func printAndNSLogMayInterleave() throws {
    let imported = try Imported(
      """
      A viewDidAppear2025-11-05 08:00:01.000 Post[71:88] fetched
      A viewWillDis2025-11-05 08:00:02.000 Post[71:88] B viewDidLoad
      appear
      B viewWillAppear
      A viewDidDisappear
      B viewDidAppear
      """)
    #expect(imported.story == "push A B => A B")
    #expect(imported.events.count { $0.payload.type == .lifecycle } == 6)
  }

  @Test func aTransparentModalStaysUnderAFullScreenOne() throws {
    let words = "A.wa A.da B.wa B.da C+ A.wd C.wa C.da A.dd"
    #expect(try Imported(script(words)).story == "present A B, present B C => A B C")
    #expect(try Imported(script(words + " C.wd A.wa A.da C.dd")).replay.screens == ["A", "B"])
  }

  @Test func aScreensHelpersAreNoScreens() throws {
    #expect(try Imported(script("A.wa HomePresenter.wa A.da HomeViewModel.da")).story == "=> A")
  }
}
