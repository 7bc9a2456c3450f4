/// A short word as three numbers: its first, middle and last eight bytes. One of under eight is `first` alone.
struct Spelling: Equatable, Sendable {
  static var longest: Int { 24 }
  /// That of no word.
  static var none: Spelling { Spelling(count: -1, first: 0) }

  var count: Int
  var first: UInt64
  var middle: UInt64 = 0
  var last: UInt64 = 0

  @inline(__always)
  var hash: UInt8 { UInt8(truncatingIfNeeded: ((first &+ last &* 31) &* 0x9E37_79B9_7F4A_7C15) &>> 56) }
}

/// Finds an enum's case by the spelling of its raw value, without making a `String`.
///
/// Its table is never freed, which saves counting references to it. Keep each in a static constant.
struct Vocabulary<Word: RawRepresentable<String> & CaseIterable & Sendable>: @unchecked Sendable {
  private let slots: UnsafeMutablePointer<(spelling: Spelling, word: Word?)> = .allocate(capacity: 256)

  init() {
    slots.initialize(repeating: (.none, nil), count: 256)
    for word in Word.allCases {
      let bytes = Array(word.rawValue.utf8)
      func window(at start: Int) -> UInt64 { bytes[start...].prefix(8).reversed().reduce(0) { $0 << 8 | UInt64($1) } }
      var spelling = Spelling(count: bytes.count, first: window(at: 0))
      if bytes.count >= 8 {
        (spelling.middle, spelling.last) = (window(at: (bytes.count - 8) / 2), window(at: bytes.count - 8))
      }
      slots[slot(for: spelling)] = (spelling, word)
    }
  }

  @inline(__always)
  func word(_ spelling: Spelling) -> Word? { slots[slot(for: spelling)].word }

  /// The slot that holds it, or else the free one that would.
  @inline(__always)
  private func slot(for spelling: Spelling) -> Int {
    var slot = spelling.hash
    while slots[Int(slot)].spelling != spelling, slots[Int(slot)].spelling.count >= 0 { slot &+= 1 }
    return Int(slot)
  }
}
