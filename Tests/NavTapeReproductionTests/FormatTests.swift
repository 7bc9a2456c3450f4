import Foundation
import NavTapeEvents
import NavTapeTestSupport
import NavTapeText
import Testing

@testable import NavTapeReproduction

struct FormatTests {
  private let fixture = Sandbox.projectRoot.appendingPathComponent("Tests/NavTapeCLITests/Fixtures/scenario-1.json")

  @Test func version1ReadsAndWritesUnchanged() throws {
    let text = try String(contentsOf: fixture, encoding: .utf8)
    #expect(try Scenario(text: text).json == JSONValue(parsing: text))
    #expect(try Scenario(text: "\u{FEFF}" + text.replacingAll("\n", with: "\r\n")) == Scenario(text: text))
  }

  @Test(arguments: 0..<30)
  func whatItWritesItReads(seed: Int) throws {
    let scenario = Scenario(seed: seed)
    #expect(try Scenario(text: scenario.json.prettyText) == scenario)
  }

  @Test(arguments: [
    (#""scenario": 1"#, #""scenario": 2"#, 2, "this is scenario format 2"),
    (#""scenario": 1,"#, "", 1, "this is not a scenario"),
    (#""root": "Stack""#, #""root": "Stak""#, 3, #"has no screen "Stak""#),
    (#""kind": "navigation""#, #""kind": "nav""#, 5, "must be one of plain, navigation"),
    (#"["A"]"#, #"["Stack"]"#, 3, "Stack is in use already"),
    (#""B": {}"#, #""A": {}"#, 8, #""A" is given twice"#),
    (#""B": {}"#, #""B": {"tilte": "x"}"#, 8, #"has no key "tilte""#),
    ("viewWillAppear", "viewWilAppear", 6, #""viewWilAppear" never runs"#),
    ("navigationBar.hidden", "navBar.hidden", 7, "must be a property such as"),
    (#""to": true"#, #""to": "yes""#, 7, #""to" must be true or false, not "yes""#),
    (#""to": true"#, #""to": true, "onlyIn": [9]"#, 7, "a step from 0, the launch, to 2"),
    (#"{"push": "B"}"#, #"{"psuh": "B"}"#, 11, "step 1 must be an object with one of the keys"),
    (#"{"push": "B"}"#, #"{"wait": 1e300}"#, 11, "from 0 to 86400 seconds"),
    (#"{"push": "B"}"#, #"{"push": "A"}"#, 11, "step 1 cannot be played: A is in use already"),
    (#"{"pop": true}"#, #"{"dismiss": true}"#, 12, "step 2 cannot be played: nothing is presented"),
    (#"{"pop": true}"#, #"{"pop": true},"#, 13, "expected a JSON value"),
  ])
  func anErrorGivesLineAndCause(old: String, new: String, line: Int, cause: String) throws {
    let text = """
      {
        "scenario": 1,
        "root": "Stack",
        "screens": {
          "Stack": {"kind": "navigation", "children": ["A"]},
          "A": {"title": "a \\" ] }", "on": {"viewWillAppear": [
            {"set": "navigationBar.hidden", "to": true}]}},
          "B": {}
        },
        "steps": [
          {"push": "B"},
          {"pop": true}
        ]
      }
      """
    _ = try Scenario(text: text)
    let failure = thrown(ScenarioError.self) { try Scenario(text: text.replacingAll(old, with: new)) }
    let error = try #require(failure)
    #expect(error.line == line && error.cause.includes(cause), "\(error)")
  }

  @Test func damageGivesAnErrorOrAScenario() throws {
    let whole = Array(try Data(contentsOf: fixture))
    var random = SeededRandom(seed: 1)
    var errors = 0
    for _ in 0..<300 {
      var bytes = whole
      let start = random.number(0..<bytes.count - 30)
      bytes.removeSubrange(start..<start + random.number(1..<30))
      do { _ = try Scenario(parsing: bytes[...]) } catch let error as ScenarioError {
        #expect(error.line != nil)
        errors += 1
      }
    }
    #expect(errors > 200)
  }
}
