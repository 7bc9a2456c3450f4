import NavTapeEvents
import NavTapeState

extension Transcript {
  mutating func read(_ change: ControllerChange, _ event: Event) {
    if !state.tree.contains(change.id) { cast.retire(change.id) }
    let name = cast.name(change.id)
    change.className.apply(to: &cast[name].className)
    change.kind.apply(to: &cast[name].kind, default: .plain)
    let isPlaced = cast.arrivals[name] != nil || state.window(showing: change.id) != nil
    let isArriving =
      cast.arrivals[name] ?? lastStep == lastStep && (!state.isAtRest || event.t - lastActivity < Self.pause)
    for entry in change.traits.entries {
      let trait = entry.trait
      var value = entry.value
      if trait.namesChild, let child = value.text, child != ControllerChange.topChild {
        value = .text(cast.name(child))
      }
      // A recorder can ask a getter only once its screen shows, so its first answer held from the start.
      let isFirstAnswer = isArriving && change.writer == Writer() && cast[name].traits[trait] == nil
      if !trait.isSettable {
        cast[name].traits.apply(value, to: trait)
      } else if !isPlaced || (isFirstAnswer && trait != .standInBar) {
        cast[name].traits[trait] = value == .notSet ? nil : value
      } else {
        add(.trait(trait), value, of: change.id, by: change.writer, event)
      }
    }
  }

  mutating func read(_ request: BarRequest, _ event: Event) {
    for setting in request.settings {
      let target = Scenario.Target.bar(request.bar, setting.property)
      let bar = BarID(request.bar, of: request.owner)
      // The first call tells what a storyboard set up.
      if state.reading(setting.property, of: bar).seq == nil, !event.isRestated,
        let was = request.was.first(where: { $0.property == setting.property })?.value,
        was != State().defaultReading(setting.property, of: request.bar).value
      {
        setUp(target, was, of: request.owner)
      }
      if event.isRestated {
        setUp(target, setting.value, of: request.owner)
      } else {
        let animated = target.canAnimate ? request.animated ?? false : nil
        add(target, setting.value, of: request.owner, animated: animated, by: request.writer, event)
      }
    }
  }

  /// Only that the screen has a scroll view is kept, not where that was seen to stand.
  mutating func read(_ observation: BarObservation) {
    guard observation.bar == .navigation, observation.settings.contains(where: { $0.property == .atScrollEdge }),
      let top = state.tree.top(of: observation.owner)
    else { return }
    cast[cast.name(top)].scrolls = true
  }

  mutating func read(_ change: PopGestureChange, _ event: Event) {
    let current = state.tree[change.navigation]?.popGesture ?? .blank
    let settings: [(Scenario.GestureSetting, PropertyValue?, PropertyValue)] = [
      (.enabled, change.enabled.property(PropertyValue.flag), .flag(current.isEnabled)),
      (.delegate, change.delegate.property { .text($0.rawValue) }, .text(current.delegate.rawValue)),
      (.winsOverScrolling, change.winsOverScrolling.property(PropertyValue.flag), .flag(current.winsOverScrolling)),
    ]
    for (setting, given, earlier) in settings {
      let initial: PropertyValue = setting == .delegate ? .text("system") : .flag(setting == .enabled)
      guard let value = given == .notSet ? initial : given, value != earlier else { continue }
      if usedStacks.contains(cast.name(change.navigation)) {
        add(.gesture(setting), value, of: change.navigation, by: Writer(), event)
      } else {
        setUp(.gesture(setting), value, of: change.navigation)
      }
    }
  }

  /// A value that a container has from the start, through code that the log does not name.
  mutating func setUp(_ target: Scenario.Target, _ value: PropertyValue, of id: String) {
    let name = cast.name(id)
    cast[name].actions.removeAll { $0.target == target }
    cast[name].actions.append(
      Scenario.Action(method: Callback.viewDidLoad.rawValue, target: target, value: value, by: .clear, during: .clear))
  }

  mutating func add(
    _ target: Scenario.Target, _ value: PropertyValue, of owner: String? = nil, animated: Bool? = nil,
    by writer: Writer, _ event: Event
  ) {
    guard writer.origin != .system, writer.by.flatMap({ state.tree[$0] })?.isApples != true else { return }
    var writer = writer
    writer.by = writer.by.map { cast.name($0) }
    let action = Scenario.Action(
      method: "", target: target, value: value, owner: owner.map { cast.name($0) }, animated: animated,
      site: writer.site, module: writer.module)
    let gap = root == nil ? .zero : event.t - lastActivity
    entries.append(.call(Call(action: action, writer: writer, during: movingStep, after: lastCallback, gap: gap)))
    lastActivity = event.t
  }
}
