extension EventFields {
  /// By the index of a field.
  private static let barProperties: [BarProperty?] = Field.allCases.map { BarProperty(rawValue: $0.rawValue) }
  private static let barFields: FieldSet = FieldSet(Field.allCases.filter { barProperties[Int($0.index)] != nil })

  func barRequest() throws -> BarRequest? {
    let owner = try requiredString(.owner)
    guard let bar = try barKind() else { return nil }
    var settings = try barSettings()
    if settings.contains(where: { !$0.property.isSettable }) { settings.removeAll { !$0.property.isSettable } }
    return BarRequest(
      bar: bar, owner: owner, settings, animated: try flag(.animated), was: try earlierSettings(), writer: try writer())
  }

  func barObservation() throws -> BarObservation? {
    let owner = try requiredString(.owner)
    guard let bar = try barKind() else { return nil }
    return BarObservation(bar: bar, owner: owner, try barSettings(), appearanceFrom: try word(.appearanceFrom))
  }

  private func barKind() throws -> BarKind? { token(.bar) == nil ? .navigation : try word(.bar) }

  private func earlierSettings() throws -> [BarSetting] {
    guard let token = token(.was) else { return [] }
    guard token.kind == .object else { throw wrong(.was, "an object of bar properties") }
    var inner = scanner.rewound(to: token)
    return try FieldTable.reading(&inner) { try EventFields(scanner: $1, table: $0, recent: recent).barSettings() }
  }

  private func barSettings() throws -> [BarSetting] {
    let fields = table.given.intersection(Self.barFields)
    var settings: [BarSetting] = []
    settings.reserveCapacity(fields.count { _ in true })
    for field in fields {
      guard let property = Self.barProperties[Int(field.index)], let value = try value(of: property, in: field) else {
        continue
      }
      settings.append(BarSetting(property, value))
    }
    return settings
  }

  /// Nil for a word that this version does not know.
  private func value(of property: BarProperty, in field: Field) throws -> PropertyValue? {
    switch property {
    case .hidden, .viewHidden, .backgroundHidden, .translucent, .largeTitles, .hidesOnSwipe, .atScrollEdge:
      try flag(field).map(PropertyValue.flag)
    case .style: try string(field).flatMap { $0 == "default" || $0 == "black" ? .text($0) : nil }
    case .tint, .barTint, .titleColor, .standardBackground, .scrollEdgeBackground, .statusBarBackdrop:
      try string(field).map(Self.paint) ?? .notSet
    case .alpha: try number(field).map(PropertyValue.number)
    case .frame: try rect(field).flatMap { PropertyValue($0.json) }
    case .item: try string(field).map(PropertyValue.text) ?? .notSet
    case .backgroundImage, .buttons: PropertyValue(try json(field) ?? .null)
    }
  }

  /// One spelling for each colour, so that equal colours compare equal.
  private static func paint(_ text: String) -> PropertyValue? {
    if text == "default" || text == "transparent" || text == "image" { return .text(text) }
    let digits = text.utf8.dropFirst()
    guard text.hasPrefix("#"), digits.count == 6 || digits.count == 8, digits.allSatisfy({ $0.hexDigit != nil })
    else { return nil }
    return .text(text.uppercased() + (digits.count == 6 ? "FF" : ""))
  }
}
