import Foundation
import NavTapeEvents
import NavTapeState
import NavTapeTestSupport
import Testing

@testable import NavTapeDiagnosis

@Suite struct RuleRegistryTests {
  private let sources = Sandbox.projectRoot.appendingPathComponent("Sources").path

  @Test func eachFileOfRulesIsListedOnce() throws {
    let files = try FileManager.default.contentsOfDirectory(atPath: sources + "/NavTapeDiagnosis/Rules")
    #expect(files.filter { $0.hasSuffix(".swift") }.sorted() == allRules.map { "\($0).swift" }.sorted())
    #expect(Set(RuleEntry.all.map(\.name)).count == allRules.count)
  }

  /// Comments and examples in help may mention a rule, but no code may depend on its name or its type.
  @Test func noCodeOutsideARulesFileNamesIt() throws {
    let paths = try FileManager.default.subpathsOfDirectory(atPath: sources).filter { $0.hasSuffix(".swift") }
    var mentions: [String] = []
    for path in paths {
      let text = try String(contentsOfFile: sources + "/" + path, encoding: .utf8)
      let code = text.split(separator: "\n").filter { !$0.drop(while: \.isWhitespace).hasPrefix("//") }
      let literals = Set(code.flatMap { $0.utf8.split(separator: UInt8(ascii: "\"")) }.map { Substring($0) })
      let words = Set(code.flatMap { $0.split { !$0.isLetter } })
      for rule in allRules {
        let isNamed = literals.contains(rule.entry.name[...])
        let isUsed = !path.hasSuffix("/AllRules.swift") && words.contains("\(rule)"[...])
        if isNamed || isUsed { mentions.append("\(rule.entry.name) in \(path)") }
      }
    }
    let expected: [String] = allRules.map { "\($0.entry.name) in NavTapeDiagnosis/Rules/\($0).swift" }
    #expect(Set(mentions).symmetricDifference(expected) == [])
  }

  @Test func aFindingKeepsItsRuleCauseAndPropertyWhenStored() throws {
    let finding = Finding(StatusBarPreferenceIgnored.self, cause: .navigationBar, "").about(.hidden)
    let stored = try #require(Finding.unpacked(from: finding.packed()))
    #expect(stored.rule.name == "status-bar-preference-ignored")
    #expect(stored.cause(of: StatusBarPreferenceIgnored.self) == .navigationBar)
    #expect(stored.property == .statusBar(.hidden))
    #expect(stored.remedies == [.forwardStatusBarToChild])
  }

  @Test func aCauseBelongsToItsRule() {
    let finding = Finding(StatusBarSetterIgnored.self, cause: .plist, "")
    #expect(finding.cause(of: StatusBarPreferenceIgnored.self) == nil)
  }
}
