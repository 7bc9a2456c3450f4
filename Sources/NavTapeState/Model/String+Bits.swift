extension String {
  /// A string's own two words: the text of a short one, or the address of a long one's.
  ///
  /// Two live strings with the same bits are equal. Equal ones nearly always have the same bits, if they are short.
  struct Bits: Equatable {
    private let first: UInt64
    private let second: UInt64

    /// From 0 to 255.
    @inline(__always)
    var hint: Int { Int(truncatingIfNeeded: ((first ^ second &* 31) &* 0x9E37_79B9_7F4A_7C15) &>> 56) }
  }

  @inline(__always)
  var bits: Bits { unsafeBitCast(self, to: Bits.self) }

  /// For tables in memory; not to be stored.
  var quickHash: Int {
    var text = self
    return text.withUTF8 { bytes in bytes.reduce(0) { ($0 &* 33) &+ Int($1) } }
  }
}
