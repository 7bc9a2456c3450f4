import NavTapeEvents

/// Decides which transition an episode is, and repairs the tree where the log left one out.
struct Router {
  enum Route {
    case none
    case forward(Episode.Family, to: Screen, style: PresentationStyle = .fullScreen)
    case back(to: Screen)
    case dismiss
  }

  /// A child is added in about a millisecond, and an animation takes hundreds.
  static let longestUnanimated: Int64 = 100

  let tree: ScreenTree
  let observations: Observations
  let episode: Episode

  /// Fills `screens` with the screen of each leg that it has a use for.
  func route(screens: inout [Screen?]) throws -> Route {
    let leaver = principal(isArriving: false, except: nil)
    let arriver = principal(isArriving: true, except: leaver?.screen)
    switch (leaver, arriver) {
    case (let leaver?, let arriver?):
      let from = try leaver.screen ?? tree.newScreen(episode.legs[leaver.leg].key)
      screens[leaver.leg] = from
      return try route(from: from, episode.legs[leaver.leg], to: arriver, screens: &screens)
    case (let leaver?, nil):
      screens[leaver.leg] = leaver.screen
      return try route(leaving: leaver.screen, episode.legs[leaver.leg])
    case (nil, let arriver?):
      let screen = try arriver.screen ?? tree.newScreen(episode.legs[arriver.leg].key)
      screens[arriver.leg] = screen
      let leg = episode.legs[arriver.leg]
      return try arriver.screen == nil ? route(new: screen, leg) : route(returningTo: screen, leg)
    case (nil, nil): return .none
    }
  }

  /// Of a screen and its children, which all get callbacks, the one that the transition is about.
  private func principal(isArriving: Bool, except other: Screen?) -> (leg: Int, screen: Screen?)? {
    var best: (leg: Int, screen: Screen?)?
    var bestRank = -1
    for index in episode.legs.indices where episode.legs[index].isArriving == isArriving {
      let leg = episode.legs[index]
      let screen = leg.isFresh ? nil : tree.find(leg.key, except: other)
      let rank = screen.map { $0.isEmbedded || $0.shownChild != nil ? 1 : $0 == tree.front ? 3 : 2 } ?? 0
      if rank > bestRank { (best, bestRank) = ((index, screen), rank) }
    }
    return best
  }

  private func route(
    from: Screen, _ leaver: Episode.Leg, to arriving: (leg: Int, screen: Screen?), screens: inout [Screen?]
  ) throws -> Route {
    let arriver = episode.legs[arriving.leg]
    let family = episode.family(leaver: leaver, arriver: arriver, in: observations)
    var known = arriving.screen
    let isBack = known == nil && goesBack(leaver, arriver, family)
    if from.root.layer != nil {
      if from.isEmbedded, family == .modal, let parent = from.parent {
        screens[arriving.leg] = try swapChild(from, of: parent, for: known, arriver.key)
        return .none
      }
      if let known, closesOverSheets(from, showing: known) {
        screens[arriving.leg] = known
        return .dismiss
      }
      let presentsOverSheets =
        family == .modal && known == nil && !isBack && isUnderSheets(from, below: tree.layers.count)
      if from != tree.front, !presentsOverSheets { try tree.reveal(from) }
      if let screen = known, screen.root.layer == nil || isOtherInstance(screen, than: from, family) { known = nil }
    } else if let known {
      try tree.reveal(known)
      try place(from, family)
    } else if isBack {
      let screen = try tree.newScreen(arriver.key)
      try place(screen, nil)
      try place(from, family)
      known = screen
    } else {
      try place(from, nil)
    }
    if known == nil, isBack {
      known = try slip(try tree.newScreen(arriver.key), under: from, family)
    } else if let screen = known, from.isPlacedByGuess, from.branch(to: screen) == nil, let family,
      family != link(from: screen, to: from)
    {
      try tree.remove(from)
      try tree.reveal(screen)
      let again = try tree.newScreen(leaver.key)
      for index in screens.indices where screens[index] == from { screens[index] = again }
      try place(again, family)
    }
    let to = try known ?? tree.newScreen(arriver.key)
    screens[arriving.leg] = to
    if known != nil { return .back(to: to) }
    to.isPlacedByGuess = family == nil
    return .forward(family ?? .stack, to: to)
  }

  /// A full-screen present or dismiss above a transparent modal sends its callbacks to the screen that shows through.
  private func isUnderSheets(_ screen: Screen, below top: Int) -> Bool {
    guard let layer = screen.root.layer, layer + 1 < top, screen.root.visible == screen else { return false }
    return tree.layers[layer + 1..<top].allSatisfy { sheet in
      !sheet.style.removesPresenter && episode.leg(sheet.visible.key, isArriving: false) == nil
    }
  }

  private func closesOverSheets(_ from: Screen, showing screen: Screen) -> Bool {
    from == tree.front && from.root.style.removesPresenter && isUnderSheets(screen, below: tree.layers.count - 1)
  }

  /// With nothing known of the arriving screen: a swipe is nearly always back, and a screen is freed when it is closed.
  private func goesBack(_ leaver: Episode.Leg, _ arriver: Episode.Leg, _ family: Episode.Family?) -> Bool {
    guard !arriver.isFresh, family != .tabs else { return false }
    if episode.rollbackStart != nil || leaver.willIndex.map({ observations[$0].isClosing }) == true { return true }
    let end = episode.range.upperBound
    let next =
      observations.nextStep(after: end - 1, limit: 1) { _, _ in true }?.index ?? min(observations.count, end + 16)
    return observations.contains(.deinit, of: leaver.key, in: episode.firstStep..<next)
  }

  /// A screen of the same class in another tab is not where a push or a present goes.
  private func isOtherInstance(_ screen: Screen, than from: Screen, _ family: Episode.Family?) -> Bool {
    screen.key.address == 0 && (family == .stack || family == .modal) && !from.isPlacedByGuess
      && link(from: screen, to: from) == .tabs
  }

  private func link(from screen: Screen, to front: Screen) -> Episode.Family {
    guard screen.root == front.root else { return .modal }
    var container = screen.root
    while let branch = container.branch(to: screen), branch == container.branch(to: front) { container = branch }
    return container.kind == .tab ? .tabs : .stack
  }

  /// Puts a screen in front, in place of a transition that the log left out.
  func place(_ screen: Screen, _ family: Episode.Family?) throws {
    screen.isPlacedByGuess = family == nil
    guard let front = tree.front else { return try tree.setRoot(screen) }
    switch family {
    case .modal: try tree.restate(tree.present(screen, style: .fullScreen))
    case .tabs: try tree.restate(tree.addTab(screen, beside: front))
    case .stack, nil: try tree.restate(tree.push(screen, over: front))
    }
  }

  /// Puts `screen` where going back from the front leads.
  private func slip(_ screen: Screen, under front: Screen, _ family: Episode.Family?) throws -> Screen {
    screen.isPlacedByGuess = true
    if family == .modal {
      try tree.slipUnderTopLayer(screen)
    } else {
      let stack = try tree.stack(of: front)
      try tree.setChildren(of: stack, stack.children.dropLast() + [screen] + stack.children.suffix(1))
    }
    return screen
  }

  private func swapChild(_ child: Screen, of parent: Screen, for known: Screen?, _ key: ScreenKey) throws -> Screen {
    let other = try known ?? tree.newScreen(key)
    if known == nil { try tree.embed(other, in: parent) }
    if episode.rollbackStart == nil { try tree.remove(child) }
    return other
  }
}
