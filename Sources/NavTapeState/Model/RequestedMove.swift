import NavTapeEvents

/// A call that asked a stack for a push, a pop or new screens.
package struct RequestedMove: Equatable, Sendable, Packable {
  /// A write at rest this close to the call prepares the bars for the move's destination.
  package static var margin: Time { Time(milliseconds: 50) }

  package var stack: String = ""
  /// Nil when the log does not say where the move goes.
  package var destination: String?
  package var t: Time = .zero
  package var seq: Int = 0

  package static var blank: RequestedMove { RequestedMove() }

  /// Whether a write that was made at rest at `time`, by no screen, is made for the destination.
  package func isNear(_ time: Time) -> Bool { t <= time + Self.margin && time <= t + Self.margin }

  package mutating func transfer(_ archive: inout Archive) { archive.transfer(&stack, &destination, &t, &seq) }
}
