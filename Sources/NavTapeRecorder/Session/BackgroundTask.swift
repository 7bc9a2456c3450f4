#if NAVTAPE_HOOKS
  import UIKit

  /// Keeps the app from being suspended in the middle of a write.
  @MainActor final class BackgroundTask {
    private var identifier: UIBackgroundTaskIdentifier?

    init() {
      identifier = UIApplication.current?.beginBackgroundTask(withName: "navtape") { self.end() }
    }

    func end() {
      if let identifier { UIApplication.current?.endBackgroundTask(identifier) }
      identifier = nil
    }
  }
#endif
