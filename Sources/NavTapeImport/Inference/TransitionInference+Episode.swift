import NavTapeEvents

extension TransitionInference {
  /// Writes the scanned episode with its transition, and returns the index of the observation after it.
  func writeEpisode(isCutOff: Bool) throws -> Int {
    let isLeftRunning =
      isCutOff && isAwaitingCallbacks
      && observations.nextStep(after: episode.range.upperBound - 1, limit: 1) { _, _ in true } == nil
    let range = episode.range.lowerBound..<(isLeftRunning ? observations.count : endOfEpisode())
    tree.writer.place = observations[range.lowerBound].place
    try tree.forgetAllButFrontIfTooLarge()
    screens.removeAll(keepingCapacity: true)
    for _ in episode.legs { screens.append(nil) }
    let route = try Router(tree: tree, observations: observations, episode: episode).route(screens: &screens)
    try findCompanions()
    let move = try plan(route, range: range)
    let isAnimated = isAnimated
    let flipsCancelOut = flipsCancelOut(on: move?.container, in: range)
    let id = try move.map { try tree.begin($0, animated: isAnimated, interactive: isInteractive($0)) }
    for index in range {
      tree.writer.place = observations[index].place
      if let id, index == episode.rollbackStart {
        try tree.writer.write(.transitionRelease(id: id, cancelled: true), inferred: .everything)
      }
      if let call = observations[index].barCall {
        try write(call, at: index, during: move, isAnimated: isAnimated, flipsCancelOut: flipsCancelOut)
      } else if observations[index].callback != .deinit {
        try write(observations[index], of: screen(at: index, during: move))
      }
    }
    for (leg, screen) in zip(episode.legs, screens) where leg.isArriving {
      screen?.isAway = false
      if !loaded.isEmpty { loaded.removeAll(where: leg.key.matches) }
    }
    if isLeftRunning, move != nil { return range.upperBound }
    if let move, let id { try tree.end(move, id: id, cancelled: episode.rollbackStart != nil) }
    // The fold must not forget a screen while its transition runs.
    for index in range where observations[index].callback == .deinit { try write(observations[index], of: nil) }
    return range.upperBound
  }

  /// In a log with no `did` callbacks, the calls made in the last `will` still belong to the transition.
  private func endOfEpisode() -> Int {
    var end = episode.range.upperBound
    guard observations.step(at: end - 1)?.isWill == true else { return end }
    while end < observations.count, observations[end].barCall != nil, observations[end].during != nil { end += 1 }
    return end
  }

  /// Screens that arrive along with the principal one are its children.
  private func findCompanions() throws {
    guard episode.legs.count > 1 else { return }
    let host = episode.legs.indices.first { episode.legs[$0].isArriving && screens[$0] != nil }.flatMap { screens[$0] }
    for index in episode.legs.indices where screens[index] == nil {
      let leg = episode.legs[index]
      screens[index] =
        leg.isFresh ? nil : host?.root.first(where: { leg.isArriving && $0.key.matches(leg.key) }) ?? tree.find(leg.key)
      guard screens[index] == nil, leg.isArriving, let host else { continue }
      let child = try tree.newScreen(leg.key)
      try tree.embed(child, in: host)
      screens[index] = child
    }
  }

  /// Makes the stacks that the episode's bar calls need, since the tree must stand still while a transition runs.
  private func plan(_ route: Router.Route, range: Range<Int>) throws -> Move? {
    let isPush = if case .forward(.stack, _, _) = route { true } else { false }
    let isBack = if case .back = route { true } else { false }
    for index in range where observations[index].barCall != nil {
      let caller = caller(at: index)
      if let caller, isNewcomer(caller, in: route) {
        if !isPush { _ = try tree.stack(of: caller) }
      } else {
        if let caller, caller.root.layer != nil { _ = try tree.stack(of: caller) }
        // A call by a screen outside the tree goes to the front's stack, and going back may put the caller outside.
        if let front = tree.front, caller?.root.layer == nil || isBack { _ = try tree.stack(of: front) }
      }
    }
    guard let front = tree.front else { return nil }
    switch route {
    case .none: return nil
    case .forward(.stack, let screen, _): return try tree.push(screen, over: front)
    case .forward(.modal, let screen, let style): return tree.present(screen, style: style)
    case .forward(.tabs, let screen, _): return try tree.addTab(screen, beside: front)
    case .back(let screen): return try tree.goBack(to: screen)
    case .dismiss: return tree.dismiss(layer: tree.layers.count - 1)
    }
  }

  private func isNewcomer(_ screen: Screen, in route: Router.Route) -> Bool {
    if case .forward(_, let newcomer, _) = route { newcomer.root == screen.root } else { false }
  }

  private func screen(at index: Int, during move: Move?) -> Screen? {
    let observation = observations[index]
    if observation.callback == .willShow || observation.callback == .didShow { return move?.to?.visible }
    let leg = episode.range.contains(index) ? episode.legIndices[index - episode.range.lowerBound] : nil
    return (leg ?? episode.leg(observation.key, isArriving: true)).flatMap { screens[$0] }
  }

  /// Where two screens have one name, the callback tells which of them made a bar call.
  func caller(at index: Int) -> Screen? {
    let call = observations[index]
    let isDisappearing = call.during == .viewWillDisappear || call.during == .viewDidDisappear
    let isArriving = isDisappearing == (index >= episode.rollbackStart ?? .max)
    let leg = episode.leg(call.key, isArriving: isArriving) ?? episode.leg(call.key, isArriving: !isArriving)
    return leg.flatMap { screens[$0] } ?? tree.find(call.key)
  }

  private var isAnimated: Bool {
    observations[episode.firstStep].animated
      ?? (episode.rollbackStart != nil
        || episode.milliseconds(in: observations).map { $0 > Router.longestUnanimated } ?? true)
  }

  /// Only a finger cancels a transition, or makes the way back last twice as long as UIKit's animation.
  private func isInteractive(_ move: Move) -> Bool {
    guard episode.rollbackStart == nil else { return true }
    guard move.kind == .pop || move.kind == .dismiss, let end = episode.firstDid else { return false }
    return !observations[end].place.isWithin(milliseconds: 1100, of: observations[episode.firstStep].place)
  }

  private var isAwaitingCallbacks: Bool {
    if episode.rollbackStart != nil { return episode.has(arriving: false) && !episode.has(arriving: false, .undone) }
    if episode.has(arriving: true) { return observations.logs(.didAppear) && !episode.has(arriving: true, .done) }
    return observations.logsDids && episode.has(arriving: false, .begun)
  }
}
