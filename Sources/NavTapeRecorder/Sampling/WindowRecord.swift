#if NAVTAPE_HOOKS
  import NavTapeEvents
  import UIKit

  /// What the log has been told of one window.
  @MainActor final class WindowRecord {
    /// Cheap to take and to compare, which matters since a window seldom changes.
    struct Look: Equatable {
      private let objects: [ObjectIdentifier?]
      private let lengths: [CGFloat]
      private let flags: [Bool]

      @MainActor init(_ record: WindowRecord) {
        let window = record.window
        objects = [record.root.map { ObjectIdentifier($0) }, window?.windowScene.map { ObjectIdentifier($0) }]
        lengths =
          window.map { [$0.frame.minX, $0.frame.minY, $0.frame.width, $0.frame.height, $0.windowLevel.rawValue] } ?? []
        flags = window.map { [$0.isHidden, $0.isKeyWindow] } ?? []
      }
    }

    private(set) weak var window: UIWindow?
    var look: Look?
    var reported: WindowChange
    var root: ControllerRecord?
    /// A root that is being set, and that the window may not give yet.
    var arrivingRoot: ControllerRecord?
    var rootSetter: (writer: Writer, callStack: CallStack?)?

    init(id: String, _ window: UIWindow) {
      self.window = window
      reported = WindowChange(id: id)
    }
  }

  @MainActor final class SceneRecord {
    struct Look: Equatable {
      let screen: Size?
      let safeArea: [Double]?
      let isLandscape: Bool
      let isDark: Bool
      let isActive: Bool

      @MainActor init(_ scene: UIWindowScene, _ window: UIWindow?) {
        screen = Rect(scene.coordinateSpace.bounds)?.size
        safeArea = (window?.safeAreaInsets).map {
          [$0.top, $0.left, $0.bottom, $0.right].map { Double(measuring: $0) ?? 0 }
        }
        isLandscape = scene.interfaceOrientation.isLandscape
        isDark = (window?.traitCollection ?? scene.traitCollection).userInterfaceStyle == .dark
        isActive = scene.activationState == .foregroundActive
      }
    }

    private(set) weak var scene: UIWindowScene?
    var look: Look?
    let id: String
    var environment: EnvironmentChange?
    var statusBar: Payload?

    init(id: String, _ scene: UIWindowScene) {
      self.id = id
      self.scene = scene
    }
  }

  extension UIWindowScene {
    static var connected: [UIWindowScene] {
      UIApplication.current?.connectedScenes.compactMap { $0 as? UIWindowScene } ?? []
    }
  }
#endif
