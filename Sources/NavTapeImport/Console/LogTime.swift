import NavTapeEvents
import NavTapeText

/// A time as a line of a log gives it, which may lack the year, the date or the zone.
struct LogTime {
  /// Nil where the line leaves it out.
  var year: Int?
  /// 0 where the line has no date.
  var month: Int = 0
  var day: Int = 0
  var timeOfDay: Int64 = 0
  var utcOffset: Int?
  /// It has a fraction of a second, so that it can tell how long a transition took.
  var isPrecise: Bool = false

  /// Reads the time that `text` starts with.
  @inline(__always)
  static func read(_ text: Bytes) -> (time: LogTime, rest: Bytes)? {
    var time = LogTime()
    guard var rest = time.readClock(time.readDate(text)) else { return nil }
    if rest[0] == " " { rest = time.readHalfOfDay(rest) }
    rest = time.readZone(rest)
    return (time, rest)
  }

  @inline(__always)
  private mutating func readDate(_ text: Bytes) -> Bytes {
    var rest = text
    if text[4].isAny(of: "-/."), let year = text.number(at: 0, length: 4) {
      self.year = year
      rest = text.dropFirst(5)
    }
    if rest[2].isAny(of: "-/."), rest[5].isAny(of: " T_"), let month = rest.number(at: 0, length: 2),
      let day = rest.number(at: 3, length: 2), (1...12).contains(month), (1...31).contains(day)
    {
      (self.month, self.day) = (month, day)
      return rest.dropFirst(6).afterSpaces
    }
    guard text[3] == " ", text[0].isUppercase, let day = text.dropFirst(3).afterSpaces.leadingNumber else {
      return text
    }
    let names = Bytes("JanFebMarAprMayJunJulAugSepOctNovDec")
    guard let index = (0..<12).first(where: { names.dropFirst($0 * 3).prefix(3).equals(text.prefix(3)) }), day <= 31
    else { return text }
    (month, self.day) = (index + 1, day)
    return text.afterWord.afterWord
  }

  @inline(__always)
  private mutating func readClock(_ text: Bytes) -> Bytes? {
    let width = text[1] == ":" ? 1 : 2
    guard text[width] == ":", text[width + 3] == ":", let hour = text.number(at: 0, length: width), hour < 24,
      let minute = text.number(at: width + 1, length: 2), minute < 60,
      let second = text.number(at: width + 4, length: 2), second <= 60
    else { return nil }
    timeOfDay = Int64(hour * 3600 + minute * 60 + second) * 1_000_000
    let rest = text.dropFirst(width + 6)
    guard rest[0].isAny(of: ".,:"), rest[1].isDigit else { return rest }
    let digits = rest.dropFirst().prefix { $0.isDigit }
    var fraction: Int64 = 0
    for index in 0..<6 { fraction = fraction &* 10 &+ (index < digits.count ? Int64(digits[index] &- 0x30) : 0) }
    timeOfDay += fraction
    isPrecise = true
    return rest.dropFirst(digits.count + 1)
  }

  private mutating func readHalfOfDay(_ text: Bytes) -> Bytes {
    let word = text.dropFirst()
    guard word[1] == "M", word[0].isAny(of: "AP"), word[2].isAny(of: " ]\t") else { return text }
    let half = Timestamp.microsecondsPerDay / 2
    timeOfDay = timeOfDay % half + (word[0] == "P" ? half : 0)
    return word.dropFirst(2)
  }

  @inline(__always)
  private mutating func readZone(_ text: Bytes) -> Bytes {
    if text[0] == "Z" {
      utcOffset = 0
      return text.dropFirst()
    }
    let zone = text[0] == " " ? text.dropFirst() : text
    let minutesStart = zone[3] == ":" ? 4 : 3
    guard zone[0].isAny(of: "+-"), let hours = zone.number(at: 1, length: 2), hours < 24,
      let minutes = zone.number(at: minutesStart, length: 2), minutes < 60
    else { return text }
    utcOffset = (hours * 3600 + minutes * 60) * (zone[0] == "-" ? -1 : 1)
    return zone.dropFirst(minutesStart + 2)
  }
}

/// Turns the times of one launch's lines into times since its first.
struct LaunchClock {
  /// A leap year, so that any date exists in it.
  private static let assumedYear: Int = 2000

  private(set) var start: Timestamp?
  private var last: LogTime = LogTime(year: assumedYear, month: 1, day: 1)
  private var midnight: Int64 = 946_684_800_000_000

  /// Less than zero for a time before the first.
  mutating func elapsed(at time: LogTime) -> Time {
    if time.month == 0 {
      if last.timeOfDay - time.timeOfDay > Timestamp.microsecondsPerDay / 2 { midnight += Timestamp.microsecondsPerDay }
    } else if time.day != last.day || time.month != last.month || (time.year != nil && time.year != last.year) {
      let year = time.year ?? (last.year ?? Self.assumedYear) + (last.month - time.month > 6 ? 1 : 0)
      let day = Timestamp(year: year, month: time.month, day: time.day, timeOfDay: 0, utcOffset: nil)
      // Over 300 years from the first line it is no time of this launch.
      if let day, abs(day.wallClock - (start ?? day).wallClock) < Int64(Limits.seconds * 0.9e6) {
        midnight = day.wallClock
      }
      (last.year, last.month, last.day) = (year, time.month, time.day)
    }
    last.timeOfDay = time.timeOfDay
    let now = Timestamp(wallClock: midnight + time.timeOfDay, utcOffset: time.utcOffset)
    let first = start ?? now
    start = first
    let hasZones = first.utcOffset != nil && now.utcOffset != nil
    return Time(microseconds: hasZones ? now.sinceEpoch - first.sinceEpoch : now.wallClock - first.wallClock)
  }
}
