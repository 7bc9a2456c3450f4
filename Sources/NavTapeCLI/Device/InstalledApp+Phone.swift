import NavTapeEvents
import NavTapeKit

extension InstalledApp {
  private static let mostCopies: Int = 6
  private static let olderPhoneAdvice: String =
    "--device needs iOS 17 or later. Before that, choose Download Container in Xcode's Devices and Simulators window, "
    + "and run: navtape ingest NAME.xcappdata/AppData/\(Tape.pathInAppContainer)"

  /// Returns the copy's path.
  ///
  /// A phone gives only plain copies, which a write can tear. So the log is copied until two in a row are the same.
  /// Its whole folder comes, since a killed app leaves a journal that SQLite needs.
  func copyLog(fromPhone name: String?, into folder: String) throws -> String {
    let phone = try name ?? Self.onlyPhone(scratch: folder)
    let parts = Tape.pathInAppContainer.split(separator: "/")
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
      } catch let error as Xcrun.ToolError {
        throw CommandError(
          "\(error)\nThe phone must be unlocked, and hold a debug build that has called NavTape.start().\n"
            + Self.olderPhoneAdvice)
      }
      let files = Files.kind(of: destination) == .folder ? try Files.files(under: destination) : []
      guard let log = files.first(where: { $0.split(separator: "/").last == parts.last }) else { throw noLogError }
      let contents = try files.map(Files.read)
      if contents == previous { return log }
      previous = contents
    }
    throw CommandError(
      "\(bundleID) wrote to its log during each of \(Self.mostCopies) copies; leave the app alone, and try again")
  }

  private static func onlyPhone(scratch folder: String) throws -> String {
    let listing = Files.join(folder, "devices.json")
    let naming = "name one: navtape pull --device NAME BUNDLE-ID"
    try Xcrun.run("devicectl", ["list", "devices", "--json-output", listing])
    guard let devices = try? JSONValue(parsing: Files.read(listing)[...])["result"]?["devices"]?.array else {
      throw CommandError("devicectl's list of devices cannot be read; \(naming)")
    }
    let phones = devices.compactMap(ListedDevice.init).filter(\.isReachablePhone)
    if phones.count == 1 { return phones[0].identifier }
    guard !phones.isEmpty else {
      throw CommandError("no iPhone or iPad is connected; plug one in and unlock it.\n\(olderPhoneAdvice)")
    }
    let names = phones.map { shellWord($0.name) }.joined(separator: ", ")
    throw CommandError("several devices are connected (\(names)); \(naming)")
  }
}

/// An entry of `devicectl list devices`.
private struct ListedDevice {
  let identifier: String
  let name: String
  let isReachablePhone: Bool

  init?(_ json: JSONValue) {
    // Xcode 27 groups everything under `properties`, and deprecates the three older objects.
    func text(_ group: String, _ key: String, older object: String, _ olderKey: String? = nil) -> String? {
      json["properties"]?[group]?[key]?.string ?? json[object]?[olderKey ?? key]?.string
    }
    guard let identifier = json["identifier"]?.string else { return nil }
    self.identifier = identifier
    name = text("state", "name", older: "deviceProperties") ?? identifier
    let isIOS = text("hardware", "platform", older: "hardwareProperties") == "iOS"
    let isSimulator = text("hardware", "reality", older: "hardwareProperties") == "simulated"
    // A phone that is plugged in but idle is "disconnected". One before iOS 17 is "unsupported".
    let isAway = text("connection", "state", older: "connectionProperties", "tunnelState") == "unavailable"
    let isTooOld = text("connection", "pairingState", older: "connectionProperties") == "unsupported"
    isReachablePhone = isIOS && !isSimulator && !isAway && !isTooOld
  }
}
