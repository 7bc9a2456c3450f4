#if NAVTAPE_HOOKS
  import UIKit

  /// Tells the current session of each display frame, until it is invalidated.
  @MainActor final class DisplayLink {
    private final class Target: NSObject {}

    private static let selector: Selector = {
      let selector = NSSelectorFromString("drawFrame:")
      let block: ObjectBlock = { _, _ in MainActor.assumeIsolated { Session.current?.reportDrawnBars() } }
      _ = "v@:@".withCString { class_addMethod(Target.self, selector, imp_implementationWithBlock(block), $0) }
      return selector
    }()

    private let link: CADisplayLink

    init() {
      link = CADisplayLink(target: Target(), selector: Self.selector)
      link.add(to: .main, forMode: .common)
    }

    func invalidate() { link.invalidate() }
  }
#endif
