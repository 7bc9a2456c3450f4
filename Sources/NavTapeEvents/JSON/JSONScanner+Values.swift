import NavTapeText

/// Turns the tokens that the scanner has checked into values.
extension JSONScanner {
  /// A string's contents, or the literal text of any other token. Invalid UTF-8 becomes U+FFFD.
  @inline(never)
  func string(_ token: JSONToken) -> String {
    let raw = bytes[token]
    return token.kind == .escapedString ? JSONEscapes.decode(Array(raw)) : String(decoding: raw, as: UTF8.self)
  }

  func number(_ token: JSONToken) -> Double {
    var (digits, index): (Int64, Int) = (0, token.start)
    func readDigits() {
      while index < token.end, bytes[index].isDigit {
        digits = digits &* 10 &+ Int64(bytes[index] &- 0x30)
        index &+= 1
      }
    }
    readDigits()
    let point = index
    if index < token.end, bytes[index] == UInt8(ascii: ".") { index &+= 1 }
    readDigits()
    // Up to 15 digits fit a Double exactly, so one division rounds correctly.
    guard index == token.end, token.end &- token.start <= 15 else { return Double(string(token)) ?? .nan }
    var scale: Int64 = 1
    while index &- 1 > point { (scale, index) = (scale &* 10, index &- 1) }
    return Double(digits) / Double(scale)
  }

  /// Nil for a token that is no plain string, or is too long.
  @inline(__always)
  func shortString(_ token: JSONToken) -> ShortString? {
    let count = token.end &- token.start
    guard token.kind == .string, count <= ShortString.longest, bytes.count >= 8 else { return nil }
    guard count >= 8 else {
      let word = bytes.upToEight(at: token.start)
      return ShortString(count: count, first: word & ~(UInt64.max &<< UInt64(truncatingIfNeeded: count &* 8)))
    }
    let (first, middle) = (bytes.eight(at: token.start), bytes.eight(at: token.start &+ (count &- 8) &>> 1))
    return ShortString(count: count, first: first, middle: middle, last: bytes.eight(at: token.end &- 8))
  }

  @inline(__always)
  func word<Word>(_ token: JSONToken, in lookup: EnumLookup<Word>) -> Word? {
    guard let short = shortString(token) else { return Word(rawValue: string(token)) }
    return lookup.word(short)
  }
}
