import NavTapeEvents
import NavTapeState

/// A back swipe that began in the content, and not at the edge.
struct ContentSwipe: Equatable, Sendable, Packable {
  var stack: String = ""
  var seq: Int = 0
  var t: Time = .zero
  /// Its speed in points a second.
  var sideways: Double = 0
  var upright: Double = 0
  /// The class of a view under the finger that takes drags itself.
  var over: String?

  static var blank: ContentSwipe { ContentSwipe() }

  mutating func transfer(_ archive: inout Archive) {
    archive.transfer(&stack, &seq, &t)
    archive.transfer(&sideways, &upright, &over)
  }
}

extension ContentSwipe {
  /// Nil for any other event.
  init?(_ event: Event) {
    guard case .swipe(let stack, .content, let touch) = event.payload else { return nil }
    self.init(
      stack: stack, seq: event.seq, t: event.t, sideways: abs(touch.velocity?.x ?? 0),
      upright: abs(touch.velocity?.y ?? 0), over: touch.over)
  }
}
