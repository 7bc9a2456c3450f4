/// The app asked for a push, pop, present or dismiss. UIKit may defer or refuse it.
package struct NavigationCall: Equatable, Sendable {
  package var method: String
  package var target: String?
  package var controller: String?
  package var animated: Bool?
  package var writer: Writer

  package init(
    method: String, target: String? = nil, controller: String? = nil, animated: Bool? = nil, writer: Writer = Writer()
  ) {
    self.method = method
    self.target = target
    self.controller = controller
    self.animated = animated
    self.writer = writer
  }
}

/// UIKit started a transition.
package struct TransitionBegin: Equatable, Sendable {
  package var id: String
  package var kind: TransitionKind
  /// The stack or the tabs; for a present or a dismiss, the presenter.
  package var container: String?
  package var from: String?
  package var to: String?
  package var animated: Bool
  package var interactive: Bool
  package var style: PresentationStyle?
  /// For a replace, the new stack.
  package var children: [String]?
  /// The class of the app's own animator.
  package var animator: String?

  package init(
    id: String, kind: TransitionKind, container: String?, from: String?, to: String?, animated: Bool,
    interactive: Bool = false, style: PresentationStyle? = nil, children: [String]? = nil
  ) {
    self.id = id
    self.kind = kind
    self.container = container
    self.from = from
    self.to = to
    self.animated = animated
    self.interactive = interactive
    self.style = style
    self.children = children
  }
}

/// Where and how a swipe began.
package struct SwipeTouch: Equatable, Sendable {
  package var start: Point?
  /// In points a second.
  package var velocity: Point?
  /// The class of the touched view, if that takes drags itself and is no upright scroll view.
  package var over: String?

  package init(start: Point? = nil, velocity: Point? = nil, over: String? = nil) {
    self.start = start
    self.velocity = velocity
    self.over = over
  }
}
