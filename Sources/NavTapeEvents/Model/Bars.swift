package struct BarSetting: Equatable, Sendable {
  package var property: BarProperty
  package var value: PropertyValue

  package init(_ property: BarProperty, _ value: PropertyValue) {
    self.property = property
    self.value = value
  }

  package static func hidden(_ isHidden: Bool) -> BarSetting { BarSetting(.hidden, .flag(isHidden)) }
}

/// A `bar.set` event: someone asked for these values.
package struct BarRequest: Equatable, Sendable {
  package var bar: BarKind
  package var owner: String
  package var settings: [BarSetting]
  package var animated: Bool?
  /// The values just before.
  package var was: [BarSetting]
  package var writer: Writer

  package init(
    bar: BarKind = .navigation, owner: String, _ settings: [BarSetting], animated: Bool? = nil, was: [BarSetting] = [],
    writer: Writer = Writer()
  ) {
    self.bar = bar
    self.owner = owner
    self.settings = settings
    self.animated = animated
    self.was = was
    self.writer = writer
  }
}

/// A `bar.seen` event: these values were in effect.
package struct BarObservation: Equatable, Sendable {
  package var bar: BarKind
  package var owner: String
  package var settings: [BarSetting]
  package var appearanceFrom: AppearanceSource?

  package init(
    bar: BarKind = .navigation, owner: String, _ settings: [BarSetting], appearanceFrom: AppearanceSource? = nil
  ) {
    self.bar = bar
    self.owner = owner
    self.settings = settings
    self.appearanceFrom = appearanceFrom
  }
}

/// A `bar.drawn` event: where the bar was in one display frame of a transition.
package struct BarDrawing: Equatable, Sendable {
  package var bar: BarKind
  package var owner: String
  package var transition: String?
  /// Nil for a bar that is in no window.
  package var windowFrame: Rect?
  /// 0 when it is hidden or in no window.
  package var opacity: Double

  package init(bar: BarKind = .navigation, owner: String, transition: String?, windowFrame: Rect?, opacity: Double) {
    self.bar = bar
    self.owner = owner
    self.transition = transition
    self.windowFrame = windowFrame
    self.opacity = opacity
  }
}

/// An `item.set` event: someone changed a screen's navigation item.
package struct ItemWrite: Equatable, Sendable {
  package var controller: String
  package var property: ItemProperty
  package var writer: Writer

  package init(controller: String, property: ItemProperty, writer: Writer = Writer()) {
    self.controller = controller
    self.property = property
    self.writer = writer
  }
}
