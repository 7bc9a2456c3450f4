/// A piece of JSON for each case of an enum without payloads, ready to be copied in one move.
///
/// Its table is never freed, which saves counting references to it. Keep each in a static constant.
struct Phrases<Word: RawRepresentable<String> & CaseIterable>: @unchecked Sendable {
  /// Up to 31 bytes, and their number.
  private let table: UnsafeMutablePointer<SIMD32<UInt8>> = .allocate(capacity: Word.allCases.count)

  init(_ before: String, _ after: String) {
    for word in Word.allCases {
      let bytes = Array((before + word.rawValue + after).utf8)
      var phrase = SIMD32<UInt8>()
      for (index, byte) in bytes.enumerated() { phrase[index] = byte }
      phrase[31] = UInt8(bytes.count)
      (table + Self.index(of: word)).initialize(to: phrase)
    }
  }

  @inline(__always)
  subscript(word: Word) -> SIMD32<UInt8> { table[Self.index(of: word)] }

  @inline(__always)
  private static func index(of word: Word) -> Int { Int(unsafeBitCast(word, to: UInt8.self)) }
}
