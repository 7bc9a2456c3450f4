import NavTapeEvents

/// A view controller that has not been deallocated.
package typealias Controller = Boxed<ControllerFields>

package struct ControllerFields: Equatable, Sendable, Packable {
  package var id: String = ""
  package var className: String?
  package var kind: ControllerKind = .plain
  package var title: String?
  package var isSystem: Bool = false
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

  /// Each is nil unless its class overrides that getter.
  package var statusBarStyle: StatusBarStyle?
  package var statusBarHidden: Bool?
  package var statusBarAnimation: StatusBarAnimation?
  package var childForStyle: String?
  package var childForHidden: String?
  package var capturesStatusBar: Bool = false
  /// Who last changed what its getters answer, by `StatusBarAspect`.
  package var statusBarWrites: [StatusBarAspect: Write] = [:]

  package var hidesBottomBar: Bool = false
  package var hasCustomBackButton: Bool = false
  package var scrollsSideways: Bool = false
  package var hasStandInBar: Bool = false
  package var isStandInBarInferred: Bool = false
  /// The `seq` of the last change to one of these traits.
  package var traitsSeq: Int = 0

  package var popGesture: PopGesture = PopGesture()
  package var barEntries: [BarEntry] = []
  package var appearanceFrom: AppearanceSource?

  package static var blank: ControllerFields { ControllerFields() }

  package mutating func transfer(_ archive: inout Archive) {
    archive.transfer(&id, &className, &kind, &title)
    archive.transfer(&isSystem, &since, &parent, &children)
    archive.transfer(&selected, &presenter, &presented, &presentationStyle)
    archive.transfer(&hasLeft, &statusBarStyle, &statusBarHidden, &statusBarAnimation)
    archive.transfer(&childForStyle, &childForHidden, &capturesStatusBar, &statusBarWrites)
    archive.transfer(&hidesBottomBar, &hasCustomBackButton, &scrollsSideways, &hasStandInBar)
    archive.transfer(&isStandInBarInferred, &traitsSeq, &popGesture)
    archive.transfer(&barEntries, &appearanceFrom)
  }
}

extension Controller {
  package var name: ControllerName { ControllerName(id: self.id, className: self.className) }

  /// The child that shows: a stack's top, or the selected one.
  package var top: String? { isStack ? self.children.last : self.selected }

  package var isStack: Bool { if case .navigation = self.kind { true } else { false } }

  /// One of Apple's own screens. A stock container holds the app's screens, however a log marks it.
  package var isApples: Bool {
    self.isSystem && self.className != "UINavigationController" && self.className != "UITabBarController"
  }

  package func entry(_ property: BarProperty, of kind: BarKind) -> BarEntry? {
    self.barEntries.index(of: property, kind).map { self.barEntries[$0] }
  }

  /// Nil if no event has touched the property.
  package func reading(_ property: BarProperty, of kind: BarKind) -> Reading? {
    self.barEntries.index(of: property, kind).map { self.barEntries[$0].reading }
  }

  /// What its own getter answers, if its class overrides it.
  package func preference(_ aspect: StatusBarAspect) -> PropertyValue? {
    aspect == .style ? self.statusBarStyle.map { .text($0.rawValue) } : self.statusBarHidden.map(PropertyValue.flag)
  }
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
