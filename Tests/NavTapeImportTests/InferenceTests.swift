import NavTapeEvents
import NavTapeImport
import NavTapeText
import Testing

@Suite struct InferenceTests {
  static let launch = "A+ A.wa A.da "
  static let pushB = launch + "B+ A.wd B.wa A.dd B.da "
  static let presentB = launch + "B+ A.wd B.wa B.da A.dd "

  static let orderTellsTheTransitionCases: [(String, String)] = [
    ("\(pushB)B.wd A.wa B.dd A.da B-", "push A B, pop B A => A"),
    ("\(launch)A.wd B+ B.wa A.dd B.da", "push A B => A B"),
    ("\(launch)S.wa S.da S.wd B+ A.wd B.wa S.dd A.dd B.da", "present A S, dismiss S A, push A B => A B"),
    ("\(pushB)S.wa S.da S.wd B.wd A.wa S.dd B.dd A.da", "push A B, present B S, dismiss S B, pop B A => A"),
    ("\(pushB)B.wd A.wa A.wd A.dd B.wa B.da", "push A B, pop B A cancelled => A B"),
    ("\(pushB)B.wd A.wa B.wa A.wd B.da A.dd", "push A B, pop B A cancelled => A B"),
    ("\(launch)B+ A.wd B.wa B.wd B.dd A.wa A.da", "push A B cancelled => A"),
    ("\(pushB)C+ B.wd C.wa B.dd C.da B- C.wd A.wa C.dd A.da C-", "push A B, push B C, pop C A => A"),
    ("\(presentB)B.wd A.wa A.da B.dd", "present A B, dismiss B A => A"),
    ("\(presentB)C+ B.wd C.wa B.dd C.da", "present A B, push B C => A B C"),
    ("\(presentB)C+ B.wd C.wa B.dd C.da C.wd A.wa A.da C.dd", "present A B, push B C, dismiss C A => A"),
    ("\(presentB)C+ B.wd C.wa C.da B.dd C.wd A.wa A.da C.dd", "present A B, present B C, dismiss B A => A"),
    ("\(launch)B+ B.wa B.da B.wd B.dd", "present A B, dismiss B A => A"),
    ("\(launch)B+ B.wa B.da B.wd B.wa B.da", "present A B, dismiss B A cancelled => A B"),
    ("\(launch)B.wa B.da B.wd B.dd C.wa C.da", "present A B, dismiss B A, present A C => A C"),
    ("\(launch)B+ B.wa A.wd A.dd B.da A.wa B.wd B.dd A.da", "tab A B, tab B A => A"),
    ("\(pushB)C+ C.wa B.wd B.dd C.da B.wa C.wd C.dd B.da", "push A B, tab B C, tab C B => A B"),
    ("\(launch)B.wa A.wd A.dd B.da C+ B.wd C.wa B.dd C.da", "tab A B, push B C => B C"),
  ]

  @Test(arguments: orderTellsTheTransitionCases)
  func orderTellsTheTransition(words: String, story: String) throws {
    #expect(try Imported(script(words)).story == story)
  }

  static let pastesAreIncompleteCases: [(String, String)] = [
    // Starting mid-run.
    ("B.wd A.wa B.dd A.da", "push B A => B A"),
    ("B.wd A.wa B.dd A.da B-", "pop B A => A"),
    ("B.wd A.wa A.da B.dd B-", "dismiss B A => A"),
    ("B.wd A.wa A.wd A.dd B.wa B.da", "pop B A cancelled => A B"),
    ("B+ B.wa B.da B.wd A.wa B.dd A.da B-", "pop B A => A"),
    ("B+ B.wa B.da B.wd A.wa A.da B.dd B-", "dismiss B A => A"),
    ("A.dd B.da B.wd A.wa B.dd A.da", "push A B, pop B A => A"),
    // A transition left out.
    ("\(launch)B.wd A.wa B.dd A.da", "pop B A => A"),
    ("\(launch)B.wd A.wa A.da B.dd", "dismiss B A => A"),
    ("\(pushB)B+ A.wd B.wa A.dd B.da", "push A B, push A B => A B"),
    ("\(launch)C+ B.wd C.wa B.dd C.da", "push B C => A B C"),
    ("\(pushB)\(launch)C+ A.wd C.wa C.da A.dd", "push A B, present A C => A C"),
    // Lines twice.
    ("A.wa A.wa A.da A.da A.wd A.wd B.wa B.wa A.dd A.dd B.da B.da", "push A B => A B"),
    ("\(launch)A.wd B.wa A.wd B.wa A.dd B.da A.dd B.da", "push A B => A B"),
    // Callbacks that the app does not log.
    ("A.wa A.wd B.wa B.wd C.wa C.wd B.wa", "push A B, push B C, pop C B => A B"),
    ("A.da A.dd B.da B.dd A.da C.da A.dd", "push A B, pop B A, present A C => A C"),
    ("A.da B.da C.da B.da A.da", "push A B, push B C, pop C B, pop B A => A"),
    ("A.wa A.da B.wa B.da A.wa A.da", "push A B, pop B A => A"),
    ("A.wa A.da B.wa A.wd B.da A.wa B.wd A.da", "tab A B, tab B A => A"),
    ("\(launch)B+ B.wa B.da B.wd A.wa B.dd A.da", "push A B, pop B A => A"),
    ("\(launch)B+ B.wa B.da B.wd A.wa A.da B.dd", "present A B, dismiss B A => A"),
    ("\(launch)A.wd B.wa B.da B.wd A.wa A.da B.dd", "push A B, dismiss B A => A"),
    ("\(launch)A.wd A.dd A.wa A.da", "=> A"),
    ("\(launch)A.wd A.dd B+ B.wa B.da B.wd B.dd A.wa A.da", "push A B, pop B A => A"),
    // Two of one class.
    ("\(launch)A+ A.wd A.wa A.dd A.da", "push A A => A A"),
    ("\(launch)A+ A.wd A.wa A.dd A.da A.wd A.wa A.dd A.da A-", "push A A, pop A A => A"),
    ("\(launch)A+ A.wd A.wa A.da A.dd A.wd A.wa A.da A.dd", "present A A, dismiss A A => A"),
    ("\(launch)A+ A.wd A.wa A.dd A.da A.wd A.wa A.wd A.dd A.wa A.da", "push A A, pop A A cancelled => A A"),
    ("\(pushB)A+ B.wd A.wa B.dd A.da", "push A B, push B A => A B A"),
    // Containers, children and the keyboard.
    ("MyNavigationController.wa A.wa MyNavigationController.da A.da A.wd B.wa A.dd B.da", "push A B => A B"),
    ("Shell.wa A.wa A.da Shell.da B+ A.wd B.wa A.dd B.da", "push A B => A B"),
    ("\(launch)A.wd B.wa Kid.wa A.dd Kid.da B.da B.wd Kid.wd A.wa Kid.dd B.dd A.da", "push A B, pop B A => A"),
    ("\(launch)2000 Kid+ Kid.wa Kid.da 2000 Kid.wd Kid.dd", "=> A"),
    ("\(launch)2000 B+ B.wa 500 B.da", "present A B => A B"),
    ("\(launch)UIInputWindowController.wa UIInputWindowController.da", "=> A"),
    ("\(presentB)A-", "present A B => B"),
    // Cut inside a transition.
    ("\(launch)B+ A.wd B.wa", "push A B running => A"),
    ("\(pushB)B.wd A.wa A.wd", "push A B, pop B A running => A B"),
  ]

  @Test(arguments: pastesAreIncompleteCases)
  func pastesAreIncomplete(words: String, story: String) throws {
    #expect(try Imported(script(words)).story == story)
  }

  @Test func aTransitionSpansItsCallbacks() throws {
    let imported = try Imported(
      script(Self.launch + "1000 B+ A.wd B.wa 500 A.dd B.da 900 B.wd A.wa 700 A.wd A.dd B.wa B.da"))
    let marks = imported.events.filter { $0.payload.typeName.hasPrefix("transition.") }
    #expect(marks.map(\.payload.typeName) == ["begin", "end", "begin", "release", "end"].map { "transition.\($0)" })
    #expect(marks.map(\.line) == [5, 8, 9, 11, 14])
    #expect(marks.map(\.t.description) == ["1.004s", "1.507s", "2.408s", "3.110s", "3.113s"])
    #expect(marks.allSatisfy { $0.inferred == .everything })
    #expect(imported.begins.map(\.interactive) == [false, true])
    #expect(imported.screens(atLine: 7) == ["A"])
    #expect(imported.screens(atLine: 8) == ["A", "B"])
  }

  @Test func durationTellsAnimationAndSwipe() throws {
    let imported = try Imported(script(Self.launch + "900 B+ A.wd B.wa 5 A.dd B.da 900 B.wd A.wa 2000 B.dd A.da"))
    #expect(imported.begins.map(\.animated) == [false, true])
    #expect(imported.begins.map(\.interactive) == [false, true])
    #expect(try Imported(script(Self.pushB)).begins.map(\.animated) == [true])
  }

  @Test func aPresenterWithCallbacksIsCoveredFully() throws {
    #expect(try Imported(script(Self.presentB + "C.wa C.da")).begins.map(\.style) == [.fullScreen, .pageSheet])
  }

  @Test func aLongLogKeepsFewIDs() throws {
    let rounds = (0..<500).map { "A.wd B.wa A.dd B.da B.wd A.wa B.dd A.da".replacingAll("B", with: "B0x\($0)") }
    let log = script(Self.launch + rounds.joined(separator: " ")).split(separator: "\n").map {
      $0.hasPrefix("B") ? "<B: " + $0.dropFirst().replacingAll(" ", with: "f> ") : String($0)
    }
    let replay = try Imported(log.joined(separator: "\n")).replay
    #expect(replay.transitions.count == 1000 && replay.faults.isEmpty)
    #expect(replay.mostLiveIDs == 3)
  }

  @Test func screensThatLeftLongAgoAreForgotten() throws {
    let rounds = (0..<1000).map { "A.wd B\($0).wa A.dd B\($0).da B\($0).wd A.wa B\($0).dd A.da " }
    let replay = try Imported(script(Self.launch + rounds.joined())).replay
    #expect(replay.transitions.count == 2000 && replay.faults.isEmpty)
    #expect(replay.mostLiveIDs < 300)
  }

  @Test func aLogThatNeverGoesBackKeepsTheTreeSmall() throws {
    let replay = try Imported(script(Self.launch + String(repeating: "A+ A.wd A.wa A.da A.dd ", count: 700))).replay
    #expect(replay.transitions.count == 700 && replay.faults.isEmpty)
    #expect(replay.mostLiveIDs < Limits.treeDepth)
  }
}
