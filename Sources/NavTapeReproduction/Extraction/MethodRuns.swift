/// What one method of one screen did each time that it ran.
struct MethodRuns {
  var runs: [(step: Int, animated: Bool, actions: [Scenario.Action])]

  /// The actions of one run if all runs were alike. Otherwise those of each kind of run, limited to its steps.
  var actions: [Scenario.Action] {
    if let always = shared(by: Array(runs.indices)) { return always }
    var groups: [[Int]] = []
    for index in runs.indices {
      if let group = groups.firstIndex(where: { shared(by: [$0[0], index]) != nil && shared(by: $0 + [index]) != nil })
      {
        groups[group].append(index)
      } else {
        groups.append([index])
      }
    }
    return groups.flatMap { group in
      (shared(by: group) ?? []).map { action in
        var tied = action
        tied.steps = group.map { runs[$0].step }
        return tied
      }
    }
  }

  /// The actions that would give each of these runs; nil if there are none.
  private func shared(by group: [Int]) -> [Scenario.Action]? {
    guard var actions = group.first.map({ runs[$0].actions }),
      group.allSatisfy({ runs[$0].actions.count == actions.count })
    else { return nil }
    for place in actions.indices {
      let passesOn = group.allSatisfy { run in
        let action = runs[run].actions[place]
        return action.animated == (action.hasAnimatedArgument && runs[run].animated)
      }
      if passesOn { actions[place].animated = nil }
      for run in group {
        var other = runs[run].actions[place]
        if passesOn { other.animated = nil }
        if other != actions[place] { return nil }
      }
    }
    return actions
  }
}
