import NavTapeEvents

/// What one event did to the state, for rules and projections.
package struct EventEffects: Sendable {
  /// An event has one sort of outcome at most.
  package enum Outcome: Sendable {
    case none
    /// The transitions that it ended. One that was given up on has no `ended` time.
    case finished([Transition])
    case writes([BarWrite])
    case sightings([BarSighting])
    /// Calls of the app-wide setters, whether or not they work.
    case statusBarWrites([(aspect: StatusBarAspect, write: Write)])
  }

  package internal(set) var outcome: Outcome = .none
  /// Nil is cheaper to make and to pass on than an empty list.
  private var foundContradictions: [String]?
  /// The event would have made the tree deeper than `Limits.treeDepth`.
  package var exceedsTreeDepth: Bool = false
  /// Something changed that could matter on screen.
  package var changesState: Bool = false
  package var leavesStuckTransition: Bool = false

  package var finished: [Transition] { if case .finished(let all) = outcome { all } else { [] } }
  package var writes: [BarWrite] { if case .writes(let all) = outcome { all } else { [] } }
  package var sightings: [BarSighting] { if case .sightings(let all) = outcome { all } else { [] } }

  package var statusBarWrites: [(aspect: StatusBarAspect, write: Write)] {
    if case .statusBarWrites(let all) = outcome { all } else { [] }
  }

  /// How the event is at odds with those before it.
  package var contradictions: [String] { foundContradictions ?? [] }

  mutating func add(finished transition: Transition) {
    outcome = .finished(finished.isEmpty ? [transition] : finished + [transition])
  }

  mutating func add(_ write: Write, to aspect: StatusBarAspect) {
    outcome = .statusBarWrites(statusBarWrites + [(aspect, write)])
  }

  mutating func contradict(_ text: String) {
    var all = foundContradictions.take() ?? []
    all.append(text)
    foundContradictions = all
  }

  mutating func contradict(unknown id: String) { contradict("no controller has the id \"\(id)\"") }

  mutating func contradict(_ refusal: ControllerTree.Refusal, _ id: String) {
    switch refusal {
    case .cycle: contradict("the controller \"\(id)\" would contain or present itself")
    case .tooDeep:
      contradict("the controller tree would be deeper than the limit of \(Limits.treeDepth)")
      exceedsTreeDepth = true
    }
  }
}
