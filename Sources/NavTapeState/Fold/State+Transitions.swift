import NavTapeEvents

extension State {
  /// A transition that runs this long with no finger down is stuck.
  package static var stuckAfter: Time { Time(milliseconds: 5000) }
  /// More than this many at once can only come from a log that has lost their ends.
  private static let mostRunning: Int = 32

  @inline(__always)
  var isAnyTransitionStuck: Bool { transitions.indices.contains { transitions[$0].unattended >= Self.stuckAfter } }

  mutating func apply(_ begin: TransitionBegin, _ event: Event, _ effects: inout EventEffects) {
    facts.add(.transition)
    if let index = transitions.firstIndex(where: { $0.name.id == begin.id }) {
      effects.contradict("the transition \"\(begin.id)\" begins twice")
      abandon(index, &effects)
    }
    if transitions.count == Self.mostRunning { abandon(0, &effects) }
    if let container = begin.container {
      require(container, as: begin.kind.changesStack ? .navigation : begin.kind == .tab ? .tab : .plain, &effects)
    }
    for id in [begin.from, begin.to] { if let id { require(id, &effects) } }

    let ends = ends(of: begin)
    let name = TransitionName(
      id: begin.id, kind: begin.kind, isInteractive: begin.interactive,
      from: ends.from.map { nameInTransition($0) }, to: ends.to.map { nameInTransition($0) })
    var transition = Transition(
      TransitionFields(
        name: name, container: begin.container, isAnimated: begin.animated, style: begin.style,
        children: begin.children, scene: (begin.container ?? begin.from).flatMap { scene(showing: $0) }, seq: seq,
        began: event.t, isInferred: event.inferred != .nothing, isRestated: event.isRestated,
        isFingerDown: begin.interactive))
    if begin.kind.isModal { transition.name.presentedScreen = presentedScreen(in: name) }
    if case .fields(let fields) = event.inferred { transition.guessedFields = fields }
    if begin.kind == .dismiss, let dismissed = dismissed(by: transition) {
      transition.style = begin.style ?? tree[dismissed]?.presentationStyle
      transition.container = begin.container ?? tree[dismissed]?.presenter
    }
    if begin.animator != nil { transition.animator = begin.animator }
    if let caller = takeCaller(of: begin, event) { transition.caller = caller }
    transitions.append(transition)
    requestedMove = nil
    rereadStatusBars()
    effects.changesState = true
  }

  func runningIndex(_ id: String, _ effects: inout EventEffects) -> Int? {
    var index = transitions.count - 1
    while index >= 0 && transitions[index].name.id != id { index -= 1 }
    if index < 0 { effects.contradict("no transition \"\(id)\" is running") }
    return index < 0 ? nil : index
  }

  mutating func release(_ index: Int, cancelled: Bool) {
    transitions[index].isFingerDown = false
    transitions[index].unattended = .zero
    if cancelled != transitions[index].isRollingBack { reverse(index) }
  }

  mutating func grab(_ index: Int) {
    transitions[index].isFingerDown = true
    transitions[index].unattended = .zero
    if transitions[index].isRollingBack { reverse(index) }
  }

  mutating func end(_ index: Int, at time: Time, cancelled: Bool, _ effects: inout EventEffects) {
    if cancelled != transitions[index].isRollingBack { reverse(index) }
    if transitions.count > 1 { freezeScreens() }
    var transition = transitions.remove(at: index)
    (transition.ended, transition.isCancelled) = (time, cancelled)
    if !cancelled {
      if index > 0 { overtake(before: index, in: transition, &effects) }
      complete(transition, &effects)
    }
    if let scene = transition.scene.flatMap({ sceneIndex($0) }) {
      scenes[scene].movedSeq = seq
      if mayHaveColumns { noteEnd(of: transition, inColumnsOfScene: scene) }
    }
    if !tabBarSightings.isEmpty { tabBarSightings = [:] }
    if !transition.isRestated { lastTransition = transition }
    effects.add(finished: transition)
    refreshFronts()
    rereadStatusBars()
    effects.changesState = true
  }

  /// Gives up waiting for a transition's end, and takes it to have gone the way that it was heading.
  mutating func abandon(_ index: Int, _ effects: inout EventEffects) {
    freezeScreens()
    let transition = transitions.remove(at: index)
    if transition.isHeadingForward { complete(transition, &effects) }
    effects.add(finished: transition)
  }

  mutating func note(_ callback: Callback, of id: String, inTransition index: Int) {
    switch callback {
    case .viewDidAppear, .viewDidDisappear:
      if !transitions[index].hasSettled { transitions[index].hasSettled = takesPart(id, inTransition: index) }
    case .viewWillAppear, .viewWillDisappear:
      let isAppearing = callback == .viewWillAppear
      let kind = transitions[index].kind
      // A log may leave out the style, or a cancelled release; the callbacks tell both.
      if transitions[index].style == nil && kind == (isAppearing ? .dismiss : .present),
        let presenter = transitions[index].container, tree.root(of: id) == tree.root(of: presenter)
      {
        transitions[index].style = .fullScreen
      }
      if transitions[index].isFingerDown && transitions.count == 1,
        id == (isAppearing ? transitions[index].from : transitions[index].to)
      {
        release(index, cancelled: true)
      }
    default: break
    }
  }

  /// The presented controller that a dismissal takes away.
  func dismissed(by transition: Transition) -> String? {
    if let root = transition.from.map(tree.root), tree[root]?.presenter != nil { return root }
    return transition.container.flatMap { tree.presented(over: tree.root(of: $0)) }
  }

  private func ends(of begin: TransitionBegin) -> (from: String?, to: String?) {
    guard !begin.kind.isModal, begin.from == nil || begin.to == nil, let container = begin.container else {
      return (begin.from, begin.to)
    }
    let beneath = tree.children(of: container).dropLast().last
    return (begin.from ?? tree.top(of: container), begin.to ?? (begin.kind == .pop ? beneath : begin.children?.last))
  }

  /// A screen's embedded children get callbacks at times of their own, which say nothing about the transition.
  private func takesPart(_ id: String, inTransition index: Int) -> Bool {
    let (from, to) = (transitions[index].from, transitions[index].to)
    if id == from || id == to { return true }
    let presenter = transitions[index].kind.isModal ? transitions[index].container.map(tree.root) : nil
    return [from, to, presenter].contains { end in end.map { tree.isShown(id, in: $0) } ?? false }
  }

  /// Changes the transition's direction. UIKit then swaps the stack's `hidden` for the value that goes with the other direction.
  private mutating func reverse(_ index: Int) {
    transitions[index].leg += 1
    guard var restored = transitions[index].hiddenOnReversal, let owner = transitions[index].container,
      let current = entry(.hidden, of: BarID(.navigation, of: owner))
    else { return }
    transitions[index].hiddenOnReversal = current
    guard restored.reading.value != current.reading.value else { return }
    restored.reading = Reading(restored.reading.value, transitions[index].isInferred ? .inferred : .derived, seq: seq)
    restored.isSighting = false
    restored.rolledBackAt = transitions[index].isRollingBack ? seq : nil
    updateEntry(.hidden, of: BarID(.navigation, of: owner)) { $0 = restored }
    rereadStatusBars()
  }

  /// Applies the same container's earlier transitions first, so that the order of the ends does not matter.
  private mutating func overtake(before index: Int, in later: Transition, _ effects: inout EventEffects) {
    let earlier = (0..<index).filter {
      transitions[$0].container == later.container && transitions[$0].kind.isModal == later.kind.isModal
    }
    for index in earlier where transitions[index].isHeadingForward {
      complete(transitions[index], &effects)
      transitions[index].isApplied = true
    }
    for index in earlier.reversed() where transitions[index].unattended >= Self.stuckAfter { abandon(index, &effects) }
  }

  private mutating func complete(_ transition: Transition, _ effects: inout EventEffects) {
    if transition.isApplied { return }
    if transition.kind == .dismiss {
      guard let dismissed = dismissed(by: transition) else {
        return effects.contradict("nothing is presented to dismiss")
      }
      return tree.detach(dismissed)
    }
    guard let container = transition.container, tree.contains(container) else { return }
    if transition.kind == .replace, let children = transition.children ?? transition.to.map({ [$0] }) {
      return replaceChildren(of: container, with: children, &effects)
    }
    guard let to = transition.to, tree.contains(to) else { return }
    let isChild = tree.parent(of: to) == container
    switch transition.kind {
    case .push, .tab:
      if !isChild { append(to, to: container, &effects) }
      if transition.kind == .tab && tree.parent(of: to) == container { tree.update(container) { $0.selected = to } }
    case .pop:
      // Where the stack beneath was never logged, `to` takes the place of the screen that leaves.
      let target = isChild ? to : transition.from
      if let place = target.flatMap({ tree.children(of: container).lastIndex(of: $0) }) {
        tree.removeChildren(of: container, from: isChild ? place + 1 : place)
      }
      if !isChild {
        effects.contradict("a pop goes to \"\(to)\", which is not in the stack")
        append(to, to: container, &effects)
      }
    case .present: present(to, from: container, style: transition.style, &effects)
    case .replace, .dismiss: break
    }
  }

  private mutating func present(
    _ id: String, from source: String, style: PresentationStyle?, _ effects: inout EventEffects
  ) {
    // Outside a presentation context UIKit presents from the outermost container.
    var presenter =
      style == .currentContext || style == .overCurrentContext ? context(of: source) : tree.root(of: source)
    while let above = tree[presenter]?.presented, above != id { presenter = above }
    do { try tree.present(id, on: presenter, style: style) } catch { effects.contradict(error, id) }
  }

  /// A child that shares its parent's view with others defines no context of its own, so its parent presents for it.
  private func context(of source: String) -> String {
    var (context, child) = (source, source)
    while let parent = tree.parent(of: child).flatMap({ tree[$0] }) {
      if parent.top != child && parent.kind != .navigation && parent.kind != .tab { context = parent.id }
      child = parent.id
    }
    return context
  }
}
