import NavTapeText

/// A date and time as a log wrote it. The reading machine's time zone plays no part.
package struct Timestamp: Equatable, Sendable, CustomStringConvertible {
  package static let microsecondsPerDay: Int64 = 86_400_000_000

  /// What the clock on the wall showed, as microseconds since it showed 1970-01-01 00:00.
  package var wallClock: Int64
  /// Seconds east of UTC; nil when the log names no zone.
  package var utcOffset: Int?

  package init(wallClock: Int64, utcOffset: Int?) {
    self.wallClock = wallClock
    self.utcOffset = utcOffset
  }

  /// Nil for a day that the calendar does not have.
  package init?(year: Int, month: Int, day: Int, timeOfDay: Int64, utcOffset: Int?) {
    guard (0...9999).contains(year), (1...12).contains(month), day >= 1 else { return nil }
    let days = Self.days(before: month, of: year) + day - 1
    guard days < Self.days(before: month + 1, of: year) else { return nil }
    self.init(wallClock: Int64(days) * Self.microsecondsPerDay + timeOfDay, utcOffset: utcOffset)
  }

  /// Reads ISO 8601: `2026-03-02T09:00:00.5+01:00`. A space may stand for the `T`, and the zone may be left out.
  package init?(_ text: String) {
    let bytes = Array(text.utf8)
    guard bytes.count >= 16, bytes[4] == UInt8(ascii: "-"), bytes[7] == UInt8(ascii: "-"),
      "Tt ".utf8.contains(bytes[10]),
      let year = Self.number(bytes[0..<4]), let month = Self.number(bytes[5..<7]), let day = Self.number(bytes[8..<10])
    else { return nil }
    let zoneStart = bytes[11...].firstIndex { "Zz+- ".utf8.contains($0) } ?? bytes.count
    let zone = String(decoding: bytes[zoneStart...], as: UTF8.self).trimmed
    let offset = Self.utcOffset(zone)
    guard zone.isEmpty || offset != nil,
      let time = Self.timeOfDay(String(decoding: bytes[11..<zoneStart], as: UTF8.self))
    else { return nil }
    self.init(year: year, month: month, day: day, timeOfDay: time, utcOffset: offset)
  }

  /// Microseconds since 1970 UTC. A time with no zone is taken as UTC.
  package var sinceEpoch: Int64 { wallClock - Int64(utcOffset ?? 0) * 1_000_000 }

  /// Microseconds since midnight.
  package var timeOfDay: Int64 {
    (wallClock % Self.microsecondsPerDay + Self.microsecondsPerDay) % Self.microsecondsPerDay
  }

  /// ISO 8601.
  package var description: String {
    let days = Int((wallClock - timeOfDay) / Self.microsecondsPerDay)
    var year = 1970 + days / 365 + 1
    while Self.days(before: 1, of: year) > days { year -= 1 }
    let month = (1...12).last { Self.days(before: $0, of: year) <= days } ?? 1
    let day = days - Self.days(before: month, of: year) + 1
    let seconds = Int(timeOfDay / 1_000_000)
    let fraction = timeOfDay % 1_000_000
    return "\(String(year).zeroPadded(to: 4))-\(Self.pair(month))-\(Self.pair(day))"
      + "T\(Self.pair(seconds / 3600)):\(Self.pair(seconds / 60 % 60)):\(Self.pair(seconds % 60))"
      + (fraction == 0 ? "" : "." + String(fraction).zeroPadded(to: 6)) + zoneText
  }

  /// Reads `16:31`, `16:31:18` or `16:31:18.2` as microseconds since midnight.
  package static func timeOfDay(_ text: String) -> Int64? {
    let halves = Array(text.utf8).split(omittingEmptySubsequences: false) { ".,".utf8.contains($0) }
    let parts = halves[0].split(separator: UInt8(ascii: ":"), omittingEmptySubsequences: false)
    let numbers = parts.filter { $0.count <= 2 }.compactMap(number)
    guard numbers.count == parts.count, numbers.count == 3 || (numbers.count == 2 && halves.count == 1),
      halves.count <= 2, numbers[0] < 24, numbers[1] < 60, numbers.dropFirst(2).allSatisfy({ $0 <= 60 })
    else { return nil }
    let whole = Int64(numbers[0] * 3600 + numbers[1] * 60 + (numbers.dropFirst(2).first ?? 0)) * 1_000_000
    guard halves.count == 2 else { return whole }
    guard !halves[1].isEmpty, halves[1].allSatisfy(\.isDigit) else { return nil }
    return number((halves[1] + "00000".utf8).prefix(6)).map { whole + Int64($0) }
  }

  /// Reads `Z`, `+08`, `+0800` or `-05:30` as seconds east of UTC.
  package static func utcOffset(_ text: String) -> Int? {
    if ["Z", "z", "UTC", "GMT"].contains(text) { return 0 }
    let digits = text.utf8.dropFirst().filter { $0 != UInt8(ascii: ":") }
    guard text.hasPrefix("+") || text.hasPrefix("-"), digits.count == 2 || digits.count == 4,
      let hours = number(digits[0..<2]), let minutes = digits.count == 4 ? number(digits[2...]) : 0,
      hours < 24, minutes < 60
    else { return nil }
    return (hours * 3600 + minutes * 60) * (text.hasPrefix("-") ? -1 : 1)
  }

  private var zoneText: String {
    guard let utcOffset else { return "" }
    let minutes = abs(utcOffset) / 60
    return utcOffset == 0 ? "Z" : "\(utcOffset < 0 ? "-" : "+")\(Self.pair(minutes / 60)):\(Self.pair(minutes % 60))"
  }

  /// Days from 1970 to the first of `month`; month 13 is the next January.
  private static func days(before month: Int, of year: Int) -> Int {
    // Counting years from March puts the leap day last. The extra 400 keep the divisions positive.
    let years = year + 400 - (month <= 2 ? 1 : 0)
    let months = month <= 2 ? month + 9 : month - 3
    return years * 365 + years / 4 - years / 100 + years / 400 + (153 * months + 2) / 5 - 865_565
  }

  private static func number(_ digits: ArraySlice<UInt8>) -> Int? {
    digits.isEmpty || !digits.allSatisfy(\.isDigit) ? nil : digits.reduce(0) { $0 * 10 + Int($1 - 0x30) }
  }

  private static func pair(_ number: Int) -> String { String(number).zeroPadded(to: 2) }
}
