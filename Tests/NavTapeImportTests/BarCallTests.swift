import NavTapeEvents
import NavTapeImport
import NavTapeText
import Testing

@Suite struct BarCallTests {
  @Test(arguments: [
    ("-[Home viewWillAppear:] setNavigationBarHidden:YES animated:NO", true, false),
    ("-[Home viewWillAppear:] [self.navigationController setNavigationBarHidden:NO animated:YES]", false, true),
    ("Home viewWillAppear(_:) setNavigationBarHidden(true, animated: true)", true, true),
    ("Home.viewWillAppear navigationController?.setNavigationBarHidden(false, animated: false)", false, false),
    ("<Home: 0x10> viewWillAppear(_:) setNavigationBarHidden(true, animated: false)", true, false),
    ("Home setNavigationBarHidden:1 animated:0", true, false),
    ("setNavigationBarHidden(true, animated: false)", true, false),
    ("setNavigationBarHidden(_:animated:) hidden=false animated=true", false, true),
    ("-[UINavigationController setNavigationBarHidden:animated:] YES YES", true, true),
    ("Home viewWillAppear isNavigationBarHidden = true", true, false),
    ("self.navigationController.navigationBarHidden = NO", false, false),
  ])
  func spellings(line: String, isHidden: Bool, isAnimated: Bool) throws {
    let imported = try Imported("Home viewWillAppear\n\(line)\nHome viewDidAppear")
    let writer = Writer(by: imported.ids(of: "Home").first, during: "viewWillAppear")
    #expect(
      imported.barRequests == [
        BarRequest(
          owner: imported.ids(of: "UINavigationController")[0], [.hidden(isHidden)], animated: isAnimated,
          writer: writer)
      ])
    #expect(imported.story == "=> Home")
  }

  @Test(arguments: [
    "isNavigationBarHidden: true", "isNavigationBarHidden == true",
    "[self.navigationController setNavigationBarHidden:YES animated:YES];", "-[Nav setNavigationBarHidden:animated:]",
  ])
  func readingsSourceCodeAndCallsWithNoValueAreNoRequests(line: String) throws {
    #expect(try Imported("Home viewWillAppear\n\(line)").barRequests.isEmpty)
  }

  @Test func theViewsOwnFlagIsAnotherProperty() throws {
    let imported = try Imported("Home viewWillAppear navigationBar.isHidden = true")
    #expect(imported.barRequests.map(\.settings) == [[BarSetting(.viewHidden, .flag(true))]])
  }

  @Test func eachStackHasItsOwnBar() throws {
    let imported = try Imported(script("A.wa:hide A.da A.wd:show B.wa:show B.da A.dd B.wd:hide A.wa:hide A.da B.dd"))
    #expect(imported.story == "present A B, dismiss B A => A")
    let stacks = imported.ids(of: "UINavigationController")
    try #require(stacks.count == 2)
    let (first, second) = (stacks[0], stacks[1])
    #expect(imported.barRequests.map(\.owner) == [first, first, second, second, first])
  }

  @Test func aCallFromViewDidLoadIsInsideThePush() throws {
    let imported = try Imported(script("A.wa A.da B.viewDidLoad:hide A.wd B.wa A.dd B.da"))
    let types = imported.events.map(\.payload.typeName).filter { $0 == "bar.set" || $0.hasPrefix("transition") }
    #expect(types == ["transition.begin", "bar.set", "transition.end"])
    #expect(imported.barRequests.map(\.writer) == [Writer(by: imported.ids(of: "B").first, during: "viewDidLoad")])
  }

  @Test func twoOfOneClassAreToldApartByTheCallback() throws {
    let imported = try Imported(script("A.wa A.da A+ A.wd:show A.wa:hide A.dd A.da"))
    #expect(imported.barRequests.map(\.writer.by) == imported.ids(of: "A"))
    #expect(imported.ids(of: "A").count == 2)
  }

  @Test func aCallAtRestIsNotBlamedOnTheLastCallback() throws {
    let imported = try Imported(
      "A viewDidAppear\nsetNavigationBarHidden(true, animated: true)\n-[A toggle:] setNavigationBarHidden:NO")
    #expect(
      imported.barRequests.map(\.writer) == [
        Writer(by: imported.ids(of: "A").first), Writer(by: imported.ids(of: "A").first, during: "toggle"),
      ])
  }

  @Test func unknownAnimationGetsTheHarmlessReading() throws {
    func animations(_ words: String) throws -> [Bool?] {
      let imported = try Imported(script(words).replacingAll(", animated: true", with: ""))
      #expect(imported.events.allSatisfy { $0.payload.type != .barSet || $0.inferred.covers("animated") })
      return imported.barRequests.dropFirst().map(\.animated)
    }
    #expect(try animations("A.wa:show A.da A.wd B.wa:hide A.dd B.da") == [true])
    #expect(try animations("A.wa:show A.da A.wd:hide B.wa:show A.dd B.da") == [false, false])
    #expect(try animations("A.wa:show A.da A.wd B.wa B.da A.dd B.wd A.wa:hide A.da B.dd") == [false])
  }
}
