import Foundation
import NavTapeTestSupport
import Testing

/// The scripts of `make test-simulator`, as far as they go without a Mac.
struct SelfTestScriptTests {
  private let scripts = Sandbox.projectRoot.path + "/Scripts/Simulator"

  @Test func theRecorderAnswersItsProbeOnTheStandIn() async throws {
    let sandbox = try Sandbox()
    _ = try await sandbox.run([recorderHost, "probe", "navtape.sqlite"])
    let table = try await sandbox.shell(#"'\#(scripts)/ask-log' "$NAVTAPE" > Pad.tsv && '\#(scripts)/report' Pad.tsv"#)
    let verdicts = table.output.split(separator: "\n").filter { $0.hasPrefix("  ") }.map { $0.split(separator: " ")[0] }
    // The last two are about SwiftUI, which this app does not use.
    #expect(verdicts == ["agrees", "agrees", "agrees", "agrees", "DIFFERS", "open"], "\(table)")
    #expect(table.output.hasPrefix("\nPad\n") && table.output.hasSuffix("4 agree with navtape, 1 differ, 1 are open\n"))
  }

  @Test(arguments: [("", ["26A", "26B"]), ("18.5", ["18A", "18B"]), ("17.0", [])] as [(String, [String])])
  func itBootsAnIPhoneAndAnIPadOfOneVersion(ios: String, booted: [String]) async throws {
    let sandbox = try Sandbox()
    let rest = "00000-0000-0000-0000-000000000000"
    let list = ["26.2", "9.3", "18.5"].map { version in
      let major = (version.prefix { $0 != "." } + "0").prefix(2)
      return
        "-- iOS \(version) --\n    iPhone 16 (\(major)A\(rest)) (Shutdown)\n    iPad (A16) (\(major)B\(rest)) (Shutdown)"
    }
    try sandbox.write("devices.txt", "== Devices ==\n" + list.joined(separator: "\n") + "\n")
    try sandbox.write(
      "bin/xcrun",
      """
      #!/bin/sh
      case "$2" in list) cat '\(sandbox.path("devices.txt"))' ;; bootstatus) echo "$3" >> '\(sandbox.path("booted"))' ;; esac
      """)
    for tool in ["xcodegen", "xcodebuild", "sleep"] { try sandbox.write("bin/" + tool, "#!/bin/sh\n") }
    let outcome = try await sandbox.shell(
      #"touch booted; chmod +x bin/*; PATH=$PWD/bin:$PATH IOS=\#(ios) RESULTS=$PWD/out '\#(scripts)/run' "$NAVTAPE""#)
    #expect(try sandbox.read("booted").split(separator: "\n").map { String($0.prefix(3)) } == booted)
    #expect(outcome.status == 1, "no app ran, so the test must fail")
    #expect(outcome.errors.contains("These versions are installed: 9.3 18.5 26.2") == booted.isEmpty)
  }
}
