import NavTapeEvents
import NavTapeState

extension StateReport {
  /// A navigation bar, tab bar or toolbar.
  ///
  ///     if state.navigationBar?.scrollEdgeBackground.value == .transparent { print("see-through") }
  public struct Bar: Sendable {
    /// Which of UIKit's bars it is.
    public struct Kind: Hashable, Sendable, CustomStringConvertible {
      public let description: String

      public static let navigation: Kind = Kind(description: "navigation")
      public static let tab: Kind = Kind(description: "tab")
      public static let toolbar: Kind = Kind(description: "toolbar")
    }

    /// `UIBarStyle`.
    public struct Style: Hashable, Sendable, CustomStringConvertible {
      public let description: String

      public static let `default`: Style = Style(description: "default")
      public static let black: Style = Style(description: "black")
    }

    let state: State
    let id: BarID

    public var kind: Kind { Kind(description: id.kind.rawValue) }
    /// The id, within the recording, of the navigation or tab bar controller that has this bar.
    public var ownerID: String { id.owner }

    /// The controller's flag, as `setNavigationBarHidden` sets it.
    public var isHidden: Value<Bool> { value(.hidden) { $0.flag } }
    /// The bar view's own `isHidden`.
    public var isViewHidden: Value<Bool> { value(.viewHidden) { $0.flag } }
    public var isTranslucent: Value<Bool> { value(.translucent) { $0.flag } }
    public var prefersLargeTitles: Value<Bool> { value(.largeTitles) { $0.flag } }
    public var alpha: Value<Double> { value(.alpha) { $0.asNumber } }
    public var style: Value<Style> { value(.style) { $0.text.map { Style(description: $0) } } }
    public var tintColor: Value<Color> { value(.tint) { Color($0) } }
    public var barTintColor: Value<Color> { value(.barTint) { Color($0) } }
    public var titleColor: Value<Color> { value(.titleColor) { Color($0) } }
    public var standardBackground: Value<Background> { value(.standardBackground, Background.of) }
    public var scrollEdgeBackground: Value<Background> { value(.scrollEdgeBackground, Background.of) }

    private func value<Wrapped>(_ property: BarProperty, _ convert: (PropertyValue) -> Wrapped?) -> Value<Wrapped> {
      Value(state.reading(property, of: id), convert)
    }
  }

  /// The status bar of the scene that is in use.
  public struct StatusBar: Sendable {
    /// `UIStatusBarStyle`.
    public struct Style: Hashable, Sendable, CustomStringConvertible {
      public let description: String

      public static let `default`: Style = Style(description: "default")
      public static let lightContent: Style = Style(description: "lightContent")
      public static let darkContent: Style = Style(description: "darkContent")
    }

    /// What the style comes to on this version of iOS, in this appearance.
    public struct TextColor: Hashable, Sendable, CustomStringConvertible {
      public let description: String

      public static let light: TextColor = TextColor(description: "light")
      public static let dark: TextColor = TextColor(description: "dark")
      /// It follows the content behind it.
      public static let automatic: TextColor = TextColor(description: "automatic")
      /// The system picks it, under a card sheet.
      public static let system: TextColor = TextColor(description: "system")
    }

    let state: State
    let scene: Scene

    public var isHidden: Value<Bool> { value(.hidden) { $0.flag } }
    public var style: Value<Style> { value(.style) { $0.text.map { Style(description: $0) } } }
    public var textColor: Value<TextColor> { value(.text) { $0.text.map { TextColor(description: $0) } } }
    /// In points.
    public var height: Value<Double> { value(.height) { $0.asNumber } }

    private func value<Wrapped>(_ property: StatusBarProperty, _ convert: (PropertyValue) -> Wrapped?) -> Value<Wrapped>
    {
      Value(state.reading(property, in: scene), convert)
    }
  }
}
