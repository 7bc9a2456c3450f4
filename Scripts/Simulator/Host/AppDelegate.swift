import NavTapeRecorder
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  func application(
    _ application: UIApplication, didFinishLaunchingWithOptions options: [UIApplication.LaunchOptionsKey: Any]?
  ) -> Bool {
    startRecorder()
    return true
  }

  func application(
    _ application: UIApplication, configurationForConnecting session: UISceneSession, options: UIScene.ConnectionOptions
  ) -> UISceneConfiguration {
    let configuration = UISceneConfiguration(name: nil, sessionRole: session.role)
    configuration.delegateClass = SceneDelegate.self
    return configuration
  }
}

/// Shows the test app that `TEST_APP` names, the probe of the recorder, or else the probe of UIKit.
final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  var window: UIWindow?

  func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
    guard let scene = scene as? UIWindowScene else { return }
    let name = ProcessInfo.processInfo.environment["TEST_APP"] ?? "probe"
    NavTape.mark(name)
    window = UIWindow(windowScene: scene)
    window?.rootViewController =
      name == "recorder"
      ? RecorderProbe.makeRoot()
      : TestApp(rawValue: name)?.makeRoot() ?? SwipeableNavigation(rootViewController: ProbeRoot())
    window?.makeKeyAndVisible()
  }
}
