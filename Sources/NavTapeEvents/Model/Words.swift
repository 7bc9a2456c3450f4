// The format's fixed words. Each raw value is the spelling in JSON.

package enum EventType: String, CaseIterable, Sendable {
  case recording, environment, window, controller, children, lifecycle
  case navigationCall = "navigation.call"
  case transitionBegin = "transition.begin"
  case transitionProgress = "transition.progress"
  case transitionRelease = "transition.release"
  case transitionGrab = "transition.grab"
  case transitionEnd = "transition.end"
  case barSet = "bar.set"
  case barSeen = "bar.seen"
  case barDrawn = "bar.drawn"
  case itemSet = "item.set"
  case statusBarUpdate = "statusBar.update"
  case statusBarSet = "statusBar.set"
  case statusBarSeen = "statusBar.seen"
  case popGesture, swipe, warning, mark, dropped
}

package enum RecordingSource: String, CaseIterable, Sendable {
  case recorded, imported, simulated, written
}

package enum SceneRole: String, CaseIterable, Sendable {
  case app, carPlay, external
}

package enum Orientation: String, CaseIterable, Sendable {
  case portrait, landscape
}

package enum Appearance: String, CaseIterable, Sendable {
  case light, dark
}

package enum ControllerKind: String, CaseIterable, Sendable {
  case plain, navigation, tab, split, page, hosting
}

package enum Callback: String, CaseIterable, Sendable {
  case viewDidLoad, viewWillAppear, viewIsAppearing, viewDidAppear, viewWillDisappear, viewDidDisappear
  /// The navigation delegate's callbacks. Their controller is the one being shown.
  case willShow, didShow
  case `deinit`
}

package enum TransitionKind: String, CaseIterable, Sendable {
  case push, pop, replace, tab, present, dismiss

  package var changesStack: Bool { self == .push || self == .pop || self == .replace }
  package var isModal: Bool { self == .present || self == .dismiss }
}

package enum PresentationStyle: String, CaseIterable, Sendable {
  case fullScreen, pageSheet, formSheet, currentContext, custom, overFullScreen, overCurrentContext, popover, automatic

  /// UIKit takes the presenter's view away, and so sends it appearance callbacks.
  package var removesPresenter: Bool { self == .fullScreen || self == .currentContext }
}

package enum StatusBarStyle: String, Word {
  case `default`, lightContent, darkContent
}

package enum StatusBarAnimation: String, Word {
  case none, fade, slide
}

package enum GestureDelegate: String, CaseIterable, Sendable {
  case system, custom, none
}

package enum SwipeRecognizer: String, CaseIterable, Sendable {
  case edge, content, hideBars
}

package enum Origin: String, CaseIterable, Sendable {
  case app, system
  /// UIKit replayed a value that the app gave to an appearance proxy.
  case appearance
}

package enum BarKind: String, CaseIterable, Sendable {
  case navigation, tab, toolbar
}

package enum BarStyle: String, Word {
  case `default`, black
}

package enum AppearanceSource: String, CaseIterable, Sendable {
  case bar, item
}

package enum LargeTitleMode: String, Word {
  case automatic, always, never
}

/// A part of a screen's `UINavigationItem`.
package enum ItemProperty: String, CaseIterable, Sendable {
  case buttons, title, appearance, largeTitleMode
}

/// What made a mark, other than a call from the app.
package enum MarkCause: String, CaseIterable, Sendable {
  case screenshot, screenRecording
}
