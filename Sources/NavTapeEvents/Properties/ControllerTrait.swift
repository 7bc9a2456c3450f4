/// A fact about a view controller that a `controller` event can give or change. Events list them in this order.
package enum ControllerTrait: KeyedProperty, Comparable {
  case title
  /// One of Apple's own screens, such as the image picker.
  case system
  case statusBarStyle, statusBarHidden, statusBarAnimation, childForStyle, childForHidden, capturesStatusBar
  case hidesBottomBar, customBackButton, scrollsSideways, standInBar

  /// Where an app keeps a trait. That decides when the recorder reads it, and how an exported app sets it.
  package enum Source {
    /// It only says which screen this is, so no call of a scenario changes it.
    case label
    /// A getter that the class overrides. The trait is not set unless it does.
    case getter(String, returns: String)
    /// A stored property of `UIViewController`.
    case property(String)
    /// It shows in the view or the navigation item of a stack's top screen.
    case content
  }

  /// All that events, the state, the recorder, scenarios and exported apps need to know of one trait.
  package struct Descriptor {
    package var key: String
    package var kind: ValueKind
    /// What holds until an event gives it, and after one clears it.
    package var initial: PropertyValue = .notSet
    package var source: Source
    /// The recorder works it out from the views, and marks it as inferred.
    package var isGuess: Bool = false
    /// A rule asks whether it was inferred, so the state and its cuts remember that.
    package var keepsBasis: Bool = false
    /// The entry of `hooks` that it has to itself.
    package var fact: Fact?
  }

  package var descriptor: Descriptor {
    switch self {
    case .title: Descriptor(key: "title", kind: .text, source: .label)
    case .system: Descriptor(key: "system", kind: .flag, initial: .flag(false), source: .label)
    case .statusBarStyle:
      Descriptor(
        key: "statusBarStyle", kind: .word(StatusBarStyle.self),
        source: .getter("preferredStatusBarStyle", returns: "UIStatusBarStyle"))
    case .statusBarHidden:
      Descriptor(key: "statusBarHidden", kind: .flag, source: .getter("prefersStatusBarHidden", returns: "Bool"))
    case .statusBarAnimation:
      Descriptor(
        key: "statusBarAnimation", kind: .word(StatusBarAnimation.self),
        source: .getter("preferredStatusBarUpdateAnimation", returns: "UIStatusBarAnimation"))
    case .childForStyle:
      Descriptor(
        key: "childForStyle", kind: .controller,
        source: .getter("childForStatusBarStyle", returns: "UIViewController?"))
    case .childForHidden:
      Descriptor(
        key: "childForHidden", kind: .controller,
        source: .getter("childForStatusBarHidden", returns: "UIViewController?"))
    case .capturesStatusBar:
      Descriptor(
        key: "capturesStatusBar", kind: .flag, initial: .flag(false),
        source: .property("modalPresentationCapturesStatusBarAppearance"))
    case .hidesBottomBar:
      Descriptor(
        key: "hidesBottomBar", kind: .flag, initial: .flag(false), source: .property("hidesBottomBarWhenPushed"))
    case .customBackButton: Descriptor(key: "customBackButton", kind: .flag, initial: .flag(false), source: .content)
    case .scrollsSideways:
      Descriptor(
        key: "scrollsSideways", kind: .flag, initial: .flag(false), source: .content, isGuess: true,
        fact: .scrollsSideways)
    case .standInBar:
      Descriptor(
        key: "standInBar", kind: .flag, initial: .flag(false), source: .content, isGuess: true, keepsBasis: true,
        fact: .standInBar)
    }
  }

  package static let labels: [ControllerTrait] = allCases.filter { !$0.isSettable }
  package static let settable: [ControllerTrait] = allCases.filter(\.isSettable)

  package var key: String { descriptor.key }
  package var kind: ValueKind { descriptor.kind }
  package var defaultValue: PropertyValue { descriptor.initial }

  /// A call in a scenario can change it.
  package var isSettable: Bool { if case .label = descriptor.source { false } else { true } }
  package var isContent: Bool { if case .content = descriptor.source { true } else { false } }

  /// Its value is a controller's id, or `ControllerChange.topChild`.
  package var namesChild: Bool { if case .controller = kind { true } else { false } }

  /// Its key, where UIKit has no name for it.
  package var uiKitName: String {
    switch descriptor.source {
    case .getter(let name, _), .property(let name): name
    case .label, .content: key
    }
  }
}
