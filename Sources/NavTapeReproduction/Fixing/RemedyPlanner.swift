import NavTapeDiagnosis
import NavTapeEvents
import NavTapeState

/// Turns the remedies that a rule names for a finding into edits of the scenario that shows it.
struct RemedyPlanner {
  let finding: Finding
  let scenario: Scenario
  let playback: Playback

  /// The ways to apply them, the rule's own advice first. One that does not fit this scenario is left out.
  var all: [[Edit]] {
    finding.remedies.flatMap(ways).filter { !$0.isEmpty && !$0.contains(nil) }.map { $0.compactMap { $0 } }
  }

  private func ways(toApply remedy: Remedy) -> [[Edit?]] {
    switch remedy {
    case .removeCulprit: [[culprit.map(Edit.remove)]]
    case .removeOneCitedCall: citedCalls.map { [.remove($0)] }
    case .setCulpritAnimated(let isAnimated): [[culprit.map { .animate($0, isAnimated) }]]
    case .skipCulpritWhilePresenting: [[skipWhilePresenting]]
    case .skipCulpritOffScreen: [[culprit.map { .restrict($0, .showing) }]]
    case .undoCulprit(let callback): [undo(in: callback)]
    case .copyCulprit(let property): [[copyCulprit(to: property)]]
    case .restateOnFront: [[restateOnFront]]
    case .removeStandInBar: [removeStandIn]
    case .answerInsteadOfSetting: [answerInsteadOfSetting]
    case .askForStatusBarUpdate: [[askForUpdate]]
    case .letControllersDecide: [[.letControllersDecide]]
    case .shrinkWindow: [[shrinkWindow]]
    case .captureStatusBar: [[captureStatusBar]]
    case .forwardStatusBarToChild: [forwardToChild]
    case .guardBackGesture: [[code(finding.owner ?? frontStack).map(Edit.guardGesture)]]
    case .preferBackGestureToScrolling:
      [[add(.gesture(.winsOverScrolling), .flag(true), to: finding.culprit.controller, in: .viewDidAppear)]]
    case .awaitTransitions: [[.awaitTransitions]]
    }
  }

  /// The first rest from which the finding can be seen.
  var restIndex: Int { playback.restIndex(after: finding.lastSeq) }
  var state: State { playback.rests[restIndex].state }
  var front: String? { state.defaultScene.front }
  var culprit: Edit.Line? { finding.culprit.seq.flatMap(line) }

  func code(_ id: String?) -> Edit.Code? { id.flatMap { scenario[$0] }.map(Edit.Code.init) }

  func add(_ target: Scenario.Target, _ value: PropertyValue, to id: String?, in callback: Callback) -> Edit? {
    code(id).map { .add($0, Scenario.Action(method: callback.rawValue, target: target, value: value)) }
  }

  private var frontStack: String? { front.flatMap { state.container(.navigation, of: $0) } }

  private func line(at seq: Int) -> Edit.Line? {
    guard let call = playback.calls[seq], let screen = scenario[call.screen] else { return nil }
    let action = screen.actions[call.index]
    let writer = action.writer(in: screen.id)
    let names = [writer.by.flatMap { scenario[$0]?.name } ?? writer.module, writer.during].compactMap { $0 }
    let author =
      names.isEmpty ? "the code that runs after \(screen.name).\(action.method)" : names.joined(separator: ".")
    return Edit.Line(code: Edit.Code(screen), action: action, author: author)
  }

  /// Those of the screen that leaves come first.
  private var citedCalls: [Edit.Line] {
    let lines = finding.evidence.compactMap { line(at: $0.seq) }
    let leaving = lines.filter { $0.action.method == Callback.viewWillDisappear.rawValue }
    return leaving + lines.filter { !leaving.contains($0) }
  }

  /// Has the front screen ask for what it had the last time that the user saw it right.
  private var restateOnFront: Edit? {
    guard case .bar(let kind, let property)? = finding.property, let owner = finding.owner
    else { return nil }
    let bar = BarID(kind, of: owner)
    let wrong = state.reading(property, of: bar).value
    let earlier = playback.rests[..<restIndex].reversed().filter { $0.state.defaultScene.front == front }
    let right = earlier.lazy.compactMap { $0.state.reading(property, of: bar).value }.first { $0 != wrong }
    guard let value = right ?? state.entry(property, of: bar)?.write?.before else { return nil }
    return add(.bar(kind, property), value, to: front, in: .viewWillAppear)
  }

  /// Has the culprit put back what it found.
  private func undo(in callback: Callback) -> [Edit?] {
    guard let seq = finding.culprit.seq, let action = culprit?.action, let screen = code(finding.culprit.controller)
    else { return [] }
    var before = State()
    for event in playback.events.prefix(seq - 1) { before.apply(event) }
    var inverse = Scenario.Action(method: callback.rawValue, target: action.target)
    switch (action.target, playback.events[seq - 1].payload) {
    case (.bar(let kind, let property), .barSet(let request)):
      inverse.value = before.reading(property, of: BarID(kind, of: request.owner)).value ?? .notSet
      inverse.owner = callback == .deinit ? request.owner : action.owner
    case (.statusBar(let aspect), _): inverse.value = before.defaultScene.statusBar.applied(aspect)
    case (.trait(let trait), .controller(let change)):
      inverse.value = before.tree[change.id]?.preference(trait == .statusBarStyle ? .style : .hidden) ?? .notSet
      inverse.owner = change.id
      let update = Scenario.Action(method: callback.rawValue, target: .statusBarUpdate)
      return [.add(screen, inverse), .add(screen, update)]
    default: return []
    }
    return [.add(screen, inverse)]
  }

  private var removeStandIn: [Edit?] {
    guard let owner = finding.owner, let top = state.tree.top(of: owner) else { return [] }
    let isHidden = state.reading(.backgroundHidden, of: BarID(.navigation, of: owner)).flag == true
    return [add(.trait(.standInBar), .flag(false), to: top, in: .viewDidAppear)]
      + (isHidden ? [add(.bar(.navigation, .backgroundHidden), .flag(false), to: top, in: .viewDidAppear)] : [])
  }

  private var skipWhilePresenting: Edit? {
    guard let line = culprit, line.action.method == Callback.viewWillDisappear.rawValue else { return nil }
    return .restrict(line, .notPresenting)
  }

  private func copyCulprit(to property: BarProperty) -> Edit? {
    culprit.map { line in .follow(line, line.action.with { $0.target = .bar(.navigation, property) }) }
  }
}
