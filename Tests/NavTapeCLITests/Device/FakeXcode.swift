import Foundation
import NavTapeEvents
import NavTapeTestSupport
import NavTapeText

/// A sandbox with an `xcrun` that answers for the simulators in `simulators/` and the phones in `devices.json`.
struct FakeXcode {
  static let bundleID = "com.example.Shop"
  static let uuid = "5A1C0000-1111-2222-3333-444455556666"

  private static let script = #"""
    #!/bin/bash
    here=$(dirname "$0")/..
    echo "$*" >> "$here/calls"
    refuse() { printf '%s\n' "${@:2}" >&2; exit "$1"; }
    [ -z "${ONLY_COMMAND_LINE_TOOLS:-}" ] ||
      refuse 72 "xcrun: error: unable to find utility \"$1\", not a developer tool or in PATH"
    case "$*" in
    "simctl list devices --json")
      printf '{"devices": {"com.apple.CoreSimulator.SimRuntime.iOS-17-5": [], "com.apple.CoreSimulator.SimRuntime.iOS-18-2": ['
      for simulator in "$here"/simulators/*/; do
        [ ! -f "$simulator/name" ] ||
          printf '{"udid": "%s", "state": "Booted", "name": "%s"},' "$(basename "$simulator")" "$(cat "$simulator/name")"
      done
      echo '{"udid": "OFF", "state": "Shutdown", "name": "Spare"}]}}' ;;
    "simctl get_app_container "*" data")
      [ -d "$here/simulators/$3" ] || refuse 148 "Invalid device: $3"
      [ ! -f "$here/simulators/$3/stuck" ] || refuse 149 "Unable to lookup in current state: Shutting Down"
      [ "$4" = com.example.Shop ] && [ -f "$here/simulators/$3/container" ] || refuse 2 \
        "An error was encountered processing the command (domain=NSPOSIXErrorDomain, code=2):" "No such file or directory"
      cat "$here/simulators/$3/container" ;;
    "devicectl list devices --json-output "*) cp "$here/devices.json" "$5" ;;
    "devicectl device copy from --device "*" --domain-type appDataContainer --domain-identifier com.example.Shop --source "*)
      [ -d "$here/phones/$6" ] || refuse 1 "ERROR: The specified device was not found. (Name: $6)"
      cp -R "$here/phones/$6/${12}" "${14}" || exit 1
      # The first copies are torn, as by a write at the same time.
      if [ "$(grep -c 'device copy' "$here/calls")" -le "${TORN_COPIES:-0}" ]; then
        cat "$here/calls" > "${14}/navtape.sqlite"
      fi ;;
    "dwarfdump --uuid "*) sed "s|\$| $3|" "$3" ;;
    "atos -o "*" -arch arm64 -fullPath -l 0x100000000 "*)
      for address in "${@:9}"; do grep "^$address " "$here/symbols" | cut -d ' ' -f 2- | grep . || echo "$address"; done ;;
    *) refuse 64 "unexpected: $*" ;;
    esac
    """#

  let sandbox: Sandbox

  init() throws {
    sandbox = try Sandbox()
    try FileManager.default.setAttributes(
      [.posixPermissions: 0o755], ofItemAtPath: sandbox.write("bin/xcrun", Self.script))
    try sandbox.write("tmp/.keep", "")
  }

  var environment: [String: String] {
    ["PATH": sandbox.path("bin") + ":/usr/bin:/bin", "TMPDIR": sandbox.path("tmp")]
  }

  @discardableResult
  func navtape(_ arguments: String..., with extra: [String: String] = [:]) async throws -> Sandbox.Outcome {
    try await sandbox.run([Sandbox.binary] + arguments, environment: environment.merging(extra) { $1 })
  }

  func json(_ outcome: Sandbox.Outcome) throws -> JSONValue { try JSONValue(parsing: outcome.output) }

  func boot(_ udid: String, named name: String) throws { try sandbox.write("simulators/\(udid)/name", name) }

  /// Makes `folder` the app's data container on a simulator, and boots that.
  func install(in folder: String, on udid: String = "A1", named name: String = "iPhone 16") throws {
    try sandbox.write("simulators/\(udid)/container", sandbox.path(folder) + "\n")
    try boot(udid, named: name)
  }

  /// Adds events to the log in a data container, as the app would.
  func record(_ events: String, in folder: String) async throws {
    try sandbox.write("\(folder)/Library/Caches/navtape/.keep", "")
    let outcome = try await sandbox.navtape(
      "ingest", "-", "--db", "\(folder)/Library/Caches/navtape/navtape.sqlite", input: events)
    guard outcome.status == 0 else { throw CocoaError(.fileWriteUnknown, userInfo: ["errors": outcome.errors]) }
  }

  static func launch(_ id: String, hour: Int = 9, header: String = "") -> String {
    """
    {"type":"recording","format":1,"id":"\(id)","start":"2026-03-02T\(String(hour).zeroPadded(to: 2)):00:00Z",\
    "source":"recorded","app":"\(bundleID)","os":"18.2","sdk":"18.1"\(header)}
    {"type":"controller","id":"home","class":"Home"}
    {"type":"controller","id":"nav","class":"UINavigationController","kind":"navigation"}
    {"type":"children","controller":"nav","children":["home"]}
    {"type":"window","id":"main","root":"nav","key":true}

    """
  }

  /// A push in which the bar is hidden and shown again.
  static let flicker = """
    {"t":1,"type":"controller","id":"detail","class":"Detail"}
    {"type":"transition.begin","id":"t1","kind":"push","container":"nav","from":"home","to":"detail","animated":true}
    {"type":"lifecycle","controller":"home","callback":"viewWillDisappear"}
    {"type":"bar.set","owner":"nav","hidden":true,"animated":true,"by":"home","during":"viewWillDisappear",\
    "site":"$s4Shop4HomeC17viewWillDisappearyySbF","frames":[\(frame(0x101)),\(frame(0x201)),\(frame(0x301))]}
    {"type":"bar.set","owner":"nav","hidden":false,"animated":true,"by":"detail","during":"viewWillAppear",\
    "frames":[\(frame(0x901)),\(frame(0x401))]}
    {"t":1.5,"type":"transition.end","id":"t1","cancelled":false}

    """

  private static func frame(_ offset: Int) -> String { #"{"image":"Shop","uuid":"\#(uuid)","offset":\#(offset)}"# }
}
