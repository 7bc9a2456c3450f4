import NavTapeEvents

/// One change to the app's code, made to a scenario.
enum Edit: Equatable, Sendable {
  /// The screens that run one piece of code: all of a class, or one stock controller.
  struct Code: Equatable, Sendable {
    var name: String
    private var id: String?

    init(_ screen: Scenario.Screen) {
      name = screen.className ?? screen.kind.stockClass
      id = screen.isStock ? screen.id : nil
    }

    func covers(_ screen: Scenario.Screen) -> Bool { id.map { $0 == screen.id } ?? (screen.className == name) }
  }

  /// A call in that code.
  struct Line: Equatable, Sendable {
    var code: Code
    var action: Scenario.Action
    /// "ThirdScreen.viewWillDisappear", or the library that makes the call.
    var author: String

    func matches(_ other: Scenario.Action) -> Bool {
      other.method == action.method && other.target == action.target && other.value == action.value
        && other.during == action.during && other.site == action.site
    }
  }

  case remove(Line)
  case restrict(Line, Scenario.Action.Condition)
  case animate(Line, Bool)
  /// Makes a further call just after one.
  case follow(Line, Scenario.Action)
  case add(Code, Scenario.Action)
  case answer(Code, ControllerTrait, PropertyValue)
  case guardGesture(Code)
  case letControllersDecide
  case shrinkWindow(String)
  case awaitTransitions

  var text: String {
    switch self {
    case .remove(let line): "Remove the call in \(line.author) that \(line.action.text)."
    case .restrict(let line, .notPresenting):
      "In \(line.author), leave the bar alone unless presentedViewController is nil."
    case .restrict(let line, .showing):
      "In \(line.author), leave the bar alone unless the screen's view is in a window."
    case .animate(let line, false): "In \(line.author), set the bar without animation."
    case .animate(let line, true):
      "In \(line.author), "
        + (line.action.hasAnimatedArgument ? "pass on the animated argument." : "animate the change.")
    case .follow(let line, let action): "In \(line.author), add a line that \(action.text)."
    case .add(let code, let action) where action.method == Scenario.Screen.childrenDidChange:
      "Where \(code.name) adds or removes a child, add a line that \(action.text)."
    case .add(let code, let action): "In \(code.name).\(action.method), add a line that \(action.text)."
    case .answer(let code, .capturesStatusBar, _): "Set modalPresentationCapturesStatusBarAppearance on \(code.name)."
    case .answer(let code, let trait, let value):
      "\(code.name.hasPrefix("UI") ? "In a subclass of" : "In") \(code.name), override \(trait.uiKitName) to return "
        + (trait.namesChild ? "the child that shows." : "\(value).")
    case .guardGesture(let code): "Give the back gesture of \(code.name) a delegate that refuses the swipe on the root."
    case .letControllersDecide: "Set UIViewControllerBasedStatusBarAppearance to YES in Info.plist."
    case .shrinkWindow(let id): "Make the window \(id) a point smaller than the screen."
    case .awaitTransitions: "Start each push or pop only when the one before has completed."
    }
  }

  func apply(to scenario: inout Scenario) {
    switch self {
    case .remove(let line): scenario.rewrite(line) { _ in [] }
    case .restrict(let line, let condition): scenario.rewrite(line) { [$0.with { $0.condition = condition }] }
    case .animate(let line, let animates):
      scenario.rewrite(line) { [$0.with { $0.animated = animates && $0.hasAnimatedArgument ? nil : animates }] }
    case .follow(let line, let action):
      scenario.rewrite(line) { first in
        [first, action.with { ($0.steps, $0.condition) = (first.steps, first.condition) }]
      }
    case .add(let code, let action): scenario.updateScreens(where: code.covers) { $0.actions.append(action) }
    case .answer(let code, let trait, let value):
      scenario.updateScreens(where: code.covers) { $0.traits[trait] = value }
    case .guardGesture(let code): scenario.guardGesture(of: code)
    case .letControllersDecide: scenario.header.controllerBasedStatusBar = true
    case .shrinkWindow(let id): scenario.shrinkWindow(id)
    case .awaitTransitions:
      for index in scenario.steps.indices where scenario.steps[index].start == .midway {
        scenario.steps[index].start = .atOnce
      }
    }
  }
}

extension Scenario {
  func applying(_ edits: [Edit]) -> Scenario {
    edits.reduce(into: self) { $1.apply(to: &$0) }.withoutStrays()
  }

  fileprivate mutating func rewrite(_ line: Edit.Line, _ change: (Action) -> [Action]) {
    updateScreens(where: line.code.covers) { $0.actions = $0.actions.flatMap { line.matches($0) ? change($0) : [$0] } }
  }

  fileprivate mutating func guardGesture(of code: Edit.Code) {
    let delegate = Action(
      method: Callback.viewDidLoad.rawValue, target: .gesture(.delegate), value: GestureSetting.guarded)
    updateScreens { screen in
      for (index, action) in screen.actions.enumerated()
      where action.target == delegate.target && action.value != .text(GestureDelegate.system.rawValue) {
        screen.actions[index].value = delegate.value
      }
      if code.covers(screen) && !screen.actions.contains(where: { $0.target == delegate.target }) {
        screen.actions.append(delegate)
      }
    }
  }

  fileprivate mutating func shrinkWindow(_ id: String) {
    let size = header.screen ?? Size(width: 393, height: 852)
    header.screen = size
    for (index, step) in steps.enumerated() {
      guard case .window(var change) = step.move, change.id == id else { continue }
      change.frame = .set(Rect(x: 0, y: 0, width: size.width, height: size.height - 1))
      steps[index].move = .window(change)
    }
  }
}

extension Scenario.Action {
  func with(_ change: (inout Self) -> Void) -> Self {
    var copy = self
    change(&copy)
    return copy
  }
}
