/// JSON text such as `,"owner":` for each case of an enum without payloads, ready to be copied in one instruction.
///
/// Its table is never freed, which saves counting references to it. Keep each in a static constant.
struct EncodedKeys<Word: RawRepresentable<String> & CaseIterable>: @unchecked Sendable {
  /// Up to 31 bytes of text, and its length in the last byte.
  private let table: UnsafeMutablePointer<SIMD32<UInt8>> = .allocate(capacity: Word.allCases.count)

  init(_ before: String, _ after: String) {
    for word in Word.allCases {
      let bytes = Array((before + word.rawValue + after).utf8)
      var encoded = SIMD32<UInt8>()
      for (index, byte) in bytes.enumerated() { encoded[index] = byte }
      encoded[31] = UInt8(bytes.count)
      (table + Self.index(of: word)).initialize(to: encoded)
    }
  }

  subscript(word: Word) -> SIMD32<UInt8> { table[Self.index(of: word)] }

  private static func index(of word: Word) -> Int { Int(unsafeBitCast(word, to: UInt8.self)) }
}
