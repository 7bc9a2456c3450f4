import NavTapeEvents
import NavTapeKit
import NavTapeStore
import NavTapeText

/// The recorder's log inside an installed app.
struct AppLog {
  private static let mostCopies: Int = 6

  let bundleID: String

  init(bundleID: String, _ invocation: Invocation) throws {
    guard !bundleID.isEmpty, !bundleID.hasPrefix("-"), !bundleID.contains("/") else {
      throw invocation.misuse("\"\(bundleID)\" is not a bundle id, such as com.example.Shop")
    }
    self.bundleID = bundleID
  }

  /// The log need not exist yet. Each install gives the app a new folder.
  func pathOnSimulator() throws -> String {
    do {
      let container = try Xcrun.run("simctl", ["get_app_container", "booted", bundleID, "data"]).trimmed
      guard container.hasPrefix("/") else { throw TapeError("\(bundleID) has no data container on the simulator") }
      return Files.join(container, EventLog.pathInAppContainer)
    } catch let refusal as Xcrun.Refusal {
      if refusal.message.includes("No devices are booted") { throw TapeError("no simulator is running; start one") }
      guard refusal.message.includes("No such file or directory") else { throw refusal }
      throw TapeError(
        "\(bundleID) is not installed on the running simulator; `xcrun simctl listapps booted` lists the apps")
    }
  }

  /// Through SQLite, so that the copy is whole even while the app writes. Returns the copy's path.
  func copyFromSimulator(into folder: String) throws -> String {
    let path = try pathOnSimulator()
    guard Files.kind(of: path) != nil else { throw noLog }
    let copy = Files.join(folder, "copy.sqlite")
    try EventLog(reading: path).copy(to: copy)
    return copy
  }

  /// A phone gives only plain copies, which a write can tear. So it is copied until two in a row are the same. The
  /// whole folder comes, since a killed app leaves a journal that SQLite needs.
  func copy(fromPhone name: String?, into folder: String) throws -> String {
    let phone = try name ?? Self.onlyPhone(scratch: folder)
    let parts = EventLog.pathInAppContainer.split(separator: "/")
    var previous: [[UInt8]]?
    for attempt in 1...Self.mostCopies {
      let destination = Files.join(folder, "copy\(attempt)")
      do {
        try Xcrun.run(
          "devicectl",
          [
            "device", "copy", "from", "--device", phone, "--domain-type", "appDataContainer", "--domain-identifier",
            bundleID, "--source", parts.dropLast().joined(separator: "/"), "--destination", destination,
          ])
      } catch let refusal as Xcrun.Refusal {
        throw TapeError(
          "\(refusal)\nThe phone must be unlocked, and hold a debug build that has called NavTape.start().")
      }
      let files = Files.kind(of: destination) == .folder ? try Files.files(under: destination) : []
      guard let log = files.first(where: { $0.split(separator: "/").last == parts.last }) else { throw noLog }
      let contents = try files.map(Files.read)
      if contents == previous { return log }
      previous = contents
    }
    throw TapeError(
      "\(bundleID) wrote to its log during each of \(Self.mostCopies) copies; leave the app alone, and try again")
  }

  private var noLog: TapeError {
    TapeError("\(bundleID) has no log; call NavTape.start() in a debug build, and run the app")
  }

  private static func onlyPhone(scratch folder: String) throws -> String {
    let listing = Files.join(folder, "devices.json")
    try Xcrun.run("devicectl", ["list", "devices", "--json-output", listing])
    guard let devices = try? JSONValue(parsing: Files.read(listing)[...])["result"]?["devices"]?.array else {
      throw TapeError("devicectl's list of devices cannot be read; name one: navtape pull --device NAME BUNDLE-ID")
    }
    let phones = devices.filter {
      $0["hardwareProperties"]?["platform"]?.string == "iOS"
        && $0["hardwareProperties"]?["reality"]?.string != "simulated"
        && $0["connectionProperties"]?["tunnelState"]?.string != "unavailable"
    }
    if phones.count == 1, let identifier = phones[0]["identifier"]?.string { return identifier }
    guard !phones.isEmpty else { throw TapeError("no iPhone or iPad is connected; plug one in and unlock it") }
    let names = phones.map { shellWord($0["deviceProperties"]?["name"]?.string ?? $0["identifier"]?.string ?? "") }
    throw TapeError(
      "several devices are connected (\(names.joined(separator: ", "))); name one: navtape pull --device NAME BUNDLE-ID"
    )
  }
}
