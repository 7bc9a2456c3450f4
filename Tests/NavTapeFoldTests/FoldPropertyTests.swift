import NavTapeDiagnosis
import NavTapeEvents
import NavTapeState
import NavTapeTestSupport
import Testing

@Suite struct FoldPropertyTests {
  @Test(arguments: 1...6)
  func aSnapshotAtAnyEventHoldsTheWholeFold(seed: Int) {
    let app = seed % 3 == 0 ? ScriptedApp.chaos(seed: seed, count: 400) : .wandering(seed: seed, moves: 35)
    var (whole, resumed) = (Diagnosis(), Diagnosis())
    for event in app.events {
      whole.apply(event)
      resumed.apply(event)
      resumed = Diagnosis.unpacked(from: resumed.packed()) ?? Diagnosis()
      guard resumed == whole else {
        Issue.record("they differ at seq \(event.seq)")
        return
      }
    }
    #expect(!whole.findings.isEmpty)
  }

  @Test func aDamagedSnapshotIsRefused() {
    var random = SeededRandom(seed: 1)
    let packed = Diagnosis(ScriptedApp.flickering().events).packed()
    for _ in 0..<100 {
      var damaged = packed
      damaged[random.number(0..<packed.count)] ^= UInt8(random.number(1..<256))
      #expect(Diagnosis.unpacked(from: damaged) == nil)
      #expect(Diagnosis.unpacked(from: Array(packed.prefix(random.number(0..<packed.count)))) == nil)
    }
  }

  @Test(arguments: 1...5)
  func aHealthyAppGivesNoFindingAndNoContradiction(seed: Int) {
    var diagnosis = Diagnosis()
    let contradictions = ScriptedApp.wandering(seed: seed, moves: 200, isHealthy: true).events
      .flatMap { diagnosis.apply($0).contradictions }
    #expect(contradictions == [])
    #expect(diagnosis.findings.map(\.summary) == [])
  }

  @Test(arguments: 1...25)
  func nonsenseNeverLeavesTheTreeInconsistent(seed: Int) {
    var diagnosis = Diagnosis()
    for event in ScriptedApp.chaos(seed: seed, count: 300).events {
      diagnosis.apply(event)
      let state = diagnosis.state
      for controller in state.tree.controllers {
        let ownsItsChildren = controller.children.allSatisfy { state.tree.parent(of: $0) == controller.id }
        let ownsItsModal = controller.presented.map { state.tree[$0]?.presenter == controller.id } ?? true
        let showsAChild = controller.selected.map(controller.children.contains) ?? true
        if !ownsItsChildren || !ownsItsModal || !showsAChild { Issue.record("\(controller.id) at seq \(event.seq)") }
      }
      guard event.seq % 20 == 0 else { continue }
      for scene in state.scenes {
        // At rest the way back ends at the front screen, though the two are worked out apart.
        if state.isAtRest { #expect(state.screens(in: scene).last?.name.id == scene.front) }
        // Child getters here point in circles.
        let asked = state.explain(.style, in: scene).hops.filter { $0.kind == .container || $0.kind == .controller }
        #expect(Set(asked.map(\.controller?.id)).count == asked.count)
      }
    }
  }
}
