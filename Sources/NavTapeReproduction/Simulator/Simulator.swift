import NavTapeDiagnosis
import NavTapeEvents
import NavTapeState

/// Plays steps as UIKit would, and writes down what a recorder would see.
struct Simulator {
  /// Why a step makes no sense where it stands.
  struct Refusal: Error {
    var cause: String
  }

  /// Long enough for a wrong state to count as a finding.
  private static let restTime: Time = Time(milliseconds: 600)
  private static let timeBeforeStep: Time = Time(milliseconds: 400)

  let header: RecordingHeader
  let screens: [String: Scenario.Screen]
  private(set) var diagnosis: Diagnosis = Diagnosis()
  /// The tree as it will be once the running transitions have ended.
  var layout: State = State()
  var playback: Playback = Playback()
  var now: Time = .zero
  var step: Int = Scenario.Step.launch
  var running: [PendingTransition] = []
  var loaded: Set<String> = []
  var guardedStacks: Set<String> = []
  var transitionCount: Int = 0
  /// Every swipe begins, whatever the gesture's delegate would say.
  var forcesSwipes: Bool = false

  var state: State { diagnosis.state }

  /// Launches the app.
  init(_ scenario: Scenario) {
    var header = scenario.header
    header.source = .simulated
    self.header = header
    screens = Dictionary(scenario.screens.map { ($0.id, $0) }) { first, _ in first }
    arrange(.recording(header))
    var window = WindowChange(id: Scenario.mainWindow, root: scenario.root, key: true)
    window.frame = .given(header.screen.map { Rect(x: 0, y: 0, width: $0.width, height: $0.height) })
    do { try change(window) } catch { playback.failures.append((step, error.cause)) }
  }

  /// A step that cannot be played is noted in the playback and changes nothing.
  @discardableResult
  mutating func play(_ next: Scenario.Step) -> Bool {
    switch next.start {
    case .afterRest:
      rest()
      now += Self.timeBeforeStep
    case .atOnce: finishTransitions()
    case .midway: now += Time(milliseconds: 200)
    }
    let earlier = step
    step = next.id
    do {
      try perform(next)
      return true
    } catch {
      playback.failures.append((step, error.cause))
      step = earlier
      return false
    }
  }

  mutating func finish() -> Playback {
    rest()
    playback.findings = diagnosis.findings
    return playback
  }

  mutating func emit(_ payload: Payload) {
    let event = Event(seq: playback.events.count + 1, t: now, payload)
    playback.events.append(event)
    diagnosis.apply(event)
  }

  /// Emits an event that changes the tree outright.
  mutating func arrange(_ payload: Payload) {
    emit(payload)
    layout.apply(Event(seq: state.seq, payload))
  }

  private mutating func rest() {
    finishTransitions()
    guard playback.rests.last?.step != step else { return }
    openScrollViews()
    now += Self.restTime
    emit(.mark(label: "rest \(playback.rests.count)"))
    playback.rests.append(Playback.Rest(step: step, diagnosis: diagnosis))
  }

  /// Nobody scrolls in a scenario, so a scroll view is at its top.
  private mutating func openScrollViews() {
    let chain = state.defaultScene.frontChain
    guard let scroller = chain.last(where: { screens[$0]?.scrolls == true }),
      let stack = layout.container(.navigation, of: scroller),
      state.reading(.atScrollEdge, of: BarID(.navigation, of: stack)).flag != true
    else { return }
    emit(.barSeen(BarObservation(owner: stack, [BarSetting(.atScrollEdge, .flag(true))])))
  }
}

extension State {
  /// The screens that have been told that they appeared, containers before their children.
  var visibleScreens: [String] {
    var visible: [String] = []
    for window in windows where window.isInUse {
      var layers: [String] = []
      // Such a modal is reported to hear nothing when a full-screen one covers it.
      var overContext: [String] = []
      for root in sequence(state: window.root, next: nextLayer) {
        let style = tree[root]?.presentationStyle
        if let style, platform.tellsPresenter(of: style), style != .currentContext { layers = overContext }
        if style == .currentContext, let context = tree[root]?.presenter {
          layers.removeAll { tree.isInside($0, context) }
        }
        layers += shownScreens(from: root)
        if style == .overCurrentContext { overContext += shownScreens(from: root) }
      }
      visible += layers
    }
    return visible
  }

  /// The nearest container of this kind, counting the screen itself.
  func container(_ kind: ControllerKind, of id: String) -> String? {
    sequence(first: id, next: tree.parent).first { tree[$0]?.kind == kind }
  }

  /// `id` and all that it contains or presents.
  func family(of id: String) -> [String] {
    guard let controller = tree[id] else { return [] }
    return [id] + (controller.children + [controller.presented].compactMap { $0 }).flatMap(family)
  }

  private func nextLayer(_ layer: inout String?) -> String? {
    defer { layer = layer.flatMap(tree.presented(over:)) }
    return layer
  }

  private func shownScreens(from id: String) -> [String] {
    guard let controller = tree[id] else { return [] }
    return [id] + (controller.top.map { [$0] } ?? controller.children).flatMap(shownScreens)
  }
}
