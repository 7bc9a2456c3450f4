import UIKit

extension StandIn {
  /// What a user does in each test app. It ends on the first screen, so it can be repeated.
  public static func tour() {
    for button in ["Form", "Close", "Next", "Next"] { precondition(tap(button), "no button \(button)") }
    swipeBack(cancelled: true)
    swipeBack()
    swipeBack(cancelled: true)
    tapBack()
  }
}
