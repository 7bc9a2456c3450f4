import NavTapeEvents

/// A transition in terms of the tree.
struct InferredMove {
  var kind: TransitionKind
  var container: InferredScreen?
  var from: InferredScreen?
  var to: InferredScreen?
  var style: PresentationStyle?
}

extension ScreenTree {
  // MARK: Planning, which may add containers

  func push(_ screen: InferredScreen, over front: InferredScreen) throws -> InferredMove {
    let stack = try stack(of: front)
    return InferredMove(kind: .push, container: stack, from: stack.children.last, to: screen)
  }

  func present(_ screen: InferredScreen, style: PresentationStyle) -> InferredMove {
    InferredMove(kind: .present, container: front, from: front, to: screen.root, style: style)
  }

  func addTab(_ screen: InferredScreen, beside front: InferredScreen) throws -> InferredMove {
    let (tabs, tab) = (try tabs(of: front), screen.root)
    try embed(tab, in: tabs)
    return InferredMove(kind: .tab, container: tabs, from: tabs.selected, to: tab)
  }

  func dismiss(layer: Int) -> InferredMove {
    let presenter = layers[layer - 1].visible
    return InferredMove(
      kind: .dismiss, container: presenter, from: layers[layer], to: presenter, style: layers[layer].style)
  }

  /// The one move that brings `screen`, which is in the tree, to the front. Whatever else that takes is repaired
  /// first. Nil where no transition is left to make.
  func goBack(to screen: InferredScreen) throws -> InferredMove? {
    let root = screen.root
    if let layer = root.layer, layer + 1 < layers.count {
      try show(screen, in: root)
      return dismiss(layer: layer + 1)
    }
    var container = root
    while let branch = container.branch(to: screen), branch == container.shownChild { container = branch }
    guard let branch = container.branch(to: screen), container.kind == .navigation || container.kind == .tab else {
      try reveal(screen)
      return nil
    }
    try show(screen, in: branch)
    return InferredMove(
      kind: container.kind == .tab ? .tab : .pop, container: container, from: container.shownChild, to: branch)
  }

  // MARK: Making

  /// Returns the transition's id.
  func begin(_ move: InferredMove, animated: Bool, interactive: Bool = false, isRestated: Bool = false) throws -> String
  {
    transitionCount += 1
    let begin = TransitionBegin(
      id: "t\(transitionCount)", kind: move.kind, container: move.container?.id, from: move.from?.id, to: move.to?.id,
      animated: animated, interactive: interactive, style: move.style)
    try writer.write(.transitionBegin(begin), inferred: .everything, isRestated: isRestated)
    return begin.id
  }

  func end(_ move: InferredMove, id: String, cancelled: Bool = false) throws {
    try writer.write(.transitionEnd(id: id, cancelled: cancelled), inferred: .everything)
    if !cancelled { return try apply(move) }
    if move.kind == .push || move.kind == .present, let screen = move.to { try pool.release(screen) }
  }

  /// Makes the move as a repair.
  func restate(_ move: InferredMove) throws {
    switch (move.kind, move.container, move.to) {
    case (.push, let stack?, let screen?): try setChildren(of: stack, stack.children + [screen])
    case (.pop, let container?, let screen?), (.tab, let container?, let screen?): try show(screen, in: container)
    default:
      try announceAsRestated(move)
      try apply(move)
    }
  }

  func announceAsRestated(_ move: InferredMove) throws {
    let id = try begin(move, animated: false, isRestated: true)
    try writer.write(.transitionEnd(id: id, cancelled: false), inferred: .everything, isRestated: true)
  }

  private func apply(_ move: InferredMove) throws {
    guard let container = move.container, let screen = move.to else { return }
    switch move.kind {
    case .push, .replace:
      container.children.append(screen)
      screen.parent = container
    case .pop:
      while let top = container.children.last, top != screen { try pool.release(container.children.removeLast()) }
    case .tab: container.selected = screen
    case .present:
      (screen.layer, screen.style) = (layers.count, move.style ?? .fullScreen)
      layers.append(screen)
    case .dismiss:
      guard let layer = move.from?.layer else { return }
      while layers.count > layer + 1 {
        try pool.release(layers.removeLast())
        // Otherwise the next screen to reuse the presenter's id would count as presenting.
        if let presenter = layers.last { try pool.forget(presenter, inferred: .everything) }
      }
      try pool.release(layers.removeLast())
    }
  }
}
