/// Recognizes a short key from the sixteen bytes after its opening quote, without first looking for its end.
///
/// Its table is never freed, which saves counting references to it. Keep each in a static constant.
struct KeyTable<Key: RawRepresentable<String> & CaseIterable & Sendable>: @unchecked Sendable {
  /// A key with its closing quote and its colon, and which of the sixteen bytes they fill.
  private struct Entry {
    var text: (UInt64, UInt64) = (0, 0)
    var mask: (UInt64, UInt64) = (0, 0)
    var length: UInt8 = 0
    var key: Key?
  }

  private let entries: UnsafeMutablePointer<Entry> = .allocate(capacity: 256)

  init() {
    entries.initialize(repeating: Entry(), count: 256)
    for key in Key.allCases {
      let bytes = Array((key.rawValue + "\":").utf8)
      guard bytes.count <= 16 else { continue }
      func halves(_ byte: (UInt8) -> UInt8) -> (UInt64, UInt64) {
        let (first, second) = (bytes.prefix(8).reversed(), bytes.dropFirst(8).reversed())
        return (first.reduce(0) { $0 << 8 | UInt64(byte($1)) }, second.reduce(0) { $0 << 8 | UInt64(byte($1)) })
      }
      let entry = Entry(text: halves { $0 }, mask: halves { _ in 0xFF }, length: UInt8(bytes.count), key: key)
      var slot = Self.firstSlot(entry.text.0)
      while entries[Int(slot)].key != nil { slot &+= 1 }
      entries[Int(slot)] = entry
    }
  }

  /// The length counts the closing quote and the colon.
  @inline(__always)
  func key(startOf first: UInt64, _ second: UInt64) -> (key: Key, length: Int)? {
    var slot = Self.firstSlot(first)
    while true {
      // A free entry's mask is 0, so it matches anything and ends the search.
      let entry = entries + Int(slot)
      if first & entry.pointee.mask.0 == entry.pointee.text.0, second & entry.pointee.mask.1 == entry.pointee.text.1 {
        return entry.pointee.key.map { ($0, Int(entry.pointee.length)) }
      }
      slot &+= 1
    }
  }

  /// By the first three bytes, which even the shortest key has.
  private static func firstSlot(_ first: UInt64) -> UInt8 {
    UInt8(truncatingIfNeeded: ((UInt32(truncatingIfNeeded: first) &<< 8) &* 0x2F0B_4C47) &>> 24)
  }
}
