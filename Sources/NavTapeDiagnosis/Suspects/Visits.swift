import NavTapeEvents
import NavTapeState

/// The last moment at which each screen was in front and at rest.
package struct Visits: Sendable {
  /// By the screen's name or class: the `seq` of the event that followed.
  private var ends: [String: Int] = [:]

  package init() {}

  /// Call `note` before an event for which this is true.
  @inline(__always)
  package static func mayEnd(with event: Event) -> Bool {
    switch event.payload {
    case .transitionBegin, .window, .children: !event.isRestated
    default: false
    }
  }

  package var all: [(screen: String, seq: Int)] { ends.map { ($0.key, $0.value) } }

  package subscript(screen: String) -> Int? { ends[screen] }

  package mutating func note(_ state: State) {
    guard state.isAtRest, let front = state.defaultScene.front, let screen = state.tree[front]?.name.label else {
      return
    }
    ends[screen] = state.seq + 1
  }
}
