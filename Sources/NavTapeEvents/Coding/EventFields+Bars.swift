extension EventFields {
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

  func barDrawing() throws -> BarDrawing? {
    guard let bar = try barKind() else { return nil }
    return BarDrawing(
      bar: bar, owner: try requiredString(.owner), transition: try string(.transition),
      windowFrame: try rect(.windowFrame), opacity: try number(.opacity) ?? 1)
  }

  private func barKind() throws -> BarKind? { token(.bar) == nil ? .navigation : try word(.bar) }

  private func earlierSettings() throws -> [BarSetting] {
    guard let token = token(.was) else { return [] }
    guard token.kind == .object else { throw wrong(.was, "an object of bar properties") }
    var inner = scanner.rewound(to: token)
    return try FieldTable.reading(&inner) { try EventFields(scanner: $1, table: $0, recent: recent).barSettings() }
  }
}
