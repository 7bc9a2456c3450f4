import NavTapeEvents

/// The screens of a recording. Each keeps one name, though the log may use its id again after a deallocation.
struct ScreenRegistry {
  private(set) var screens: [Scenario.Screen] = []
  /// By a screen's name: the step in which it first came into a window.
  private(set) var arrivals: [String: Int] = [:]
  private var names: [String: String] = [:]

  subscript(name: String) -> Scenario.Screen {
    get { screens[Int(name) ?? 0] }
    _modify { yield &screens[Int(name) ?? 0] }
  }

  /// The name for a log's id, which is registered if it is new. A name is an index into `screens`, until the
  /// finished scenario gives readable ones.
  mutating func name(_ id: String) -> String {
    if let name = names[id] { return name }
    let name = String(screens.count)
    names[id] = name
    screens.append(Scenario.Screen(id: name))
    return name
  }

  /// The log is about to introduce a controller with this id. If an earlier one has been shown, this is another.
  mutating func forgetID(_ id: String) {
    if let name = names[id], arrivals[name] != nil { names[id] = nil }
  }

  mutating func noteArrival(of name: String, in step: Int) {
    guard arrivals[name] == nil else { return }
    arrivals[name] = step
    for child in self[name].children { noteArrival(of: child, in: step) }
  }
}
