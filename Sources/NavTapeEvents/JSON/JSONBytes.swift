/// The scanner's text, read one byte or eight at a time. Only a debug build checks the indices.
struct JSONBytes {
  /// Never null, which saves a check at each load.
  private let base: UnsafePointer<UInt8>
  let count: Int

  init(_ buffer: UnsafeBufferPointer<UInt8>) {
    (base, count) = (buffer.baseAddress ?? ("" as StaticString).utf8Start, buffer.count)
  }

  subscript(index: Int) -> UInt8 {
    assert(index >= 0 && index < count)
    return base[index]
  }

  subscript(token: JSONToken) -> UnsafeBufferPointer<UInt8> {
    UnsafeBufferPointer(start: base + token.start, count: token.end - token.start)
  }

  /// Padded with zeros at the end of the text, which must have eight bytes or more.
  func upToEight(at index: Int) -> UInt64 { index &+ 8 <= count ? eight(at: index) : last(from: index) }

  /// Goes eight bytes at a time to the next quote, backslash or control character, or to the end.
  @inline(__always)
  func endOfPlainText(from start: Int) -> Int {
    var index = start
    while index &+ 8 <= count {
      let stops = Self.stops(in: eight(at: index))
      if stops != 0 { return index &+ (stops.trailingZeroBitCount &>> 3) }
      index &+= 8
    }
    guard index < count, count >= 8 else { return index }
    // The zeros that are shifted in stop it at the end.
    return index &+ (Self.stops(in: last(from: index)).trailingZeroBitCount &>> 3)
  }

  /// Subtracting sets the top bit of the first byte that is below what is subtracted.
  private static func stops(in word: UInt64) -> UInt64 {
    let ones: UInt64 = 0x0101_0101_0101_0101
    // Flipping bit 1 makes a quote 0x20, next to the control characters.
    let (low, backslashes) = (word ^ (ones &* 2), word ^ (ones &* 0x5C))
    return ((low &- ones &* 0x21) | (backslashes &- ones)) & ~word & (ones &* 0x80)
  }

  /// For an `index` among the last eight bytes, of eight or more. It is padded with zeros.
  private func last(from index: Int) -> UInt64 {
    eight(at: count &- 8) &>> UInt64(truncatingIfNeeded: (index &+ 8 &- count) &* 8)
  }

  func eight(at index: Int) -> UInt64 {
    assert(index >= 0 && index + 8 <= count)
    return UnsafeRawPointer(base + index).loadUnaligned(as: UInt64.self).littleEndian
  }
}
