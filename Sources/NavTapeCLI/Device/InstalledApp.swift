/// An app on a simulator or a phone, whose recorder keeps its log in the default place.
struct InstalledApp {
  let bundleID: String

  init(bundleID: String, _ invocation: Invocation) throws {
    guard !bundleID.isEmpty, !bundleID.hasPrefix("-"), !bundleID.contains("/") else {
      throw invocation.misuse("\"\(bundleID)\" is not a bundle id, such as com.example.Shop")
    }
    self.bundleID = bundleID
  }

  var noLogError: CommandError {
    CommandError("\(bundleID) has no log; call NavTape.start() in a debug build, and run the app")
  }
}
