#if NAVTAPE_HOOKS
  import NavTapeEvents

  /// The last values of a controller's bars that the log was told.
  struct SeenValues {
    private var values: [BarKind: [BarProperty: PropertyValue]] = [:]

    /// Returns whether the value differs from the last.
    mutating func update(_ setting: BarSetting, of bar: BarKind) -> Bool {
      values[bar, default: [:]].updateValue(setting.value, forKey: setting.property) != setting.value
    }

    mutating func forget(_ property: BarProperty, of bar: BarKind) { values[bar]?[property] = nil }
  }
#endif
