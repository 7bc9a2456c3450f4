import NavTapeEvents

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// A moment in a recording.
///
///     let state = try tape.state(at: .mark("login").advanced(by: 0.05))
public struct Moment: Equatable, Sendable, CustomStringConvertible {
  /// Nil for a time that is out of range, which is an error once it is used.
  private let when: When?
  private let name: String
  private var offset: Double = 0

  /// After the last event.
  public static let end: Moment = Moment(when: .end, name: "end")

  /// After the recording began.
  public static func seconds(_ seconds: Double) -> Moment {
    Moment(when: Time(seconds: seconds).map(When.elapsed), name: "\(seconds)s")
  }

  /// On the device's clock.
  public static func date(_ date: Date) -> Moment {
    let seconds = date.timeIntervalSince1970
    // Up to the year 9999, as in a log.
    guard abs(seconds) < 253_402_300_800 else { return Moment(when: nil, name: "\(seconds)s after 1970") }
    let timestamp = Timestamp(wallClock: Int64((seconds * 1e6).rounded()), utcOffset: 0)
    return Moment(when: .date(timestamp), name: timestamp.description)
  }

  /// Just after the event with this `seq`.
  public static func event(_ seq: Int) -> Moment { Moment(when: .seq(seq), name: "seq:\(seq)") }

  /// Just after this line of the file that was ingested.
  public static func line(_ number: Int) -> Moment { Moment(when: .line(number), name: "line:\(number)") }

  /// The first mark with exactly this label, in the latest recording that has one.
  public static func mark(_ label: String) -> Moment { Moment(when: .mark(label), name: "mark:\(label)") }

  /// The last screenshot that the user took, in the latest recording that has one.
  public static let screenshot: Moment = Moment(when: .screenshot(nil), name: "screenshot")

  /// The event with which a finding of the same tape first showed.
  public static func finding(_ finding: FindingReport) -> Moment {
    Moment(when: .finding(finding.number), name: finding.id)
  }

  /// This many seconds later, or earlier if negative.
  public func advanced(by seconds: Double) -> Moment { Moment(when: when, name: name, offset: offset + seconds) }

  public var description: String { offset == 0 ? name : "\(name)\(offset > 0 ? "+" : "")\(offset)s" }

  var reading: (when: When, offset: Time?)? {
    guard let when, let length = Time(seconds: abs(offset)) else { return nil }
    if offset == 0 { return (when, nil) }
    return (when, offset > 0 ? length : Time.zero - length)
  }
}
