import NavTapeEvents

extension State {
  /// Returns whether the change gives or clears the name.
  mutating func applyName(of change: ControllerChange) -> Bool {
    guard let entry = change.traits.entries.first(where: { $0.trait == .name }) else { return false }
    tree.update(change.id) { $0.givenName = entry.value.text.flatMap { $0.isEmpty ? nil : $0 } }
    return true
  }

  /// What a transition calls one of its ends. A stock container is called by the screen that it shows.
  package func nameInTransition(_ id: String) -> ControllerName {
    guard var shown = tree[id] else { return tree.name(id) }
    var name = shown.name
    while shown.isStockContainer, let top = shown.top.flatMap({ tree[$0] }) {
      shown = top
      name.name = top.name.label ?? name.name
    }
    return name
  }

  /// Where an unnamed container is presented or dismissed, what the screen that it shows is called.
  func presentedScreen(in transition: TransitionName) -> String? {
    guard transition.kind.isModal, let id = (transition.kind == .present ? transition.to : transition.from)?.id,
      let container = tree[id], container.givenName == nil, let top = container.top
    else { return nil }
    return tree.shownChain(from: top).last.flatMap { tree.name($0).label }
  }

  /// A log may give a controller's class, name or children only after its transition has begun.
  mutating func renameTransitions(after id: String) {
    for index in transitions.indices {
      var name = transitions[index].name
      if let from = name.from?.id, tree.isInside(id, from) { name.from = nameInTransition(from) }
      if let to = name.to?.id, tree.isInside(id, to) { name.to = nameInTransition(to) }
      name.presentedScreen = presentedScreen(in: name) ?? name.presentedScreen
      transitions[index].name = name
    }
  }

  /// Brings up to date what was written down under the controller's earlier name.
  mutating func noteNewName(of id: String) {
    guard let controller = tree[id] else { return }
    let (name, since) = (controller.name, controller.since)
    renameTransitions(after: id)
    for index in transitions.indices {
      for place in transitions[index].writes.indices {
        transitions[index].writes[place].write.rename(name, since: since)
      }
      transitions[index].hiddenOnReversal?.rename(name, since: since)
    }
    // A screen that is being pushed has no parent yet.
    for start in [id] + transitions.compactMap({ $0.container }) {
      for owner in Array(sequence(first: start, next: tree.parent)) {
        tree.update(owner) { owner in
          for index in owner.barEntries.indices { owner.barEntries[index].rename(name, since: since) }
          owner.statusBarWrites = owner.statusBarWrites.mapValues { write in
            var write = write
            write.rename(name, since: since)
            return write
          }
        }
      }
    }
    for aspect in StatusBarAspect.allCases { appWideStatusBar[aspect]?.rename(name, since: since) }
    for index in scenes.indices {
      guard let place = scenes[index].frozenScreens?.lastIndex(where: { $0.name.id == id }) else { continue }
      scenes[index].frozenScreens?[place].name = name
    }
  }
}
