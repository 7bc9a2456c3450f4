import NavTapeEvents
import NavTapeState

/// A way in which some versions of iOS are reported to behave, and the situation in which that shows.
struct VersionNote: Sendable {
  /// What a note concerns in one recording.
  struct Match {
    var property: String?
    var write: Write?
    /// The front screen, if nil.
    var screen: ControllerName?
  }

  /// Major versions.
  enum Versions {
    case all
    case only(Int)
    case from(Int)
    /// From this one on, in an app that is built with its SDK.
    case withSDK(Int)

    func includes(_ platform: Platform) -> Bool {
      let os: Int = platform.os ?? 0
      return switch self {
      case .all: true
      case .only(let version): os == version
      case .from(let version): os >= version
      case .withSDK(let version): os >= version && platform.sdk ?? os >= version
      }
    }

    func phrase(system: String) -> String {
      switch self {
      case .all: "every version of \(system)"
      case .only(let version): "\(system) \(version)"
      case .from(let version): "\(system) \(version) and later"
      case .withSDK(let version): "\(system) \(version) with its SDK"
      }
    }
  }

  var versions: Versions
  var isPadOnly: Bool = false
  var behaviour: String
  var advice: String
  var source: String
  var situation: @Sendable (Lookback) -> Match?

  func suspect(in lookback: Lookback) -> Suspect? {
    let platform: Platform = lookback.state.platform
    guard versions.includes(platform), !isPadOnly || !platform.isPhone, let match = situation(lookback) else {
      return nil
    }
    let screen: ControllerName? = match.screen ?? lookback.screen
    let place: [String?] = [screen.map { "on \($0)" }, match.write.map { "after a call by \($0.author)" }]
    let here: String = place.compactMap { $0 }.joined(separator: ", ")
    let systems: String = versions.phrase(system: isPadOnly ? "iPadOS" : "iOS")
    let reason: String = "On \(systems), \(behaviour)." + (here.isEmpty ? "" : " Here that is \(here).")
    var suspect: Suspect = Suspect(.version, reason, try: advice).blaming(screen.map(Culprit.init)).blaming(match.write)
    (suspect.property, suspect.source) = (match.property, source)
    return suspect
  }
}

// What the situations ask of a recording.
extension Lookback {
  /// A motion that ended longer ago is not what the user means.
  private static let memorySpan: Time = Time(milliseconds: 10_000)

  var recentMove: Transition? { lastMove.flatMap { moment - $0.began <= Self.memorySpan ? $0 : nil } }

  var navigationBar: BarID? { state.barsInFront(.navigation).first }

  var barWrites: [BarWrite] { entries.flatMap(\.effects.writes).filter { !$0.write.isSystemOwned } }

  func itemWrites(_ property: ItemProperty) -> [(screen: ControllerName, write: Write)] {
    entries.compactMap { entry in
      guard case .itemSet(let item) = entry.event.payload, item.property == property else { return nil }
      return (entry.after.tree.name(item.controller), entry.write(by: item.writer))
    }
  }

  func lastPayload<Found>(_ pick: (Payload) -> Found?) -> Found? {
    for entry in entries.reversed() { if let found = pick(entry.event.payload) { return found } }
    return nil
  }
}
