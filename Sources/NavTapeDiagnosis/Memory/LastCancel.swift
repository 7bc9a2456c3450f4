import NavTapeEvents
import NavTapeState

/// A cancelled swipe after which the stack's bar has not yet been seen with the right item.
struct LastCancel: Equatable, Sendable, Packable {
  var stack: String = ""
  var endSeq: Int = 0
  /// Neither screen showed the bar.
  var wasBarless: Bool = false

  static var blank: LastCancel { LastCancel() }

  mutating func transfer(_ archive: inout Archive) { archive.transfer(&stack, &endSeq, &wasBarless) }
}

extension LastCancel {
  init?(_ swipe: Transition, in state: State) {
    guard let stack = swipe.container else { return nil }
    let bar = BarID(.navigation, of: stack)
    let wasShown = swipe.writes.contains { $0.bar == bar && $0.property == .hidden && $0.write.value == .flag(false) }
    self.init(stack: stack, endSeq: state.seq, wasBarless: !wasShown && state.reading(.hidden, of: bar).flag == true)
  }
}
