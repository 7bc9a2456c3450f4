import NavTapeEvents

extension State {
  /// Events that rebuild this state from nothing, to open a cut. The state must be at rest.
  ///
  /// Controllers that have left the tree are left out, unless they are among `needed`.
  package func restatement(keeping needed: Set<String>) -> [Event] {
    let roots = Set(needed.map(tree.base))
    let kept = tree.controllers.sorted { $0.since < $1.since }
      .filter { scene(showing: $0.id) != nil || roots.contains(tree.base(of: $0.id)) }
    var events = scenes.compactMap(restated) + kept.map(restated)
    for controller in kept where !controller.children.isEmpty {
      let (id, shown): (String, [String]?) = (controller.id, controller.shown.isEmpty ? nil : controller.shown)
      events.append(
        Event(.children(controller: id, children: controller.children, selected: controller.selected, shown: shown)))
    }
    events += windows.sorted { ($0.keySeq, $0.shownSeq) < ($1.keySeq, $1.shownSeq) }.map(restated)
    events += restatedCauses(of: kept)
    events += kept.flatMap(restatedPresentation) + kept.flatMap(restatedBars) + restatedStatusBars()
    return events.map { Event(t: clock, $0.payload, inferred: $0.inferred, isRestated: true) }
  }

  private func restated(_ scene: Scene) -> Event? {
    let environment = scene.environment
    guard facts.has(.environment), !scene.id.isEmpty || environment != Environment(screen: environment.screen) else {
      return nil
    }
    var change = EnvironmentChange(scene: scene.id.isEmpty ? nil : scene.id)
    change.role = .set(environment.role)
    change.screen = .given(environment.screen)
    change.orientation = .set(environment.orientation)
    change.appearance = .set(environment.appearance)
    change.safeArea = .given(environment.safeArea)
    change.active = .set(environment.isActive)
    return Event(.environment(change))
  }

  private func restated(_ controller: Controller) -> Event {
    var change = ControllerChange(id: controller.id, className: controller.className, kind: controller.kind)
    change.traits = controller.traits
    // An event of its own restates the delegate, with who set it.
    change.traits[.delegate] = nil
    let guesses: [String] = controller.inferredTraits.sorted().map(\.key)
    return Event(.controller(change), inferred: guesses.isEmpty ? .nothing : .fields(guesses))
  }

  private func restated(_ window: Window) -> Event {
    var change = WindowChange(id: window.id, root: window.root, key: window.isKey)
    change.className = .given(window.className)
    change.frame = .given(window.frame)
    change.writer = window.rootWrite?.writer ?? Writer()
    change.level = .set(window.level)
    change.hidden = .set(window.isHidden)
    change.scene = window.scene.isEmpty ? .keep : .set(window.scene)
    change.system = window.isSystem ? .set(true) : .keep
    return Event(.window(change))
  }

  private func restatedPresentation(of controller: Controller) -> [Event] {
    guard let presenter = controller.presenter else { return [] }
    let id = "restated-\(controller.id)"
    let begin = TransitionBegin(
      id: id, kind: .present, container: presenter, from: nil, to: controller.id, animated: false,
      style: controller.presentationStyle)
    return [Event(.transitionBegin(begin)), Event(.transitionEnd(id: id, cancelled: false))]
  }

  private func restatedBars(of owner: Controller) -> [Event] {
    var events: [Event] = []
    for entry in owner.barEntries {
      guard let value = entry.reading.value, entry.reading.seq != nil else { continue }
      let setting = BarSetting(entry.property, value)
      let guess: Guess = entry.reading.basis == .inferred ? .fields([entry.property.key]) : .nothing
      if entry.standingWrite != nil || !entry.isSighting {
        let was = entry.standingWrite?.before.map { [BarSetting(entry.property, $0)] } ?? []
        let writer = entry.standingWrite?.writer ?? Writer()
        events.append(
          Event(
            .barSet(BarRequest(bar: entry.kind, owner: owner.id, [setting], was: was, writer: writer)), inferred: guess)
        )
      }
      if entry.isSighting {
        events.append(Event(.barSeen(BarObservation(bar: entry.kind, owner: owner.id, [setting])), inferred: guess))
      }
    }
    if let hidden = tabBarSightings[owner.id]?.flag {
      events.append(Event(.barSeen(BarObservation(bar: .tab, owner: owner.id, [.hidden(hidden)]))))
    }
    if owner.popGesture.seq != nil {
      var change = PopGestureChange(navigation: owner.id)
      change.enabled = .set(owner.popGesture.isEnabled)
      change.contentEnabled = .given(owner.popGesture.isContentEnabled)
      change.delegate = .set(owner.popGesture.delegate)
      change.winsOverScrolling = .set(owner.popGesture.winsOverScrolling)
      events.append(Event(.popGesture(change)))
    }
    return events
  }

  private func restatedStatusBars() -> [Event] {
    var events = StatusBarAspect.allCases.compactMap { appWideStatusBar[$0] }.map { entry in
      let value = entry.reading.value
      let style = value?.text.flatMap(StatusBarStyle.init)
      return Event(.statusBarSet(style: style, hidden: value?.flag, writer: entry.write?.writer ?? Writer()))
    }
    for scene in scenes {
      let style = scene.statusBar[.style].sighting?.value?.text.flatMap(StatusBarStyle.init)
      let hidden = scene.statusBar[.hidden].sighting?.flag
      let frame = scene.statusBar.height.value?.json.number.map {
        Rect(x: 0, y: 0, width: scene.environment.screen?.width ?? 0, height: $0)
      }
      guard style != nil || hidden != nil || frame != nil else { continue }
      events.append(
        Event(.statusBarSeen(style: style, hidden: hidden, frame: frame, scene: scene.id.isEmpty ? nil : scene.id)))
    }
    return events
  }
}
