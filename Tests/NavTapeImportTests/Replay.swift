import NavTapeEvents

/// Builds the tree from imported events, and is stricter than the fold: it notes whatever does not add up.
struct Replay {
  private(set) var transitions: [String] = []
  private(set) var faults: [String] = []
  private(set) var mostLiveIDs = 0
  private var controllers: [String: (name: String, kind: ControllerKind)] = [:]
  private var children: [String: [String]] = [:]
  private var selected: [String: String] = [:]
  private var layers: [String] = []
  private var running: TransitionBegin?
  private var last = Event(.mark(label: ""))

  init(_ events: some Sequence<Event>) {
    for event in events { apply(event) }
    if running != nil { transitions[transitions.count - 1] += " running" }
  }

  var screens: [String] { layers.flatMap { wayBack(from: $0) }.map { controllers[$0]?.name ?? "?" } }

  private func wayBack(from id: String, depth: Int = 0) -> [String] {
    guard depth < 600 else { return ["(cycle)"] }
    if controllers[id]?.kind == .navigation {
      return children[id, default: []].flatMap { wayBack(from: $0, depth: depth + 1) }
    }
    return selected[id].map { wayBack(from: $0, depth: depth + 1) } ?? [id]
  }

  private func name(_ id: String?) -> String {
    id.flatMap { wayBack(from: $0).last }.flatMap { controllers[$0]?.name } ?? "?"
  }

  private func holds(_ root: String, _ id: String?, depth: Int = 0) -> Bool {
    root == id || (depth < 600 && children[root, default: []].contains { holds($0, id, depth: depth + 1) })
  }

  private mutating func check(_ isRight: Bool, _ fault: String) {
    if !isRight { faults.append("\(fault) at seq \(last.seq), line \(last.line ?? 0)") }
  }

  private mutating func checkKnown(_ ids: [String?]) {
    for case let id? in ids { check(controllers[id] != nil, "\(id) is unknown") }
  }

  private mutating func apply(_ event: Event) {
    if case .recording = event.payload {
      if running != nil { transitions[transitions.count - 1] += " running" }
      (controllers, children, selected, layers, running) = ([:], [:], [:], [], nil)
    } else {
      check(event.seq > last.seq && event.t >= last.t, "out of order")
    }
    last = event
    switch event.payload {
    case .controller(let change):
      controllers[change.id] = (change.className.value ?? "?", change.kind.value ?? .plain)
      mostLiveIDs = max(mostLiveIDs, controllers.count)
    case .window(let change):
      checkKnown([change.root.value])
      check(layers.count <= 1, "the root changes under a presented controller")
      layers = change.root.value.map { [$0] } ?? []
    case .children(let id, let list, let shown, _):
      checkKnown([id] + list)
      check(Set(list).count == list.count && !list.contains { holds($0, id) }, "bad children")
      (children[id], selected[id]) = (list, shown)
    case .lifecycle(let id, let callback, _):
      checkKnown([id])
      guard callback == .deinit else { return }
      check(!layers.contains { holds($0, id) }, "\(id) is freed while in the tree")
      (controllers[id], children[id], selected[id]) = (nil, nil, nil)
    case .barSet(let request):
      checkKnown([request.owner, request.writer.by])
      check(controllers[request.owner]?.kind == .navigation, "the bar's owner is no stack")
    case .transitionBegin(let transition): begin(transition, isListed: !event.isRestated)
    case .transitionRelease(let id, _): check(running?.id == id, "a release with no begin")
    case .transitionEnd(let id, let cancelled):
      check(running?.id == id, "an end with no begin")
      if cancelled { transitions[transitions.count - 1] += " cancelled" } else if let running { end(running) }
      running = nil
    default: break
    }
  }

  private mutating func begin(_ transition: TransitionBegin, isListed: Bool) {
    check(running == nil, "transitions overlap")
    checkKnown([transition.container, transition.from, transition.to])
    let (list, to) = (children[transition.container ?? ""] ?? [], transition.to ?? "")
    let isNew = !layers.contains { holds($0, to) }
    switch transition.kind {
    case .push, .replace: check(list.last == transition.from && isNew, "bad push")
    case .pop: check(list.last == transition.from && list.dropLast().contains(to), "bad pop")
    case .tab: check(list.contains(to) && selected[transition.container ?? ""] == transition.from, "bad tab")
    case .present: check(holds(layers.last ?? "", transition.container) && isNew, "bad present")
    case .dismiss: check(layers.dropFirst().contains(transition.from ?? ""), "bad dismiss")
    }
    running = transition
    if isListed { transitions.append("\(transition.kind) \(name(transition.from)) \(name(to))") }
  }

  private mutating func end(_ transition: TransitionBegin) {
    guard let container = transition.container, let to = transition.to else { return }
    switch transition.kind {
    case .push, .replace: children[container, default: []].append(to)
    case .pop: children[container] = children[container, default: []].prefix { $0 != to } + [to]
    case .tab: selected[container] = to
    case .present: layers.append(to)
    case .dismiss: layers = Array(layers.prefix { $0 != transition.from })
    }
  }
}
