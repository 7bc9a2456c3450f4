import NavTapeEvents

#if canImport(Darwin)
  import Darwin
#elseif canImport(Glibc)
  import Glibc
#endif

/// A view of text that costs nothing to copy or cut. This file holds all the unsafe code that reads text.
///
/// No index can reach outside the text: a read past either end gives 0. A view must not outlive `withBytes`.
struct Bytes {
  private let base: UnsafePointer<UInt8>
  let count: Int

  fileprivate init(base: UnsafePointer<UInt8>, count: Int) {
    self.base = base
    self.count = count
  }

  init(_ literal: StaticString) { self.init(base: literal.utf8Start, count: literal.utf8CodeUnitCount) }

  static var empty: Bytes { Bytes("") }

  var isEmpty: Bool { count == 0 }
  var last: UInt8 { self[count &- 1] }
  var string: String { String(decoding: buffer, as: UTF8.self) }
  var array: [UInt8] { Array(buffer) }
  private var buffer: UnsafeBufferPointer<UInt8> { UnsafeBufferPointer(start: base, count: count) }

  subscript(index: Int) -> UInt8 { UInt(bitPattern: index) < UInt(bitPattern: count) ? base[index] : 0 }

  func dropFirst(_ length: Int = 1) -> Bytes {
    let length = min(max(length, 0), count)
    return Bytes(base: base + length, count: count &- length)
  }

  func prefix(_ length: Int) -> Bytes { Bytes(base: base, count: min(max(length, 0), count)) }

  func append(to bytes: inout [UInt8]) { bytes.append(contentsOf: buffer) }

  func firstIndex(of byte: UInt8) -> Int? {
    memchr(base, Int32(byte), count).map { UnsafeRawPointer($0) - UnsafeRawPointer(base) }
  }

  func equals(_ other: Bytes) -> Bool { count == other.count && memcmp(base, other.base, count) == 0 }

  func equals(_ bytes: [UInt8]) -> Bool { count == bytes.count && stands(in: bytes, at: 0) }

  func stands(in bytes: [UInt8], at start: Int) -> Bool {
    guard start >= 0, count <= bytes.count &- start else { return false }
    return bytes.withUnsafeBufferPointer { $0.baseAddress.map { memcmp(base, $0 + start, count) == 0 } ?? true }
  }

  /// Nil where no character starts.
  func character(at index: Int) -> (scalar: Unicode.Scalar, width: Int)? {
    var (decoder, bytes) = (UTF8(), dropFirst(index).buffer.makeIterator())
    guard case .scalarValue(let scalar) = decoder.decode(&bytes) else { return nil }
    return (scalar, UTF8.width(scalar))
  }

  /// Eight bytes from `index` on, the first lowest, padded with zeros.
  @inline(__always)
  func word(at index: Int) -> UInt64 {
    if index >= 0, index <= count &- 8 {
      return UInt64(littleEndian: UnsafeRawPointer(base + index).loadUnaligned(as: UInt64.self))
    }
    var word: UInt64 = 0
    for offset in 0..<8 { word |= UInt64(self[index &+ offset]) &<< UInt64(offset &* 8) }
    return word
  }

  var isASCII: Bool {
    var union: UInt64 = 0
    for index in 0..<count / 8 { union |= UnsafeRawPointer(base + index &* 8).loadUnaligned(as: UInt64.self) }
    return (union | word(at: max(count &- 8, 0))) & 0x8080_8080_8080_8080 == 0
  }
}

extension ArraySlice<UInt8> {
  func withBytes<Result>(_ body: (Bytes) throws -> Result) rethrows -> Result {
    try withUnsafeBufferPointer { try body($0.baseAddress.map { Bytes(base: $0, count: count) } ?? .empty) }
  }
}
