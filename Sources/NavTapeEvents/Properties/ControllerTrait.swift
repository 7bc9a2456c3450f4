/// A fact about a view controller that a `controller` event can give or change. Events list them in this order.
package enum ControllerTrait: KeyedProperty, Comparable {
  /// What its developer calls it, where the class does not tell: a SwiftUI view's type, or a route.
  case name
  case title
  /// One of Apple's own screens, such as the image picker.
  case system
  case statusBarStyle, statusBarHidden, statusBarAnimation, childForStyle, childForHidden, capturesStatusBar
  case hidesBottomBar, customBackButton, scrollsSideways, standInBar
  /// The class of a stack's or a tab bar controller's delegate.
  case delegate
  /// The plain colour of its view behind the status bar.
  case backgroundColor
  case largeTitleMode
  /// The class of a label or a control that does not scroll, and lies under the bar.
  case underBar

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
    /// As `content`, but a scenario only repeats it, and an exported app leaves it out.
    case layout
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
    case .name: Descriptor(key: "name", kind: .text, source: .label)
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
    case .delegate: Descriptor(key: "delegate", kind: .text, source: .label)
    case .backgroundColor:
      Descriptor(key: "backgroundColor", kind: .paint, source: .layout, isGuess: true, fact: .layout)
    case .largeTitleMode:
      Descriptor(key: "largeTitleMode", kind: .word(LargeTitleMode.self), initial: .text("automatic"), source: .layout)
    case .underBar: Descriptor(key: "underBar", kind: .text, source: .layout, isGuess: true, fact: .layout)
    }
  }

  package static let labels: [ControllerTrait] = allCases.filter { !$0.isSettable }
  package static let settable: [ControllerTrait] = allCases.filter(\.isSettable)

  package var key: String { descriptor.key }
  package var kind: ValueKind { descriptor.kind }
  package var defaultValue: PropertyValue { descriptor.initial }

  /// A call in a scenario can change it.
  package var isSettable: Bool {
    switch descriptor.source {
    case .label, .layout: false
    case .getter, .property, .content: true
    }
  }

  /// It is only read of a stack's top screen.
  package var isContent: Bool {
    switch descriptor.source {
    case .content, .layout: true
    case .label, .getter, .property: false
    }
  }

  /// Its value is a controller's id, or `ControllerChange.topChild`.
  package var namesChild: Bool { if case .controller = kind { true } else { false } }

  /// Its key, where UIKit has no name for it.
  package var uiKitName: String {
    switch descriptor.source {
    case .getter(let name, _), .property(let name): name
    case .label, .content, .layout: key
    }
  }
}
