import NavTapeEvents
import NavTapeState
import NavTapeStore

/// The screens and bars at one moment.
public struct StateReport: Sendable {
  package var recording: Recording
  package var time: Time
  package var state: State
  package var scene: Scene

  /// Seconds since the recording began.
  public var seconds: Double { time.seconds }
  /// The class of the screen that the user is on.
  public var front: String? { state.front(in: scene)?.description }
  /// The classes of the screens on the way back, with `front` last.
  public var screens: [String] { state.screens(in: scene).map(\.name.description) }

  /// Whether the navigation bar nearest to `front` is hidden; nil if there is none, or the log does not show.
  public var isNavigationBarHidden: Bool? {
    state.nearestBar(.navigation, in: scene).flatMap { state.reading(.hidden, of: $0).flag }
  }

  /// Everything, as `navtape state --json` prints it.
  public var json: String {
    var object = JSONObject([
      "recording": recording.id, "source": recording.summary.source, "t": time, "seq": state.seq,
    ])
    object.members += state.json(of: scene).members
    return object.json.prettyText
  }
}

extension Tape {
  /// `when` takes the forms of `navtape state --at`, such as `"12.4"`, `"mark:login"` or `"F1+50ms"`.
  public func state(at when: String = "end", recording: String? = nil) throws -> StateReport {
    try report(at: moment(when, recording: recording), scene: nil)
  }

  package func report(at moment: Moment, scene id: String?) throws -> StateReport {
    let state = try state(at: moment)
    guard let scene = id.map(state.scene(id:)) ?? state.defaultScene else {
      let ids = state.scenes.map(\.id).filter { !$0.isEmpty }.joined(separator: ", ")
      throw TapeError("there is no scene \"\(id ?? "")\" at that moment" + (ids.isEmpty ? "" : "; there is \(ids)"))
    }
    let time = if case .time(let time) = moment.bound { time } else { state.clock }
    return StateReport(recording: moment.recording, time: time, state: state, scene: scene)
  }

  package func state(at moment: Moment) throws -> State { try withProjections { try state(at: moment, in: $0) } }

  /// Folds the events after `start` up to `end`, and calls `body` with each and with the state that it leads to.
  package func replay(
    _ recording: Recording, after start: Bound?, through end: Bound,
    _ body: (Event, _ json: ArraySlice<UInt8>, State, EventEffects) throws -> Void
  ) throws {
    var state = try start.map { try self.state(at: Moment(recording: recording, bound: $0)) } ?? State()
    var cursor = EventCursor(current, recording.key, after: state.seq, through: recording.summary.lastSeq)
    while let (event, json) = try cursor.next(), end.includes(event) {
      let effects = state.apply(event)
      try body(event, json, state, effects)
    }
  }

  /// The nearest snapshot, and the few events after it.
  func state(at moment: Moment, in log: EventLog) throws -> State {
    var state = State()
    if let snapshot = try log.snapshot(of: moment.recording.key, notPast: moment.bound) {
      guard let checkpoint = Checkpoint.unpacked(from: snapshot.fold), checkpoint.diagnosis.state.seq == snapshot.seq
      else { throw StoreError.projectionsAreDamaged(in: log) }
      state = checkpoint.diagnosis.state
    }
    var cursor = EventCursor(log, moment.recording.key, after: state.seq)
    while let event = try cursor.next()?.event, moment.bound.includes(event) { state.apply(event) }
    return state
  }
}

extension Bound {
  fileprivate func includes(_ event: Event) -> Bool {
    switch self {
    case .seq(let seq): event.seq <= seq
    case .time(let time): event.t <= time
    case .line(let line): event.line ?? 0 <= line
    }
  }
}
