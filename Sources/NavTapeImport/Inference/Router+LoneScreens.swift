import NavTapeEvents

// Episodes in which only one side of a transition has callbacks.
extension Router {
  func route(leaving screen: Screen?, _ leg: Episode.Leg) throws -> Route {
    guard let screen else {
      if tree.layers.isEmpty {
        try tree.setRoot(tree.newScreen(leg.key))
        tree.front?.isAway = !leg.isCancelled
      }
      return .none
    }
    if screen.isEmbedded {
      if !leg.isCancelled { try tree.remove(screen) }
      return .none
    }
    if let layer = screen.root.layer, layer > 0, !screen.root.style.removesPresenter, screen.root.visible == screen {
      try tree.dismissLayers(above: layer)
      return .dismiss
    }
    screen.isAway = !leg.isCancelled
    return .none
  }

  func route(returningTo screen: Screen, _ leg: Episode.Leg) throws -> Route {
    guard let front = tree.front, screen != front, !screen.isEmbedded, !leg.isCancelled else { return .none }
    let isAnimated = episode.milliseconds(in: observations).map { $0 > Self.longestUnanimated } ?? false
    // Closing a sheet sends nothing to the screen beneath, so this callback has another cause.
    let isUnderSheet = screen.root != front.root && !front.root.style.removesPresenter
    if !front.isAway, !isUnderSheet, isAnimated || !observations.logsDisappearance { return .back(to: screen) }
    try tree.reveal(screen)
    return .none
  }

  func route(new screen: Screen, _ leg: Episode.Leg) throws -> Route {
    let duration = episode.milliseconds(in: observations)
    let isAnimated = observations[episode.firstStep].animated ?? duration.map { $0 > Self.longestUnanimated }
    guard let front = tree.front, !isRelaunch(leg, isAnimated: isAnimated) else {
      try tree.setRoot(screen)
      return .none
    }
    if front.isAway {
      let isSame = front.key.name == screen.key.name
      try place(screen, nil)
      if isSame { try tree.remove(front) }
      return .none
    }
    if let family = familyThatCovers(front, with: leg) { return .forward(family, to: screen) }
    guard isAnimated == false else { return .forward(.modal, to: screen, style: .pageSheet) }
    try tree.embed(screen, in: front)
    return .none
  }

  /// The first screen loads and appears anew, and not as a sheet that is closed next: two runs were pasted together.
  private func isRelaunch(_ leg: Episode.Leg, isAnimated: Bool?) -> Bool {
    guard isAnimated != true, observations.logsDisappearance, var first = tree.layers.first else { return false }
    while first.isImplied, let child = first.children.first { first = child }
    guard first.key.name == leg.key.name, leg.key.address == 0 else { return false }
    let next = observations.nextStep(after: episode.range.upperBound - 1, limit: 2) { step, _ in step == .didDisappear }
    return next.map { observations[$0.index].key != leg.key || observations.step(at: $0.index - 1) != .willDisappear }
      ?? true
  }

  /// Where the front appears again without having disappeared, it does not log that, and was covered after all.
  private func familyThatCovers(_ front: Screen, with leg: Episode.Leg) -> Episode.Family? {
    let end = episode.range.upperBound - 1
    let next = observations.nextStep(after: end, limit: 64) { step, key in
      key.matches(front.key) || (step == .didDisappear && key.matches(leg.key) && observations.logs(.willAppear))
    }
    guard let (index, step) = next, step.isAppearing,
      !observations.contains(.viewDidLoad, of: front.key, in: end..<index)
    else {
      return !observations.logsDisappearance && front.parent?.kind == .navigation && front.parent?.children.count != 1
        ? .stack : nil
    }
    let did = observations.nextStep(after: index - 1, limit: 3) { step, _ in !step.isWill }
    let isLeaverLast = did.flatMap {
      observations.nextStep(after: $0.index, limit: 1) { $0 == .didDisappear && $1.matches(leg.key) }
    }
    return did?.step == .didAppear && isLeaverLast != nil ? .modal : .stack
  }
}
