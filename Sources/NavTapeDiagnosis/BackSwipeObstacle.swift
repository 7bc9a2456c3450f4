import NavTapeEvents
import NavTapeState

/// Why UIKit's own gesture delegate refuses a back swipe: no standard Back button shows.
package enum BackSwipeObstacle: String, Sendable {
  case hiddenBar = "hidden-bar"
  case customBackButton = "custom-back"
}

extension State {
  /// Nil when a standard Back button would show, or the app has replaced the gesture's delegate.
  package func obstacleToBackSwipe(on stack: Controller) -> BackSwipeObstacle? {
    guard stack.popGesture.delegate == .system else { return nil }
    if reading(.hidden, of: BarID(.navigation, of: stack.id)).flag == true { return .hiddenBar }
    return stack.top.flatMap { tree[$0] }?.hasCustomBackButton == true ? .customBackButton : nil
  }
}

/// The Swift for a gesture delegate that allows the back swipe wherever it is safe.
let backSwipeGuardCode: String = """
  func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool {
    viewControllers.count > 1 && transitionCoordinator == nil
  }
  """
