import NavTapeEvents

/// Gathers the callbacks that belong to one transition. It copes with logs that lack some, or have some twice.
struct EpisodeScanner {
  private enum Verdict {
    case joins(leg: Int?)
    case startsAnother
  }

  private static let longest: Int = 96

  private let observations: Observations
  private let tree: ScreenTree
  /// Screens that have loaded their views and not yet appeared.
  private let loaded: [ScreenKey]
  private var episode: Episode
  private var index: Int = 0
  private var key: ScreenKey = ScreenKey(name: .unnamed)
  private var lastStep: Int?

  /// What `episode` held is lost, but its storage is used again.
  static func scan(
    _ observations: Observations, from start: Int, tree: ScreenTree, loaded: [ScreenKey], into episode: inout Episode
  ) {
    episode.legs.removeAll(keepingCapacity: true)
    episode.legIndices.removeAll(keepingCapacity: true)
    (episode.range, episode.rollbackStart, episode.firstDid) = (start..<start, nil, nil)
    var scanner = EpisodeScanner(observations: observations, tree: tree, loaded: loaded, episode: Episode())
    swap(&scanner.episode, &episode)
    scanner.scan(from: start)
    swap(&scanner.episode, &episode)
  }

  private mutating func scan(from start: Int) {
    for index in start..<min(observations.count, start + Self.longest) {
      guard let step = observations.step(at: index) else { continue }
      (self.index, key) = (index, observations[index].key)
      let (leaver, arriver) = (episode.leg(key, isArriving: false), episode.leg(key, isArriving: true))
      let verdict =
        switch step {
        case .willDisappear: willDisappear(leaver, arriver)
        case .willAppear: willAppear(leaver, arriver)
        case .didDisappear: didDisappear(leaver, arriver)
        case .didAppear: didAppear(leaver, arriver)
        }
      guard case .joins(let leg) = verdict else { return }
      if lastStep == nil { episode.firstStep = index }
      lastStep = index
      while episode.legIndices.count < index - start { episode.legIndices.append(nil) }
      episode.legIndices.append(leg)
      episode.range = start..<index + 1
      // A stray callback is an episode of its own.
      if episode.legs.isEmpty { return }
    }
  }

  private mutating func willDisappear(_ leaver: Int?, _ arriver: Int?) -> Verdict {
    if let arriver {
      if progress(arriver) == .undoing { return .joins(leg: arriver) }
      guard progress(arriver) == .begun, episode.firstDid == nil, observations.logsDids, isRollingBack || leaverReturns
      else { return .startsAnother }
      return undo(arriver, .undoing)
    }
    if let leaver { return progress(leaver) == .begun && isEcho ? .joins(leg: leaver) : .startsAnother }
    return admitsWill(isArriving: false) && !isBeneathLeavingSheet ? add(isArriving: false, .begun) : .startsAnother
  }

  private mutating func willAppear(_ leaver: Int?, _ arriver: Int?) -> Verdict {
    if let leaver, progress(leaver) == .undoing { return .joins(leg: leaver) }
    if let arriver, progress(arriver) == .begun { return isEcho ? .joins(leg: arriver) : .startsAnother }
    if let leaver {
      guard progress(leaver) == .begun, episode.firstDid == nil else { return .startsAnother }
      if !episode.has(arriving: true), isSecondOfItsClass { return add(isArriving: true, .begun) }
      return observations.logs(.didAppear) || isRollingBack ? undo(leaver, .undoing) : .startsAnother
    }
    guard arriver == nil, admitsWill(isArriving: true) || followsLoneLeaver else { return .startsAnother }
    return add(isArriving: true, .begun)
  }

  private mutating func didDisappear(_ leaver: Int?, _ arriver: Int?) -> Verdict {
    if let arriver, progress(arriver) == .undoing { return undo(arriver, .undone) }
    if let leaver, progress(leaver) == .begun { return finish(leaver) }
    if let arriver, progress(arriver) == .begun, episode.firstDid == nil, observations.logs(.didAppear), leaverReturns {
      return undo(arriver, .undone)
    }
    if let leaver, progress(leaver) == .done, observations.logs(.willDisappear), isClose { return .joins(leg: leaver) }
    guard leaver == nil, arriver == nil else { return .startsAnother }
    // It comes late, from a transition that a quick next one overtook.
    if observations.logs(.willDisappear), !tree.layers.isEmpty, tree.find(key) == nil { return .joins(leg: nil) }
    return admitsDid(isArriving: false) ? add(isArriving: false, .done) : .startsAnother
  }

  private mutating func didAppear(_ leaver: Int?, _ arriver: Int?) -> Verdict {
    if let leaver, progress(leaver) == .undoing || (progress(leaver) == .begun && isRollingBack) {
      return undo(leaver, .undone)
    }
    if let arriver {
      if progress(arriver) == .begun { return finish(arriver) }
      return progress(arriver) == .done && observations.logs(.willAppear) && isClose
        ? .joins(leg: arriver) : .startsAnother
    }
    if let leaver, observations.logs(.willAppear) || episode.has(arriving: true) {
      return progress(leaver) == .undone ? .joins(leg: leaver) : .startsAnother
    }
    return admitsDid(isArriving: true) ? add(isArriving: true, .done) : .startsAnother
  }

  // MARK: Evidence

  private var isRollingBack: Bool { episode.rollbackStart != nil }
  private var isClose: Bool { isWithin(milliseconds: 250) }
  /// A callback that repeats one whose `did` is still to come was logged twice.
  private var isEcho: Bool { episode.firstDid == nil && observations.logsDids && isClose }
  private var isFresh: Bool {
    loaded.contains(where: key.matches)
      || observations.contains(.viewDidLoad, of: key, in: episode.range.lowerBound..<index)
  }

  /// The next screen to appear is one that was leaving, as after a cancelled swipe.
  private var leaverReturns: Bool {
    guard episode.has(arriving: false),
      let next = observations.nextStep(after: index, limit: 4, where: { step, _ in step.isAppearing })
    else { return true }
    return episode.leg(observations[next.index].key, isArriving: false) != nil
  }

  /// A leaving screen that will appear is either coming back, or making way for another that the log calls the same.
  private var isSecondOfItsClass: Bool {
    guard key.address == 0 else { return false }
    if isFresh || !observations.logsDids { return true }
    guard let next = observations.nextStep(after: index, limit: 1, where: { _, other in other == key }) else {
      return false
    }
    return next.step != .didAppear
      || observations.nextStep(after: next.index, limit: 1) { $0 == .didDisappear && $1 == key } != nil
  }

  /// A sheet's presenter gets no callbacks from it, so one that leaves as the sheet does is in a move of its own.
  private var isBeneathLeavingSheet: Bool {
    guard tree.layers.count == 2, !tree.layers[1].style.removesPresenter, let first = episode.legs.first,
      !episode.has(arriving: true)
    else { return false }
    func layer(_ key: ScreenKey) -> Int? {
      tree.find(key).flatMap { sequence(first: $0, next: \.parent).compactMap(\.layer).last }
    }
    return layer(first.key) == 1 && layer(key) == 0
  }

  /// One screen has wholly gone, and at once another comes. After a sheet that is two transitions.
  private var followsLoneLeaver: Bool {
    guard !episode.has(arriving: true), !isRollingBack, isWithin(milliseconds: 100) else { return false }
    return tree.layers.count < 2 || tree.layers.last?.style.removesPresenter == true
  }

  private func admitsWill(isArriving: Bool) -> Bool {
    guard episode.firstDid == nil, !isRollingBack else { return false }
    guard let fellow = episode.legs.first(where: { $0.isArriving == isArriving }) else {
      return isWithin(milliseconds: observations.logsDids ? 5000 : 1000)
    }
    // A container and its child move together, and then the first one's `did` is still to come.
    let awaited: Step = isArriving ? .didAppear : .didDisappear
    let next = observations.nextStep(after: index, limit: 16) { _, other in other.matches(fellow.key) }
    return isClose
      && (next.map { $0.step == awaited || observations.logsDids && episode.has(arriving: !isArriving) }
        ?? observations.logsDids)
  }

  private func admitsDid(isArriving: Bool) -> Bool {
    guard let lastStep else { return true }
    if episode.has(arriving: isArriving) {
      let gap = observations[index].place.milliseconds(since: observations[lastStep].place)
      return gap.map { $0 < 50 }
        ?? (episode.has(arriving: isArriving, .begun) && observations.logs(isArriving ? .willAppear : .willDisappear)
          && episode.firstDid != nil)
    }
    if episode.has(arriving: !isArriving, .begun) { return true }
    return isArriving
      ? followsLoneLeaver || (isClose && !observations.logs(.willAppear) && tree.layers.count < 2) : isClose
  }

  private func isWithin(milliseconds: Int64) -> Bool {
    lastStep.map { observations[index].place.isWithin(milliseconds: milliseconds, of: observations[$0].place) } ?? true
  }

  // MARK: Changes

  private func progress(_ leg: Int) -> Episode.Leg.Progress { episode.legs[leg].progress }

  private mutating func add(isArriving: Bool, _ progress: Episode.Leg.Progress) -> Verdict {
    var leg = Episode.Leg(key: key, isArriving: isArriving, progress: .begun, isFresh: isArriving && isFresh)
    if progress == .begun { leg.willIndex = index }
    episode.legs.append(leg)
    return progress == .done ? finish(episode.legs.count - 1) : .joins(leg: episode.legs.count - 1)
  }

  private mutating func finish(_ leg: Int) -> Verdict {
    (episode.legs[leg].progress, episode.legs[leg].didIndex) = (.done, index)
    episode.firstDid = episode.firstDid ?? index
    return .joins(leg: leg)
  }

  private mutating func undo(_ leg: Int, _ progress: Episode.Leg.Progress) -> Verdict {
    episode.legs[leg].progress = progress
    episode.rollbackStart = episode.rollbackStart ?? index
    return .joins(leg: leg)
  }
}
