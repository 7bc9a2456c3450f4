import XCTest

/// Uses each app with real touches. The script that runs it judges what the recorder wrote.
final class SelfTest: XCTestCase {
  override func setUp() { continueAfterFailure = false }

  @MainActor func testFlashingApp() { tour("flashing") }
  @MainActor func testFlickeringApp() { tour("flickering") }
  @MainActor func testFixedApp() { tour("fixed") }

  @MainActor func testRecorderProbe() {
    _ = launch("recorder")
    pause(6)
    XCUIDevice.shared.press(.home)
    pause(2)
  }

  @MainActor func testProbe() {
    let app = launch("probe")
    XCUIDevice.shared.orientation = .landscapeLeft
    tap("Landscape", in: app)
    pause(3)
    XCUIDevice.shared.orientation = .portrait
    tap("Ask", in: app)
    tap("Listen", in: app)
    drag(in: app, from: 0, to: 0.2)
    tap("Cancelled", in: app)
    drag(in: app, from: 0.3, to: 0.95)
    pause(10)
  }

  @MainActor private func tour(_ name: String) {
    let app = launch(name)
    for button in ["Form", "Close", "Next", "Next"] { tap(button, in: app) }
    drag(in: app, from: 0, to: 0.9)
    XCTAssertTrue(app.buttons["Next"].exists, "the swipe should return to the second screen")
    drag(in: app, from: 0, to: 0.2)
    XCTAssertFalse(app.buttons["Form"].exists, "the short swipe should be cancelled")
    XCUIDevice.shared.press(.home)
    pause(2)
  }

  @MainActor private func launch(_ name: String) -> XCUIApplication {
    XCUIDevice.shared.orientation = .portrait
    let app = XCUIApplication()
    app.launchEnvironment["TEST_APP"] = name
    app.launch()
    return app
  }

  @MainActor private func tap(_ title: String, in app: XCUIApplication) {
    XCTAssertTrue(app.buttons[title].waitForExistence(timeout: 120), "no button \(title)")
    pause(1)
    app.buttons[title].tap()
    pause(1.5)
  }

  /// Positions are fractions of the width. The finger rests before it lifts, so only the distance decides.
  @MainActor private func drag(in app: XCUIApplication, from start: CGFloat, to end: CGFloat) {
    let (origin, target) = (CGVector(dx: start + 0.002, dy: 0.7), CGVector(dx: end, dy: 0.7))
    app.coordinate(withNormalizedOffset: origin).press(
      forDuration: 0.05, thenDragTo: app.coordinate(withNormalizedOffset: target), withVelocity: .slow,
      thenHoldForDuration: 0.5)
    pause(1.5)
  }

  private func pause(_ seconds: TimeInterval) { Thread.sleep(forTimeInterval: seconds) }
}
