import NavTapeEvents
import NavTapeText

/// Everything that depends on the version of iOS, the SDK or the kind of device stands here.
package struct Platform: Equatable, Sendable, Packable {
  /// Major versions; nil when the log does not say.
  package var os: Int?
  package var sdk: Int?
  package var isPhone: Bool = true
  /// The Info.plist key `UIViewControllerBasedStatusBarAppearance`.
  package var controllersDecideStatusBar: Bool = true
  /// The Info.plist key `UIStatusBarHidden`.
  package var launchesWithStatusBarHidden: Bool = false

  package static var blank: Platform { Platform() }

  init() {}

  package init(_ header: RecordingHeader) {
    os = header.os.flatMap(Self.majorVersion)
    sdk = header.sdk.flatMap(Self.majorVersion)
    // People type these too: "iPhone", ".phone", "ipad air".
    let idiom = header.idiom?.lowercased().filter(\.isLetter) ?? ""
    isPhone = idiom.isEmpty ? header.device?.lowercased().hasPrefix("ipad") != true : idiom.hasSuffix("phone")
    controllersDecideStatusBar = header.controllerBasedStatusBar ?? true
    launchesWithStatusBarHidden = header.launchesWithStatusBarHidden ?? false
  }

  /// An app that is built with the iOS 27 SDK loses `UIApplication`'s status bar setters whatever its Info.plist says.
  package var hasRemovedStatusBarSetters: Bool { (sdk ?? os ?? 0) >= 27 && (os ?? 27) >= 27 }

  package var obeysStatusBarSetters: Bool { !controllersDecideStatusBar && !hasRemovedStatusBarSetters }

  /// From iOS 26 a push or pop may begin inside another. Nil when the version is unknown.
  package var allowsOverlappingTransitions: Bool? { os.map { $0 >= 26 } }

  /// On iOS 15 to 18 a bar loses its background at the scroll edge. From 26 it has none to lose.
  package var dropsBackgroundAtScrollEdge: Bool { (15...18).contains(os ?? 0) }

  /// Whether a bar at the scroll edge uses `scrollEdgeAppearance`: with large titles from iOS 13, always from 15.
  package func usesScrollEdgeAppearance(largeTitles: Bool) -> Bool { (os ?? 15) >= (largeTitles ? 13 : 15) }

  package func isCompactHeight(_ environment: Environment) -> Bool { isPhone && environment.orientation == .landscape }

  /// What `modalPresentationStyle` gives once it has been set to `style`.
  package func resolved(_ style: PresentationStyle) -> PresentationStyle {
    guard style == .automatic else { return style }
    return !hasSheets ? .fullScreen : (os ?? 13) >= 18 ? .formSheet : .pageSheet
  }

  /// The style that UIKit really uses when asked for `style`.
  package func adapted(_ style: PresentationStyle?, in environment: Environment) -> PresentationStyle {
    let style = resolved(style ?? .automatic)
    guard isPhone, Self.sheetStyles.contains(style) else { return style }
    if !hasSheets || isCompactHeight(environment) { return .fullScreen }
    return style == .popover ? .formSheet : style
  }

  /// Whether the presenter gets appearance callbacks. Apple says that a sheet acts as a full-screen modal in landscape,
  /// and a log shows that it sends none there either. The log is followed, so that no finding rests on those callbacks.
  package func tellsPresenter(of style: PresentationStyle) -> Bool {
    let style = resolved(style)
    return style.removesPresenter || (isPhone && !hasSheets && Self.sheetStyles.contains(style))
  }

  private static let sheetStyles: [PresentationStyle] = [.pageSheet, .formSheet, .popover]

  private var hasSheets: Bool { (os ?? 13) >= 13 }

  /// From iPadOS 18 a wide window has its tabs at the top, where `hidesBottomBarWhenPushed` is reported to do nothing.
  package func hasFloatingTabBar(in environment: Environment) -> Bool {
    // The narrowest window of regular width is half of a 13-inch iPad.
    !isPhone && (os ?? 0) >= 18 && (environment.screen?.width ?? .infinity) >= 660
  }

  /// From iOS 26, buttons that are replaced while a transition moves are reported to stick.
  package var animatesBarButtonsApart: Bool { (os ?? 0) >= 26 }

  /// The style that always gives this text. Before iOS 13 the default one is dark.
  package func style(giving text: StatusBarText) -> StatusBarStyle {
    text == .light ? .lightContent : (os ?? 13) >= 13 ? .darkContent : .default
  }

  /// On iOS 15 the status bar manager is reported to give dark text whatever is shown.
  func trustsReading(of style: StatusBarStyle) -> Bool { os != 15 || style != .darkContent }

  /// A sheet on an upright phone shrinks its presenter against black, and the system then picks the text's colour.
  func isCard(_ adapted: PresentationStyle) -> Bool { isPhone && (adapted == .pageSheet || adapted == .formSheet) }

  /// The colour of the status bar's text; nil when that turns on a version that the log does not give.
  package func text(for style: StatusBarStyle, in environment: Environment) -> StatusBarText? {
    switch style {
    case .lightContent: return .light
    case .darkContent: return .dark
    case .default:
      guard let os else { return nil }
      if os >= 17 { return .automatic }
      return os >= 13 && environment.appearance == .dark ? .light : .dark
    }
  }

  /// The first number in "17.4", "iOS 17.4" or "iphoneos17.4".
  private static func majorVersion(_ text: String) -> Int? {
    Int(String(decoding: text.utf8.drop { !$0.isDigit }.prefix(while: \.isDigit), as: UTF8.self))
  }

  package mutating func transfer(_ archive: inout Archive) {
    archive.transfer(&os, &sdk, &isPhone, &controllersDecideStatusBar)
    archive.transfer(&launchesWithStatusBarHidden)
  }
}
