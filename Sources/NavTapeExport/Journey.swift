import NavTapeDiagnosis
import NavTapeEvents
import NavTapeState

/// A recording as the moves that the user made, with the bars after each.
package struct Journey: Sendable {
  /// One move and the rest after it.
  package struct Move: Sendable {
    /// By the screens' names or classes, so that it is the same in any recording.
    package var name: String
    package var seq: Int
    package var t: Time
    /// The values that are known, by property.
    var bars: [String: String] = [:]
    /// How long the app then stayed at rest.
    var rest: Time = .zero
    /// The methods outside callbacks that made calls, and the swipes and windows that no transition tells of.
    var triggers: Set<String> = []
    var barChanges: Int = 0
  }

  private static let shortestRest: Time = Time(milliseconds: 500)

  private(set) var moves: [Move] = []
  private var diagnosis: Diagnosis = Diagnosis()
  private var restingSince: Time?

  package init() {}

  var findings: [Finding] { diagnosis.findings }

  package mutating func apply(_ event: Event) {
    if let since = restingSince, !moves.isEmpty { moves[moves.count - 1].rest = event.t - since }
    let front = diagnosis.state.front(in: diagnosis.state.defaultScene)
    let effects = diagnosis.apply(event)
    let state = diagnosis.state
    if case .transitionBegin = event.payload, !event.isRestated, let move = state.transitions.last {
      moves.append(
        Move(
          name: (move.isAnimated ? "" : "unanimated ") + move.name.description.dropFirst(4), seq: event.seq, t: event.t)
      )
      restingSince = nil
    } else if effects.changesState, effects.finished.isEmpty || event.isRestated,
      let now = state.front(in: state.defaultScene), now != front
    {
      // While an app launches, or a cut restates it, its first screen is still being put together.
      if moves.count == 1 && (event.isRestated || moves[0].t == event.t) { moves = [] }
      moves.append(Move(name: moves.isEmpty ? "start on \(now)" : "change to \(now)", seq: event.seq, t: event.t))
      restingSince = nil
    }
    guard !moves.isEmpty else { return }
    for move in effects.finished where move.isCancelled {
      if let index = moves.lastIndex(where: { $0.seq == move.seq }) { moves[index].name += ", cancelled" }
    }
    note(event, effects, in: state)
  }

  /// The moves from a finding's first evidence to its last. Moves with no evidence are left out.
  func path(to finding: Finding) -> [Move] {
    let last = moves.lastIndex { $0.seq <= finding.lastSeq } ?? 0
    let cited = finding.evidence.map { item in moves.lastIndex { $0.seq <= item.seq } ?? 0 }
    return Set(cited + [last]).sorted().filter(moves.indices.contains).map { index in
      var move = moves[index]
      move.triggers = move.triggers.filter { $0 == finding.culprit.during || $0 == finding.trigger?.rawValue }
      if index != last || finding.isAboutMotion { move.rest = .zero }
      return move
    }
  }

  /// Nil if this recording went that way, stayed long enough, and holds the facts that the rule needs.
  func reasonNotToTrust(absenceOf finding: Finding, on path: [Move]) -> String? {
    if let lack = finding.rule.entry.reasonToSkip(given: diagnosis.state.facts) { return "B holds \(lack)" }
    guard !path.isEmpty else { return "A shows no path to it" }
    var remaining = moves[...]
    for wanted in path {
      let same = remaining.indices.filter { moves[$0].name == wanted.name }
      guard !same.isEmpty else { return "B lacks this move: \(wanted.name)" }
      let alike = same.filter { wanted.triggers.isSubset(of: moves[$0].triggers) }
      guard !alike.isEmpty else {
        return "after the \(wanted.name), B shows no sign of \(wanted.triggers.sorted().joined(separator: " or "))"
      }
      guard let place = alike.first(where: { moves[$0].rest >= min(wanted.rest, Self.shortestRest) }) else {
        return "B does not stay long enough after the \(wanted.name)"
      }
      remaining = moves[(place + 1)...]
    }
    return nil
  }

  private mutating func note(_ event: Event, _ effects: EventEffects, in state: State) {
    let last = moves.count - 1
    let writers = effects.writes.map(\.write.writer) + effects.statusBarWrites.map(\.write.writer)
    moves[last].triggers.formUnion(writers.filter { $0.callback == nil }.compactMap(\.during))
    switch event.payload {
    case .controller(let change) where change.writer.callback == nil:
      if let method = change.writer.during { moves[last].triggers.insert(method) }
    case .swipe: moves[last].triggers.insert(Trigger.swipe.rawValue)
    case .window where state.windows.count > 1: moves[last].triggers.insert(Trigger.window.rawValue)
    default: break
    }
    moves[last].barChanges += effects.writes.count {
      $0.property == .hidden && $0.bar.kind == .navigation && $0.isDuringMotion && $0.write.isEffective
    }
    guard effects.changesState, state.isAtRest else { return }
    restingSince = restingSince ?? event.t
    moves[last].bars = Self.bars(in: state)
    if state.facts.has(.barSet) {
      moves[last].bars["navigationBar.hidden changes in the move"] = String(moves[last].barChanges)
    }
  }

  private static let properties: [(kind: BarKind, named: [(String, BarProperty)])] = BarKind.allCases.map { kind in
    (kind, kind.properties.filter { $0.isSettable || $0 == .alpha }.map { (Property.bar(kind, $0).description, $0) })
  }

  private static func bars(in state: State) -> [String: String] {
    let scene = state.defaultScene
    var values: [String: String] = [:]
    let columns: [Column] = scene.columns
    for (place, column) in columns.enumerated() {
      for (kind, named) in properties {
        let ownerKind: ControllerKind = kind == .tab ? .tab : .navigation
        guard let owner = column.chain.last(where: { state.tree[$0]?.kind == ownerKind }) else { continue }
        let isShared: Bool = columns.allSatisfy { $0.chain.contains(owner) }
        for (name, property) in named {
          let key: String = isShared ? name : "\(name) in column \(place + 1)"
          values[key] = state.reading(property, of: BarID(kind, of: owner)).value?.description
        }
      }
    }
    for aspect in StatusBarAspect.allCases {
      values["statusBar.\(aspect.rawValue)"] = state.statusBar(aspect, in: scene).value?.description
    }
    return values
  }
}
