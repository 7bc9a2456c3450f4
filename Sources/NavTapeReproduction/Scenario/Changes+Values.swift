import NavTapeEvents

extension ControllerChange {
  /// A value of the wrong kind clears the trait, so that the event can be read back.
  mutating func set(_ trait: ControllerTrait, to value: PropertyValue) {
    traits[trait] = trait.kind.value(from: value.json) ?? .notSet
  }
}

extension Update {
  /// Sets `value`, or clears the field when it is nil.
  static func outright(_ value: Value?) -> Update { value.map(Update.set) ?? .clear }

  /// Nil when the event does not give it.
  func property(_ convert: (Value) -> PropertyValue) -> PropertyValue? { isGiven ? value.map(convert) ?? .notSet : nil }
}
