import Foundation
import NavTapeTestSupport
import Testing

@Suite struct LibraryExampleTests {
  @Test func theManualShowsTheCodeThatIsCompiled() throws {
    func read(_ path: String) throws -> String {
      try String(contentsOf: Sandbox.projectRoot.appendingPathComponent(path), encoding: .utf8)
    }
    #expect(
      try read("docs/library.md").contains("```swift\n" + read("Tests/NavTapeKitTests/LibraryExample.swift") + "```"))
  }

  @Test func theExampleDoesTheMainJob() throws {
    let sandbox = try Sandbox()
    let log = try sandbox.write("run.jsonl", ScriptedApp.flickering().text)
    let lines = try reportBugs(in: log, keptIn: sandbox.path("log.sqlite"), to: sandbox.folder.path)
    #expect(lines.map { $0.prefix { $0 != ":" } } == ["bar-flicker on Home > Detail"])
    #expect(sandbox.exists("F1/README.md") && sandbox.exists("F1/events.jsonl"))
  }
}
