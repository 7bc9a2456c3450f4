import NavTapeEvents
import NavTapeState

/// What a rule may look at.
struct Context: Equatable, Sendable {
  var state: State = State()
  var memory: Memory = Memory()

  /// The app made the write, to a bar of its own.
  func isFromApp(_ write: Write, to bar: BarID) -> Bool {
    !write.isSystemOwned && state.tree[bar.owner]?.isSystemOwned != true
  }

  /// The screen that made the write has since left the tree.
  func isFromGoneScreen(_ write: Write) -> Bool {
    guard let id = write.by, write.className != nil || state.tree.contains(id) else { return false }
    return state.tree.isGone(id, asOf: write.seq)
  }

  /// What the rules say of each scene as it is now.
  func findingsAtRest() -> [Finding] {
    var found: [Finding] = []
    for index in state.scenes.indices where state.scenes[index].environment.role == .app {
      // Nobody sees an inactive scene, and apps cover one on purpose.
      guard state.scenes[index].environment.isActive, let rest = RestingScene(sceneIndex: index, in: state) else {
        continue
      }
      var asked: (any RestRule.Type)?
      for (rule, needs) in restRules where rule != asked && needs.rawValue & ~state.facts.rawValue == 0 {
        asked = rule
        let findings = rule.judge(rest, in: self)
        if !findings.isEmpty { found += findings }
      }
    }
    return found
  }

  func evidence(at seq: Int?, _ action: String) -> Evidence? {
    seq.map { Evidence(seq: $0, t: $0 == state.seq ? state.clock : nil, action: action) }
  }
}

/// A scene in which no transition runs.
struct RestingScene {
  let sceneIndex: Int
  let scene: Scene
  /// `front` and the containers above it, outermost first.
  let chain: [Controller]
  let front: Controller

  /// Nil when there is no screen, or it is one of Apple's own.
  init?(sceneIndex: Int, in state: State) {
    let chain = state.tree.controllers(state.scenes[sceneIndex].frontChain)
    guard !chain.isEmpty, !chain.indices.contains(where: { chain[$0].isSystemOwned }) else { return nil }
    self.sceneIndex = sceneIndex
    self.chain = chain
    scene = state.scenes[sceneIndex]
    front = chain[chain.count - 1]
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

extension Transition {
  var isAnimatedPushOrPop: Bool { self.isAnimated && (kind == .push || kind == .pop) }

  /// The changes of a navigation bar's `hidden` that the user could see while the screens moved.
  ///
  /// Unanimated ones that cancel out with no change of direction between them are left out.
  /// No frame shows them.
  var flips: [BarWrite] {
    var flips: [BarWrite] = []
    for flip in self.writes
    where flip.property == .hidden && flip.bar.kind == .navigation && flip.isDuringMotion && flip.write.isEffective {
      if !flip.write.animated, let last = flips.lastIndex(where: { $0.bar == flip.bar }), flips[last].leg == flip.leg,
        !flips[last].write.animated, flips[last].write.value != flip.write.value
      {
        flips.remove(at: last)
      } else {
        flips.append(flip)
      }
    }
    return flips
  }
}

extension State {
  /// Whether UIKit asks the front screen or one of class `className` for this property, and `value` is its answer.
  func statusBarIsAsPreferred(_ property: Property, _ value: PropertyValue?, byScreen className: String?) -> Bool {
    guard case .statusBar(let property) = property else { return false }
    let aspect: StatusBarAspect = property == .style ? .style : .hidden
    let asked: Controller? = statusBarOwner(aspect, in: defaultScene).flatMap { tree[$0] }
    // Under a sheet or a see-through modal, the preference that counts is still that of the screen beneath.
    return asked?.preference(aspect) == value && (asked?.id == defaultScene.front || asked?.className == className)
  }
}
