import NavTapeEvents
import NavTapeKit
import NavTapeText

/// Where an app's log lies, or will lie, on one of Apple's simulators.
struct SimulatorLog {
  var udid: String
  var simulatorName: String
  /// Each install gives the app a new folder.
  var path: String
}

extension InstalledApp {
  private typealias Simulator = (udid: String, name: String)

  /// One for each running simulator that has the app, or only for those with this name or UDID. Never empty.
  ///
  /// Each is asked by its UDID, since simctl takes `booted` to mean any one of several.
  func logsOnSimulators(named wanted: String?) throws -> [SimulatorLog] {
    let running = try Self.runningSimulators()
    guard !running.isEmpty else { throw CommandError("no simulator is running; start one") }
    let chosen = running.filter { wanted == nil || wanted == $0.name || wanted?.uppercased() == $0.udid }
    if let wanted, chosen.isEmpty {
      throw CommandError("no running simulator is called \(shellWord(wanted)); running: \(Self.names(running))")
    }
    var logs: [SimulatorLog] = []
    var failure: Xcrun.ToolError?
    for simulator in chosen {
      do {
        let container = try Xcrun.run("simctl", ["get_app_container", simulator.udid, bundleID, "data"]).trimmed
        guard container.hasPrefix("/") else { continue }
        let path = Files.join(container, Tape.pathInAppContainer)
        logs.append(SimulatorLog(udid: simulator.udid, simulatorName: simulator.name, path: path))
      } catch let error as Xcrun.ToolError {
        // One simulator that is shutting down must not hide the others.
        if !error.message.contains("No such file or directory") { failure = error }
      }
    }
    guard logs.isEmpty else { return logs }
    if let failure { throw failure }
    throw CommandError(
      "\(bundleID) is not installed on \(Self.names(chosen)); `xcrun simctl listapps \(chosen[0].udid)` lists the apps")
  }

  private static func runningSimulators() throws -> [Simulator] {
    let listing = try Xcrun.run("simctl", ["list", "devices", "--json"])
    guard let runtimes = try? JSONValue(parsing: listing)["devices"]?.object else {
      throw CommandError("simctl's list of simulators cannot be read")
    }
    let devices: [JSONValue] = runtimes.members.flatMap { $0.value.array ?? [] }
    return devices.compactMap { device -> Simulator? in
      guard device["state"]?.string == "Booted", let udid = device["udid"]?.string else { return nil }
      return (udid, device["name"]?.string ?? udid)
    }
  }

  private static func names(_ simulators: [Simulator]) -> String {
    simulators.map { shellWord($0.name) }.joined(separator: ", ")
  }
}
