/// 64-bit FNV-1a. Unlike `Hasher` it is the same in every run, so it may be stored.
package struct StableHash: Equatable, Sendable {
  package private(set) var value: UInt64 = 0xcbf2_9ce4_8422_2325

  package init() {}

  package init(_ text: String) { add(ArraySlice(text.utf8)) }

  package mutating func add(_ bytes: ArraySlice<UInt8>) {
    var value = self.value
    for byte in bytes { value = (value ^ UInt64(byte)) &* 0x100_0000_01b3 }
    self.value = value
  }

  /// 16 hexadecimal digits.
  package var hex: String { String(value, radix: 16).zeroPadded(to: 16) }
}
