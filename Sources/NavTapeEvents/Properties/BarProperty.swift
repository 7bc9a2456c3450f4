/// A fact about a navigation bar, a tab bar or a toolbar. Events and reports list them in this order.
package enum BarProperty: KeyedProperty {
  /// The controller's flag, the bar's own `isHidden`, and its background view's: three separate facts.
  case hidden, viewHidden, backgroundHidden
  case style, translucent, tint, barTint, titleColor, backgroundImage, standardBackground, scrollEdgeBackground
  case statusBarBackdrop, largeTitles, hidesOnSwipe
  case frame, windowFrame, alpha, atScrollEdge, item, buttons

  /// All that events, the state, scenarios and exported apps need to know of one property.
  package struct Descriptor {
    package var key: String
    package var kind: ValueKind
    /// UIKit's value for a new bar; nil where only an observation can tell.
    package var initial: PropertyValue?
    /// The bar's own property, where there is just one.
    package var uiKitName: String?
    /// An app can write it; the others are only seen.
    package var isSettable: Bool = true
    package var isNavigationOnly: Bool = false
    /// Neither an appearance proxy nor a storyboard can change `initial` with no call that a log would show.
    package var hasTrustedDefault: Bool = false
    /// The recorder works it out from the views, and marks it as inferred.
    package var isGuess: Bool = false
    /// The entry of `hooks` that it has to itself.
    package var fact: Fact?
  }

  package var descriptor: Descriptor {
    switch self {
    case .hidden: Descriptor(key: "hidden", kind: .flag, initial: .flag(false), hasTrustedDefault: true)
    case .viewHidden:
      Descriptor(key: "viewHidden", kind: .flag, initial: .flag(false), uiKitName: "isHidden", hasTrustedDefault: true)
    case .backgroundHidden:
      Descriptor(
        key: "backgroundHidden", kind: .flag, initial: .flag(false), hasTrustedDefault: true, isGuess: true,
        fact: .backgroundHidden)
    case .style: Descriptor(key: "style", kind: .word(BarStyle.self), initial: .text("default"), uiKitName: "barStyle")
    case .translucent: Descriptor(key: "translucent", kind: .flag, initial: .flag(true), uiKitName: "isTranslucent")
    case .tint: Descriptor(key: "tint", kind: .paint, initial: .notSet, uiKitName: "tintColor")
    case .barTint: Descriptor(key: "barTint", kind: .paint, initial: .notSet, uiKitName: "barTintColor")
    case .titleColor: Descriptor(key: "titleColor", kind: .paint, initial: .notSet, isNavigationOnly: true)
    case .backgroundImage: Descriptor(key: "backgroundImage", kind: .anything, initial: .notSet)
    case .standardBackground: Descriptor(key: "standardBackground", kind: .paint, initial: .text("default"))
    case .scrollEdgeBackground: Descriptor(key: "scrollEdgeBackground", kind: .paint, initial: .notSet)
    case .statusBarBackdrop:
      Descriptor(key: "statusBarBackdrop", kind: .paint, initial: .notSet, isNavigationOnly: true, isGuess: true)
    case .largeTitles:
      Descriptor(
        key: "largeTitles", kind: .flag, initial: .flag(false), uiKitName: "prefersLargeTitles", isNavigationOnly: true)
    case .hidesOnSwipe: Descriptor(key: "hidesOnSwipe", kind: .flag, initial: .flag(false), isNavigationOnly: true)
    case .frame: Descriptor(key: "frame", kind: .rect, uiKitName: "frame")
    case .windowFrame: Descriptor(key: "windowFrame", kind: .rect, isSettable: false, fact: .layout)
    case .alpha:
      Descriptor(key: "alpha", kind: .number, initial: .number(1), uiKitName: "alpha", hasTrustedDefault: true)
    case .atScrollEdge:
      Descriptor(key: "atScrollEdge", kind: .flag, isSettable: false, isGuess: true, fact: .atScrollEdge)
    case .item: Descriptor(key: "item", kind: .controller, isSettable: false, isNavigationOnly: true)
    case .buttons: Descriptor(key: "buttons", kind: .anything, isSettable: false)
    }
  }

  package var key: String { descriptor.key }
  package var kind: ValueKind { descriptor.kind }
  package var isSettable: Bool { descriptor.isSettable }
  package var hasTrustedDefault: Bool { descriptor.hasTrustedDefault }
  package var fact: Fact? { descriptor.fact }

  /// Its value depends on light or dark mode.
  package var isColor: Bool { if case .paint = kind { true } else { false } }

  /// UIKit's value for a new bar; nil where only an observation can tell.
  package func defaultValue(in bar: BarKind) -> PropertyValue? {
    if case (.hidden, .toolbar) = (self, bar) { .flag(true) } else { descriptor.initial }
  }
}

extension BarKind {
  /// The properties that this kind of bar has in UIKit.
  package var properties: [BarProperty] {
    BarProperty.allCases.filter { self == .navigation || !$0.descriptor.isNavigationOnly }
  }
}
