/// The keys of all traits or of all bar properties, worked out once from their descriptors.
private struct PropertyKeys<Property: KeyedProperty>: Sendable {
  let all: [(property: Property, key: EventKey, kind: ValueKind)]
  let set: KeySet

  init() {
    all = Property.allCases.compactMap { property in
      EventKey(rawValue: property.key).map { (property, $0, property.kind) }
    }
    set = KeySet(all.map { $0.key })
  }
}

extension EventFields {
  private static let traitKeys: PropertyKeys<ControllerTrait> = PropertyKeys()
  private static let barKeys: PropertyKeys<BarProperty> = PropertyKeys()

  /// Those of the first release. It stored any other key whatever that held, and such events must still open.
  private static let strictKeys: Set<String> = [
    "title", "system", "statusBarStyle", "statusBarHidden", "statusBarAnimation", "childForStyle", "childForHidden",
    "capturesStatusBar", "hidesBottomBar", "customBackButton", "scrollsSideways", "standInBar", "hidden", "viewHidden",
    "backgroundHidden", "style", "translucent", "tint", "barTint", "titleColor", "standardBackground",
    "scrollEdgeBackground", "statusBarBackdrop", "largeTitles", "hidesOnSwipe", "frame", "alpha", "atScrollEdge",
    "item",
  ]

  func traits() throws -> TraitValues {
    var traits = TraitValues()
    try forEachGiven(Self.traitKeys) { trait, value in traits[trait] = value ?? .notSet }
    return traits
  }

  func barSettings() throws -> [BarSetting] {
    var settings: [BarSetting] = []
    settings.reserveCapacity(table.given.count(alsoIn: Self.barKeys.set))
    try forEachGiven(Self.barKeys) { property, value in
      if value != nil || property.kind.canBeUnset { settings.append(BarSetting(property, value ?? .notSet)) }
    }
    return settings
  }

  /// The value is nil for `null`. A word that this version does not know is passed over.
  private func forEachGiven<Property>(_ keys: PropertyKeys<Property>, _ body: (Property, PropertyValue?) -> Void) throws
  {
    var remaining = table.given.count(alsoIn: keys.set)
    for (property, key, kind) in keys.all {
      guard remaining > 0 else { return }
      guard table.given.contains(key) else { continue }
      remaining -= 1
      guard let token = table[key] else {
        body(property, nil)
        continue
      }
      let json: JSONValue =
        token.isString ? .string(recent.string(token, in: scanner)) : try JSONValue(token, in: scanner)
      if let value = kind.value(from: json) {
        body(property, value)
      } else if !kind.fits(json), Self.strictKeys.contains(key.rawValue) {
        throw wrong(key, kind.expectation, given: json)
      }
    }
  }
}
