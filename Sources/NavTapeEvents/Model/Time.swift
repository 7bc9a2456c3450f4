import NavTapeText

/// A moment of a recording, or a length of time, kept to the microsecond.
@usableFromInline
package struct Time: Hashable, Comparable, AdditiveArithmetic, Sendable, JSONRepresentable, CustomStringConvertible {
  @usableFromInline package var microseconds: Int64

  @inlinable package static var zero: Time { Time(microseconds: 0) }

  @inlinable package init(microseconds: Int64) { self.microseconds = microseconds }

  @inlinable package init(milliseconds: Int64) { microseconds = milliseconds * 1000 }

  /// Nil when `seconds` is not a number or is past `Limits.seconds`.
  package init?(seconds: Double) {
    guard seconds.magnitude <= Limits.seconds else { return nil }
    microseconds = Int64((seconds * 1e6).rounded())
  }

  package var seconds: Double { Double(microseconds) / 1e6 }
  package var json: JSONValue { .number(seconds) }

  /// To the millisecond: "4.011s".
  @usableFromInline package var description: String {
    let milliseconds = microseconds.magnitude / 1000
    return "\(microseconds < 0 ? "-" : "")\(milliseconds / 1000).\(String(milliseconds % 1000).zeroPadded(to: 3))s"
  }

  @inlinable package static func == (left: Time, right: Time) -> Bool { left.microseconds == right.microseconds }
  @inlinable package static func < (left: Time, right: Time) -> Bool { left.microseconds < right.microseconds }

  @inlinable package static func + (left: Time, right: Time) -> Time {
    Time(microseconds: left.microseconds + right.microseconds)
  }

  @inlinable package static func - (left: Time, right: Time) -> Time {
    Time(microseconds: left.microseconds - right.microseconds)
  }
}
