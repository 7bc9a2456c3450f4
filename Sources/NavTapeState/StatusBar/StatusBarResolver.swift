import NavTapeEvents

/// Who UIKit asks about a scene's status bar, a function for each hop: window, presentation, containers, value.
///
/// UIKit asks as a transition begins, so the tree is read as the running transitions will leave it.
struct StatusBarResolver {
  /// Why the question goes on from a controller to a child, or stops there.
  enum Link {
    case forwards(to: String)
    case stackWithHiddenBar(to: String)
    case stack(to: String)
    case tabs(to: String)
    case stackWithShownBar
    case stops

    var next: String? {
      switch self {
      case .forwards(let id), .stackWithHiddenBar(let id), .stack(let id), .tabs(let id): id
      case .stackWithShownBar, .stops: nil
      }
    }
  }

  struct Presentation {
    var id: String
    /// As UIKit adapts it to the device.
    var style: PresentationStyle
    var takesOver: Bool
  }

  let state: State
  private let scene: Scene

  init(_ state: State, sceneIndex: Int) {
    self.state = state
    scene = state.scenes[sceneIndex]
  }

  func resolve() -> (style: StatusBarAnswer, hidden: StatusBarAnswer, isUnderCard: Bool) {
    let root = windowIndex().flatMap { state.windows[$0].root }
    let presentations = root.map { self.presentations(over: $0) } ?? []
    let sheets = presentations.reversed().prefix { $0.style != .fullScreen }
    let isUnderCard = sheets.contains { state.platform.isCard($0.style) }
    guard state.platform.controllersDecideStatusBar, let start = presentations.last(where: \.takesOver)?.id ?? root
    else {
      return (appWide(.style), appWide(.hidden), isUnderCard)
    }
    return (answer(.style, from: start), answer(.hidden, from: start), isUnderCard)
  }

  /// The frontmost window that fills the screen. Being key does not count, unless no window fills it.
  func window() -> Window? { windowIndex().map { state.windows[$0] } }

  private func windowIndex() -> Int? {
    state.windowIndex(in: scene.id) { fillsScreen($0) ? ($0.level, Double(max($0.shownSeq, $0.keySeq)), 0) : nil }
      ?? state.mainWindowIndex(of: scene.id)
  }

  func fillsScreen(_ window: Window) -> Bool {
    guard let frame = window.frame, let screen = scene.environment.screen else { return true }
    // A log may tell of a rotation without giving both sizes again.
    let turned = Size(width: screen.height, height: screen.width)
    return frame.x == 0 && frame.y == 0 && (frame.size == screen || frame.size == turned)
  }

  /// What is presented over `root`, lowest first.
  func presentations(over root: String) -> [Presentation] {
    var found: [Presentation] = []
    while found.count < Limits.treeDepth, let (id, asked) = presented(over: found.last?.id ?? root) {
      let style = state.platform.adapted(asked, in: scene.environment)
      let captures = state.tree[id]?.traits.isOn(.capturesStatusBar) ?? false
      found.append(Presentation(id: id, style: style, takesOver: style == .fullScreen || captures))
    }
    return found
  }

  func link(_ aspect: StatusBarAspect, from id: String) -> Link {
    state.tree[id].map { link(aspect, from: $0) } ?? .stops
  }

  func value(_ aspect: StatusBarAspect, of id: String) -> PropertyValue {
    state.tree[id].map { value(aspect, of: $0) } ?? aspect.defaultValue
  }

  /// The controllers that are asked, from `start` on. The last one answers.
  func chain(_ aspect: StatusBarAspect, from start: String) -> [String] {
    var chain = [start]
    while let next = link(aspect, from: chain[chain.count - 1]).next, !chain.contains(next),
      chain.count < Limits.treeDepth
    {
      chain.append(next)
    }
    return chain
  }

  @inline(__always)
  private func link(_ aspect: StatusBarAspect, from controller: Controller) -> Link {
    let child = controller.traits.text(.forwarding(aspect))
    if let child, child != ControllerChange.topChild {
      return child == controller.id || state.tree.isGone(child, asOf: state.seq) ? .stops : .forwards(to: child)
    }
    let isTabs = if case .tab = controller.kind { true } else { false }
    guard child != nil || controller.isStack || isTabs, let top = state.topAfterTransitions(of: controller) else {
      return .stops
    }
    if child != nil { return .forwards(to: top) }
    if isTabs { return .tabs(to: top) }
    if aspect == .hidden { return .stack(to: top) }
    let isBarHidden = controller.reading(.hidden, of: .navigation)?.flag == true
    return isBarHidden ? .stackWithHiddenBar(to: top) : .stackWithShownBar
  }

  private func value(_ aspect: StatusBarAspect, of controller: Controller) -> PropertyValue {
    if aspect == .hidden {
      return .flag(controller.statusBarHidden ?? state.platform.isCompactHeight(scene.environment))
    }
    if let style = controller.preference(.style) { return style }
    let isBlack = controller.isStack && controller.reading(.style, of: .navigation)?.value?.text == "black"
    return isBlack ? .text(StatusBarStyle.lightContent.rawValue) : aspect.defaultValue
  }

  private func answer(_ aspect: StatusBarAspect, from start: String) -> StatusBarAnswer {
    var (id, owner) = (start, state.tree[start])
    // Child getters can point in a circle.
    for _ in 0..<Limits.treeDepth {
      guard let asked = owner, let next = link(aspect, from: asked).next else { break }
      (id, owner) = (next, state.tree[next])
    }
    return StatusBarAnswer(value: owner.map { value(aspect, of: $0) } ?? aspect.defaultValue, owner: id)
  }

  private func appWide(_ aspect: StatusBarAspect) -> StatusBarAnswer {
    StatusBarAnswer(value: state.appWideStatusBar[aspect]?.reading.value ?? aspect.defaultValue, owner: nil)
  }

  private func presented(over root: String) -> (String, PresentationStyle?)? {
    let current = state.tree.presented(over: root)
    for transition in state.transitions.reversed() where transition.kind.isModal && transition.isHeadingForward {
      if transition.kind == .dismiss && current != nil && state.dismissed(by: transition) == current { return nil }
      if transition.kind == .present, current == nil, transition.container.map(state.tree.root) == root,
        let to = transition.to
      {
        return (to, transition.style)
      }
    }
    return current.map { id in (id, state.tree[id]?.presentationStyle) }
  }
}
