import NavTapeEvents
import Testing
import UIKit

/// Has every trait that an app's own screen can have.
private final class Outspoken: UIViewController {
  var isPlain = false

  override var preferredStatusBarStyle: UIStatusBarStyle { isPlain ? .default : .lightContent }
  override var prefersStatusBarHidden: Bool { !isPlain }
  override var preferredStatusBarUpdateAnimation: UIStatusBarAnimation { .slide }
  override var childForStatusBarStyle: UIViewController? { isPlain ? nil : children.first }
  override var childForStatusBarHidden: UIViewController? { children.first }

  override func viewDidLoad() {
    super.viewDidLoad()
    let pager = UIScrollView(frame: UIScreen.main.bounds)
    pager.contentSize = CGSize(width: 1200, height: 2000)
    embed(Detail())
    view.addSubview(pager)
    view.addSubview(UINavigationBar())
    title = "Title"
    navigationItem.hidesBackButton = true
    hidesBottomBarWhenPushed = true
    modalPresentationCapturesStatusBarAppearance = true
  }
}

@MainActor struct TraitTests {
  @Test func eachTraitIsLoggedOnceAndAgainOnlyWhenItChanges() throws {
    let recording = try record {
      $0.includesTitles = true
    } _: {
      let screen = Outspoken()
      StandIn.launch(stack: screen)
      screen.isPlain = true
      screen.hidesBottomBarWhenPushed = false
      StandIn.push(Detail())
      StandIn.tapBack()
    }
    var logged: [TraitValues.Entry] = []
    for case .controller(let change) in recording.events.map(\.payload) { logged += change.traits.entries }
    // Names, delegates and layout have tests of their own.
    let first = ControllerTrait.allCases.filter { $0 != .system && $0 != .name && $0 < .delegate }
    #expect(logged.prefix(first.count).map(\.trait).sorted() == first)
    let later: [String] = logged.dropFirst(first.count).map { "\($0.trait) \($0.value)" }
    #expect(
      later.sorted() == [
        "childForStyle not set", "hidesBottomBar false", "statusBarHidden false", "statusBarStyle default",
      ])
  }
}
