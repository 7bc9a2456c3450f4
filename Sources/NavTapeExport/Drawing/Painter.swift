import NavTapeEvents
import NavTapeState
import NavTapeText

/// Draws one state, with each running transition at a given fraction.
struct Painter {
  let state: State
  /// By transition id.
  let fractions: [String: Double]
  /// The same screen has the same colour in every drawing of an export.
  var colors: Pool<String>
  var layers: [Layer] = []
  /// What the navigation bar in front is doing, in words.
  var barText: String = "no navigation bar"
  /// What looks wrong in the motion of a bar, by the `seq` at which the transition began.
  var glitches: [Int: Highlight] = [:]
  /// A damaged log can move a container into itself.
  private var drawn: Set<String> = []

  init(_ state: State, fractions: [String: Double], colors: Pool<String>) {
    self.state = state
    self.fractions = fractions
    self.colors = colors
    let scene = state.defaultScene
    guard let main = state.mainWindow(of: scene.id), let root = main.root else { return }
    drawPresentations(from: root)
    for window in state.windows where window.isInUse && window.scene == scene.id && window.level > main.level {
      add(.window(name: window.label))
    }
    drawStatusBar(in: scene)
    for transition in state.transitions where transition.isFingerDown {
      let (across, down) = (travel(Sprite.width, transition), travel(Sprite.height, transition))
      add(
        .finger, x: transition.kind.isModal ? Sprite.width / 2 : across + 4,
        y: transition.kind.isModal ? down + 70 : 140)
    }
  }

  var statusBarText: String {
    if state.statusBar(.hidden, in: state.defaultScene).flag == true { return "status bar hidden" }
    return "status bar \(state.statusBar(.style, in: state.defaultScene).value?.description ?? "unknown")"
  }

  var hasLightStatusBar: Bool {
    let text = state.statusBarText(in: state.defaultScene).value?.text.flatMap(StatusBarText.init)
    return text == .light || text == .system
  }

  func fraction(of transition: Transition) -> Double { fractions[transition.name.id] ?? 0 }

  mutating func add(_ sprite: Sprite, x: Int = 0, y: Int = 0) {
    if abs(x) < Sprite.width + 20 && y < Sprite.height { layers.append(Layer(sprite: sprite, x: x, y: y)) }
  }

  mutating func draw(_ id: String, x: Int, y: Int) {
    guard let controller = state.tree[id], drawn.insert(id).inserted else { return }
    switch controller.kind {
    case .navigation: drawStack(controller, x: x, y: y)
    case .tab: drawTabs(controller, x: x, y: y)
    default:
      if let child = controller.selected { return draw(child, x: x, y: y) }
      let name = String(controller.name.description.printable.split(separator: ".").last ?? "")
      add(.page(name: name, color: colors.index(of: name)), x: x, y: y)
      if controller.hasStandInBar { add(.standInBar, x: x, y: y) }
    }
  }

  /// An SVG paint for a bar's background.
  func paint(of bar: BarID) -> String {
    switch state.background(of: bar).reading.value?.text {
    case "transparent": "none"
    case "image": "#C9CFDA"
    case let color? where color.hasPrefix("#"): color
    default: state.reading(.style, of: bar).value == .text("black") ? "#20242C" : "#FFFFFF"
    }
  }

  private func travel(_ length: Int, _ transition: Transition) -> Int { Int(Double(length) * fraction(of: transition)) }

  private mutating func drawPresentations(from root: String) {
    var top = root
    draw(root, x: 0, y: 0)
    while let modal = state.tree.presented(over: top) {
      let leaving = state.transitions.last { $0.kind == .dismiss && $0.from.map(state.tree.root) == modal }
      drawModal(modal, style: state.tree[modal]?.presentationStyle, sunk: leaving.map { travel(Sprite.height, $0) })
      top = modal
    }
    for transition in state.transitions where transition.kind == .present {
      guard let modal = transition.to else { continue }
      drawModal(modal, style: transition.style, sunk: Sprite.height - travel(Sprite.height, transition))
    }
  }

  /// `sunk` is nil for one that is not moving.
  private mutating func drawModal(_ id: String, style: PresentationStyle?, sunk: Int?) {
    let adapted = state.platform.adapted(style, in: state.defaultScene.environment)
    let isSheet = [.pageSheet, .formSheet, .popover].contains(adapted)
    let beneath = barText
    if isSheet { add(.dimming) }
    barText = "no navigation bar"
    draw(id, x: 0, y: (isSheet ? 34 : 0) + (sunk ?? 0))
    if sunk != nil { barText = beneath }
  }

  private mutating func drawTabs(_ tabs: Controller, x: Int, y: Int) {
    let change = state.transitions.last { $0.kind == .tab && $0.container == tabs.id }
    let shown = change?.to ?? tabs.selected
    if let shown { draw(shown, x: x, y: y) }
    let bar = BarID(.tab, of: tabs.id)
    guard state.reading(.hidden, of: bar).flag != true, state.reading(.viewHidden, of: bar).flag != true else { return }
    let selected = tabs.children.firstIndex { $0 == shown } ?? 0
    add(
      .tabBar(count: tabs.children.count, selected: selected, background: paint(of: bar)), x: x,
      y: y + Sprite.height - Sprite.bottomBarHeight)
  }

  private mutating func drawStatusBar(in scene: Scene) {
    guard state.statusBar(.hidden, in: scene).flag != true else { return }
    add(.statusBar(color: hasLightStatusBar ? "#FFFFFF" : Sprite.ink))
  }
}
