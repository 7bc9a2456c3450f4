/// A string of up to 24 bytes as three numbers: its first, middle and last eight bytes. One of fewer than eight
/// bytes is all in `first`.
struct ShortString: Equatable, Sendable {
  static var longest: Int { 24 }
  /// Equal to no real string. It marks a free slot.
  static var none: ShortString { ShortString(count: -1, first: 0) }

  var count: Int
  var first: UInt64
  var middle: UInt64 = 0
  var last: UInt64 = 0

  var hash: UInt8 { UInt8(truncatingIfNeeded: ((first &+ last &* 31) &* 0x9E37_79B9_7F4A_7C15) &>> 56) }
}

/// Finds an enum's case by the bytes of its raw value, without making a `String`.
///
/// Its table is never freed, which saves counting references to it. Keep each in a static constant.
struct EnumLookup<Word: RawRepresentable<String> & CaseIterable & Sendable>: @unchecked Sendable {
  private let slots: UnsafeMutablePointer<(short: ShortString, word: Word?)> = .allocate(capacity: 256)

  init() {
    slots.initialize(repeating: (.none, nil), count: 256)
    for word in Word.allCases {
      let bytes = Array(word.rawValue.utf8)
      func window(at start: Int) -> UInt64 { bytes[start...].prefix(8).reversed().reduce(0) { $0 << 8 | UInt64($1) } }
      var short = ShortString(count: bytes.count, first: window(at: 0))
      if bytes.count >= 8 {
        (short.middle, short.last) = (window(at: (bytes.count - 8) / 2), window(at: bytes.count - 8))
      }
      slots[slot(for: short)] = (short, word)
    }
  }

  @inline(__always)
  func word(_ short: ShortString) -> Word? { slots[slot(for: short)].word }

  /// The slot that holds it, or else the free one that would.
  @inline(__always)
  private func slot(for short: ShortString) -> Int {
    var slot = short.hash
    while slots[Int(slot)].short != short, slots[Int(slot)].short.count >= 0 { slot &+= 1 }
    return Int(slot)
  }
}
