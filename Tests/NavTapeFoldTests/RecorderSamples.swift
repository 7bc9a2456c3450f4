import NavTapeEvents
import NavTapeState

/// Adds to a log the observations that the recorder would have made of the same app, at the moments when it makes them.
/// They agree with the log, so they must neither hide a finding nor bring one about.
struct RecorderSamples {
  private var state = State()
  private var events: [Event] = []
  /// The recorder logs only what differs from this.
  private var told: [String: [BarProperty: PropertyValue]] = [:]
  /// Tab bars that the app keeps hidden by means that the log does not show.
  private var keptHidden: Set<String> = []
  private var barsDue: Time?
  private var settlesAt: Time?

  static func added(to log: [Event]) -> [Event] {
    var samples = RecorderSamples()
    for event in log {
      samples.takeThoseDue(before: event.t)
      samples.append(event)
      samples.schedule(after: event)
    }
    return samples.events
  }

  private mutating func append(_ event: Event) {
    var event = event
    event.seq = events.count + 1
    events.append(event)
    state.apply(event)
  }

  private func key(_ kind: BarKind, _ owner: String) -> String { "\(kind) \(owner)" }

  private mutating func schedule(after event: Event) {
    var due = event.t
    switch event.payload {
    case .mark, .transitionProgress, .statusBarSeen: return
    case .barSet(let request):
      for setting in request.settings { told[key(request.bar, request.owner)]?[setting.property] = nil }
      if request.bar == .tab { keptHidden.remove(request.owner) }
    case .barSeen(let seen):
      if seen.bar == .tab && state.screenHidingTabBar(of: seen.owner) == nil {
        if state.isHidden(BarID(.tab, of: seen.owner)) { keptHidden.insert(seen.owner) } else { keptHidden = [] }
      }
      for setting in seen.settings { told[key(seen.bar, seen.owner), default: [:]][setting.property] = setting.value }
    case .transitionEnd(_, let cancelled):
      due = event.t + Time(milliseconds: 20)
      if cancelled { told = [:] }
      for bar in told.keys { told[bar]?[bar.hasPrefix("tab ") ? .hidden : .item] = nil }
    default: break
    }
    barsDue = max(barsDue ?? due, due)
    settlesAt = event.t + Time(milliseconds: 550)
  }

  private mutating func takeThoseDue(before time: Time) {
    guard state.isAtRest else { return }
    if let due = barsDue, due < time {
      barsDue = nil
      let shown: [String] = state.scenes.flatMap { $0.columns }.flatMap { $0.chain }
      for owner in state.tree.controllers(shown) where owner.kind == .tab || owner.isStack {
        let kinds: [BarKind] = owner.isStack ? [.navigation, .toolbar] : [.tab]
        for kind in kinds { look(at: BarID(kind, of: owner.id), due) }
      }
    }
    if let due = settlesAt, due < time {
      settlesAt = nil
      for scene in state.scenes where scene.front != nil { lookAtStatusBar(in: scene, due) }
    }
  }

  private mutating func look(at bar: BarID, _ time: Time) {
    let isHidden = value(of: .hidden, of: bar) == .flag(true)
    var changed: [BarSetting] = []
    for property in bar.kind.properties where !isHidden || property == .hidden || property == .hidesOnSwipe {
      guard let value = value(of: property, of: bar), told[key(bar.kind, bar.owner)]?[property] != value else {
        continue
      }
      told[key(bar.kind, bar.owner), default: [:]][property] = value
      changed.append(BarSetting(property, value))
    }
    guard !changed.isEmpty else { return }
    let guesses: [String] = changed.filter { $0.property.descriptor.isGuess }.map { $0.property.key }
    let seen = BarObservation(bar: bar.kind, owner: bar.owner, changed)
    append(Event(t: time, .barSeen(seen), inferred: guesses.isEmpty ? .nothing : .fields(guesses)))
  }

  private func value(of property: BarProperty, of bar: BarID) -> PropertyValue? {
    switch property {
    case .tint: return nil
    case .hidden where keptHidden.contains(bar.owner): return .flag(true)
    case .viewHidden where bar.kind == .tab: return nil
    case .item: return state.tree.top(of: bar.owner).map { PropertyValue.text($0) }
    default:
      // What was seen in the middle of a transition tells nothing of the bar at rest.
      if let entry = state.entry(property, of: bar), entry.restingValue == nil { return nil }
      return state.reading(property, of: bar).value
    }
  }

  private mutating func lookAtStatusBar(in scene: Scene, _ time: Time) {
    let style: StatusBarStyle? = state.statusBar(.style, in: scene).value?.text.flatMap(StatusBarStyle.init)
    let hidden: Bool? = state.statusBar(.hidden, in: scene).flag
    append(
      Event(t: time, .statusBarSeen(style: style, hidden: hidden, frame: nil, scene: scene.id.isEmpty ? nil : scene.id))
    )
  }
}
