import NavTapeEvents

/// A view controller that has not been deallocated.
package typealias Controller = Boxed<ControllerFields>

package struct ControllerFields: Equatable, Sendable, Packable {
  package var id: String = ""
  package var className: String?
  package var kind: ControllerKind = .plain
  /// The `seq` that introduced it. An id can be used again after a deallocation.
  package var since: Int = 0

  package var parent: String?
  package var children: [String] = []
  package var selected: String?
  package var presenter: String?
  package var presented: String?
  /// How it is presented, if it is.
  package var presentationStyle: PresentationStyle?
  /// It was popped, dismissed or removed, and has not been put back.
  package var hasLeft: Bool = false

  /// Those that differ from their defaults.
  package var traits: TraitValues = TraitValues()
  /// Of the traits that keep their basis, those whose last value was a guess.
  package var inferredTraits: [ControllerTrait] = []
  /// The `seq` that last gave a trait of its content, or else that introduced it.
  package var traitsSeq: Int = 0
  /// Who last changed what its status bar getters answer.
  package var statusBarWrites: [StatusBarAspect: Write] = [:]

  package var popGesture: PopGesture = PopGesture()
  package var barEntries: [BarEntry] = []
  package var appearanceFrom: AppearanceSource?

  package static var blank: ControllerFields { ControllerFields() }

  package mutating func transfer(_ archive: inout Archive) {
    archive.transfer(&id, &className, &kind)
    archive.transfer(&since, &parent, &children)
    archive.transfer(&selected, &presenter, &presented, &presentationStyle)
    archive.transfer(&hasLeft, &traits, &inferredTraits, &traitsSeq)
    archive.transfer(&statusBarWrites, &popGesture, &barEntries, &appearanceFrom)
  }
}

extension Controller {
  package var name: ControllerName { ControllerName(id: self.id, className: self.className) }

  /// The child that shows: a stack's top, or the selected one.
  package var top: String? { isStack ? self.children.last : self.selected }

  package var isStack: Bool { if case .navigation = self.kind { true } else { false } }

  /// One of Apple's own screens. A stock container holds the app's screens, however a log marks it.
  package var isSystemOwned: Bool {
    self.isSystem && self.className != "UINavigationController" && self.className != "UITabBarController"
  }

  package func entry(_ property: BarProperty, of kind: BarKind) -> BarEntry? {
    self.barEntries.index(of: property, kind).map { self.barEntries[$0] }
  }

  /// Nil if no event has touched the property.
  package func reading(_ property: BarProperty, of kind: BarKind) -> Reading? {
    self.barEntries.index(of: property, kind).map { self.barEntries[$0].reading }
  }
}

/// Names for the traits that rules often read. Any other is `traits[.someTrait]`.
extension Controller {
  package var title: String? { self.traits.text(.title) }
  package var isSystem: Bool { self.traits.isOn(.system) }
  package var statusBarStyle: StatusBarStyle? { self.traits.text(.statusBarStyle).flatMap(StatusBarStyle.init) }
  package var statusBarHidden: Bool? { self.traits[.statusBarHidden]?.flag }
  package var hidesBottomBar: Bool { self.traits.isOn(.hidesBottomBar) }
  package var hasCustomBackButton: Bool { self.traits.isOn(.customBackButton) }
  package var scrollsSideways: Bool { self.traits.isOn(.scrollsSideways) }
  package var hasStandInBar: Bool { self.traits.isOn(.standInBar) }
  package var isStandInBarInferred: Bool { self.inferredTraits.contains(.standInBar) }

  /// What its own getter answers, if its class overrides it.
  package func preference(_ aspect: StatusBarAspect) -> PropertyValue? { self.traits[.answering(aspect)] }
}

/// A navigation controller's back swipe.
package struct PopGesture: Equatable, Sendable, Packable {
  package var isEnabled: Bool = true
  package var delegate: GestureDelegate = .system
  package var winsOverScrolling: Bool = false
  /// The `seq` of the last change.
  package var seq: Int?

  package static var blank: PopGesture { PopGesture() }

  package mutating func transfer(_ archive: inout Archive) {
    archive.transfer(&isEnabled, &delegate, &winsOverScrolling, &seq)
  }
}
