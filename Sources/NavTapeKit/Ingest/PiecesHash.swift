/// A 64-bit hash of a run of pieces of text. It takes eight bytes a step, where `StableHash` takes one.
///
/// Databases hold its values, so it must never change.
struct PiecesHash: Equatable, Sendable {
  private(set) var value: UInt64 = 0x2545_F491_4F6C_DD1D

  func adding(_ piece: ArraySlice<UInt8>) -> PiecesHash {
    piece.withUnsafeBytes { bytes in
      var (hash, offset) = (mixing(UInt64(bytes.count)), 0)
      while offset &+ 8 <= bytes.count {
        hash = hash.mixing(bytes.loadUnaligned(fromByteOffset: offset, as: UInt64.self).littleEndian)
        offset &+= 8
      }
      var rest: UInt64 = 0
      for index in offset..<bytes.count { rest = rest &<< 8 | UInt64(bytes[index]) }
      return hash.mixing(rest)
    }
  }

  private func mixing(_ word: UInt64) -> PiecesHash {
    var next = self
    next.value = (value ^ word) &* 0x9E37_79B9_7F4A_7C15
    next.value ^= next.value &>> 32
    return next
  }
}
