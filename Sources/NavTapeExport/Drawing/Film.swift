import NavTapeDiagnosis
import NavTapeEvents
import NavTapeReproduction
import NavTapeState

/// A recording as frames: one after each event, and more in between while screens move.
struct Film {
  struct Frame {
    /// Seconds on the player's clock, on which long pauses are short and a log with no times still moves.
    var clock: Double
    var t: Time
    /// The last event so far, as an index.
    var event: Int
    var device: Device
    var layers: [Layer]
    var barText: String
    /// How much of the navigation bar is on screen, in a transition.
    var visible: Double?
    /// A bar stands where a `bar.drawn` event put it.
    var isFromLoggedFrame: Bool
    var highlight: Highlight?
    /// The latest running transition.
    var move: (seq: Int, noun: String, fraction: Double)?
    var front: String?
  }

  /// More would make a page that no browser scrubs well. Drawn frames count apart, and are thinned out to this many.
  static let mostEvents: Int = 4000
  private static let framesPerTransition: Double = 20

  let events: [Event]
  let findings: [Finding]
  /// The index of the first event that is drawn.
  let start: Int
  /// It has more events than it draws.
  let isShortened: Bool
  private(set) var frames: [Frame] = []
  /// The state after each event from `start` on.
  private(set) var states: [State] = []
  let isAboutStatusBar: Bool
  /// The owner of the bar that the captions tell of, where columns show several.
  private let focus: String?
  private(set) var colors: Pool<String>
  /// The findings that show at rest, with the screen and the value that they began with.
  private var showing: [(finding: Finding, front: String?, value: PropertyValue?)] = []

  /// `findings` are those of `events` to mark. Colours and captions follow those of an `earlier` film.
  init(_ events: [Event], marking findings: [Finding], after earlier: Film? = nil) {
    (self.events, self.findings, self.colors) = (events, findings, earlier?.colors ?? Pool())
    let startsWithStatusBar: Bool = if case .statusBar? = findings.first?.property { true } else { false }
    isAboutStatusBar = earlier?.isAboutStatusBar ?? startsWithStatusBar
    focus = findings.first?.owner ?? earlier?.focus
    let restated = events.lastIndex(where: \.isRestated) ?? 0
    let others: [Int] = events.indices.filter { events[$0].payload.type != .barDrawn }
    start = max(restated, others.suffix(Self.mostEvents).first ?? 0)
    isShortened = start > restated
    let thinning: Int = events[start...].count { $0.payload.type == .barDrawn } / Self.mostEvents + 1
    var drawnCount: Int = 0
    let motion = TransitionProgress(events)
    var state = State()
    var begins: [String: Int] = [:]
    for (index, event) in events.enumerated() {
      if index > start { addFrames(before: index, in: state) { motion.fraction(of: begins[$0] ?? 0, at: $1) } }
      if case .transitionBegin(let begin) = event.payload { begins[begin.id] = index }
      state.apply(event)
      updateShowing(in: state)
      guard index >= start else { continue }
      if event.payload.type == .barDrawn { drawnCount += 1 }
      if event.payload.type == .barDrawn, drawnCount % thinning != 0, let last = states.last, !isEvidence(in: state) {
        states.append(last)
        continue
      }
      states.append(state)
      addFrame(state, at: event.t, event: index) { motion.fraction(of: begins[$0] ?? 0, at: index) }
    }
  }

  func state(of frame: Frame) -> State { states[frame.event - start] }

  /// The last frame at or before a time of the player's clock.
  func frame(at clock: Double) -> Frame? { frames.last { $0.clock <= clock } ?? frames.first }

  /// A finding is about a running transition, and that has not yet had more frames than a film can hold.
  private func isEvidence(in state: State) -> Bool {
    state.transitions.contains { move in
      state.seq - move.seq < Self.mostEvents / 4 && findings.first?.cites(move.seq) == true
    }
  }

  private mutating func addFrames(before index: Int, in state: State, _ fraction: (String, Int) -> Double) {
    let distance = state.transitions.map { abs(fraction($0.name.id, index) - fraction($0.name.id, index - 1)) }.max()
    let count = Int(((distance ?? 0) * Self.framesPerTransition).rounded())
    let (from, length) = (events[index - 1].t, max(0, (events[index].t - events[index - 1].t).seconds))
    for step in 1..<max(count, 1) {
      let share = Double(step) / Double(count)
      addFrame(
        state, at: from + (Time(seconds: length * share) ?? .zero), event: index - 1, atLeast: length > 0.02 ? 0 : 0.025
      ) {
        fraction($0, index - 1) * (1 - share) + fraction($0, index) * share
      }
    }
  }

  private mutating func addFrame(
    _ state: State, at t: Time, event: Int, atLeast shortest: Double = 0, _ fraction: (String) -> Double
  ) {
    let fractions = Dictionary(state.transitions.map { ($0.name.id, fraction($0.name.id)) }) { $1 }
    let painter = Painter(state, fractions: fractions, colors: colors, focus: focus)
    colors = painter.colors
    let glitch = painter.glitches.sorted { $0.key < $1.key }.first { seq, _ in
      findings.contains { $0.isAboutMotion && $0.cites(seq) }
    }
    let shown = showing.first { !painter.layers.isEmpty && (state.isAtRest || $0.finding.property == nil) }
    let highlight = glitch?.value ?? shown.map { Highlight($0.finding, in: state) }
    let hasTimes = events.first?.t != events.last?.t
    let pause = frames.last.map { min(max((t - $0.t).seconds, shortest, hasTimes ? 0 : 0.025), 1) } ?? 0
    frames.append(
      Frame(
        clock: (frames.last?.clock ?? 0) + pause, t: t, event: event, device: painter.device,
        layers: painter.layers + (highlight.map { [painter.layer(for: $0)] } ?? []),
        barText: isAboutStatusBar ? painter.statusBarText : painter.look.text, visible: painter.look.visible,
        isFromLoggedFrame: painter.usesFrames, highlight: highlight,
        move: state.transitions.last.map { ($0.seq, $0.name.noun, painter.fraction(of: $0)) },
        front: state.front(beside: painter.focus).map { state.tree.name($0).description }))
  }

  /// A finding shows from its last evidence until the value changes or the user moves on.
  private mutating func updateShowing(in state: State) {
    showing.removeAll { finding, screen, value in
      let front: String? = state.front(beside: finding.owner)
      if finding.rule.entry.timing == .untilRest { return state.isAtRest }
      return finding.value(in: state) != value || (screen != nil && (screen != front || !state.isAtRest))
    }
    for index in showing.indices where state.isAtRest {
      showing[index].front = state.front(beside: showing[index].finding.owner)
    }
    for finding in findings where !finding.isAboutMotion && finding.lastSeq == state.seq {
      showing.append((finding, state.isAtRest ? state.front(beside: finding.owner) : nil, finding.value(in: state)))
    }
  }
}
