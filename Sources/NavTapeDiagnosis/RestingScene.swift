import NavTapeEvents
import NavTapeState

/// One shown column of a scene in which no transition runs. A scene with no split view is one column.
struct RestingScene {
  let sceneIndex: Int
  /// As if the user were on this column.
  let scene: Scene
  /// `front` and the containers above it, outermost first. Those that columns share are in the front column's only.
  let chain: [Controller]
  let front: Controller
  /// It holds the scene's own front screen.
  let isFrontColumn: Bool

  /// The front column. Nil when there is no screen, or it is one of Apple's own.
  init?(sceneIndex: Int, in state: State) {
    let scene = state.scenes[sceneIndex]
    let own = scene.sideBySide.first { $0.chain == scene.frontChain }
    self.init(sceneIndex, own.map { scene.focused(on: $0) } ?? scene, shared: 0, isFront: true, state)
  }

  init?(sceneIndex: Int, beside column: Column, in state: State) {
    let scene = state.scenes[sceneIndex]
    let shared = zip(column.chain, scene.frontChain).prefix { $0 == $1 }.count
    self.init(sceneIndex, scene.focused(on: column), shared: shared, isFront: false, state)
  }

  private init?(_ sceneIndex: Int, _ scene: Scene, shared: Int, isFront: Bool, _ state: State) {
    let chain = state.tree.controllers(scene.frontChain)
    guard chain.count > shared, !chain.indices.contains(where: { chain[$0].isSystemOwned }) else { return nil }
    self.sceneIndex = sceneIndex
    self.scene = scene
    self.chain = shared == 0 ? chain : Array(chain[shared...])
    front = chain[chain.count - 1]
    isFrontColumn = isFront
  }

  /// Each navigation controller above `front`, with its top screen.
  func forEachStack(_ body: (_ stack: Controller, _ top: Controller, _ bar: BarID) -> Finding?) -> [Finding] {
    var findings: [Finding] = []
    for index in chain.indices.dropLast() where chain[index].isStack {
      if let finding = body(chain[index], chain[index + 1], BarID(.navigation, of: chain[index].id)) {
        findings.append(finding.on(front.name))
      }
    }
    return findings
  }

  /// Whether `front`, a container above it or a child inside it is among `screens`.
  func isAmong(_ screens: [String], in state: State) -> Bool {
    screens.contains { scene.frontChain.contains($0) || state.tree.isInside($0, front.id) }
  }
}
