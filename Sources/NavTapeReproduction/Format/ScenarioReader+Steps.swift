import NavTapeEvents

extension ScenarioReader {
  /// Each verb, and the keys that go with it.
  private static let verbs: KeyValuePairs<String, [String]> = [
    "push": ["on", "animated"], "pop": ["on", "animated"], "swipeBack": ["on"], "replace": ["on", "animated"],
    "select": ["on", "animated"], "present": ["style", "on", "animated"], "dismiss": ["on", "animated"],
    "dragDown": ["on"], "children": ["selected", "shown", "on"],
    "window": ["class", "root", "frame", "level", "hidden", "key"],
    "call": ["on"], "rotate": [], "appearance": [], "wait": [], "mark": [],
  ]
  private static let longestWait: Double = 86_400

  func step(_ node: ScenarioNode, number: Int) throws -> Scenario.Step {
    guard let (verb, keys) = Self.verbs.first(where: { node[$0.key] != nil }) else {
      throw node.wrong("an object with one of the keys " + Self.verbs.map(\.key).joined(separator: ", "))
    }
    try node.allow([verb] + keys + ["start"])
    var step = Scenario.Step(
      id: number, try move(verb, in: node), on: try node["on"].map(id), animated: try node["animated"]?.flag())
    step.start = try node["start"]?.word() ?? .afterRest
    return step
  }

  private func move(_ verb: String, in node: ScenarioNode) throws -> Scenario.Step.Move {
    let value = try node.required(verb)
    switch verb {
    case "push": return .push(try id(value))
    case "pop" where value.json == .bool(true): return .pop(to: nil)
    case "pop": return .pop(to: try value.require(value.json.string.map { _ in try id(value) }, "true or a screen"))
    case "swipeBack": return .swipeBack(cancelled: try value.choice(["finish", "cancel"]) == "cancel")
    case "replace": return .replace(try children(in: node, key: verb).ids)
    case "select": return .select(try id(value))
    case "present": return .present(try id(value), style: try node["style"]?.word() ?? .automatic)
    case "dismiss": return try value.require(value.json == .bool(true) ? .dismiss : nil, "true")
    case "dragDown": return .dragDown(cancelled: try value.choice(["finish", "cancel"]) == "cancel")
    case "children":
      let (ids, selected) = try children(in: node)
      return .children(ids, selected: selected, shown: try shown(in: node, among: ids))
    case "window": return .window(try window(node))
    case "call": return .call(try value.string())
    case "rotate": return .rotate(try value.word())
    case "appearance": return .appearance(try value.word())
    case "wait":
      let seconds = try value.number()
      let time = (0...Self.longestWait).contains(seconds) ? Time(seconds: seconds) : nil
      return .wait(try value.require(time, "from 0 to \(Int(Self.longestWait)) seconds"))
    default: return .mark(try value.string())
    }
  }

  private func window(_ node: ScenarioNode) throws -> WindowChange {
    var change = WindowChange(
      id: try node.required("window").string(), root: try node["root"].map(id), key: try node["key"]?.flag())
    change.className = .given(try node["class"]?.string())
    change.level = .given(try node["level"]?.number())
    change.hidden = .given(try node["hidden"]?.flag())
    let frame = try node["frame"]?.numbers(4, "[x, y, width, height]")
    change.frame = .given(frame.map { Rect(x: $0[0], y: $0[1], width: $0[2], height: $0[3]) })
    return change
  }
}
