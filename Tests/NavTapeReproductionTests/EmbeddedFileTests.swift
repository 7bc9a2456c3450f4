import NavTapeTestSupport
import Testing

@testable import NavTapeExport

@Suite struct EmbeddedFileTests {
  @Test func theGeneratedFilesAreUpToDate() async throws {
    let outcome = try await Sandbox().run([Sandbox.projectRoot.path + "/Scripts/embed", "--check"])
    #expect(outcome.status == 0, "\(outcome.errors)")
  }

  @Test func aValueThatHoldsASlotStaysText() {
    #expect("<{{a}}>{{b}} {{c}}".fillingSlots(with: ["a": "{{b}}", "b": "2"]) == "<{{b}}>2 {{c}}")
  }
}
