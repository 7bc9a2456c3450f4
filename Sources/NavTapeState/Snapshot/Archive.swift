import NavTapeEvents
import NavTapeText

/// A value that snapshots can hold. One method both packs and unpacks, so the two cannot drift apart.
package protocol Packable {
  /// Any value, for unpacking to overwrite.
  static var blank: Self { get }
  mutating func transfer(_ archive: inout Archive)
}

extension Packable {
  package func packed() -> [UInt8] {
    var archive = Archive(bytes: [], isReading: false)
    archive.bytes.reserveCapacity(2048)
    var copy = self
    copy.transfer(&archive)
    return archive.bytes + Archive.checksum(of: archive.bytes[...])
  }

  /// Nil if the bytes were damaged.
  package static func unpacked(from bytes: [UInt8]) -> Self? {
    guard bytes.suffix(8).elementsEqual(Archive.checksum(of: bytes.dropLast(8))) else { return nil }
    var archive = Archive(bytes: Array(bytes.dropLast(8)), isReading: true)
    var value = blank
    value.transfer(&archive)
    return archive.position == archive.bytes.count ? value : nil
  }
}

/// A compact binary form with no field names. It is a cache: a change of layout needs only a new projection version.
package struct Archive {
  fileprivate var bytes: [UInt8]
  package let isReading: Bool
  fileprivate var position: Int = 0

  package mutating func transfer(_ a: inout some Packable) { a.transfer(&self) }

  package mutating func transfer(_ a: inout some Packable, _ b: inout some Packable) {
    a.transfer(&self)
    b.transfer(&self)
  }

  package mutating func transfer(_ a: inout some Packable, _ b: inout some Packable, _ c: inout some Packable) {
    transfer(&a, &b)
    c.transfer(&self)
  }

  package mutating func transfer(
    _ a: inout some Packable, _ b: inout some Packable, _ c: inout some Packable, _ d: inout some Packable
  ) {
    transfer(&a, &b)
    transfer(&c, &d)
  }

  /// Seven bits a byte, low bits first.
  mutating func transfer(bits: inout UInt64) {
    guard isReading else {
      var rest = bits
      while rest >= 0x80 {
        bytes.append(UInt8(truncatingIfNeeded: rest) | 0x80)
        rest >>= 7
      }
      return bytes.append(UInt8(rest))
    }
    bits = 0
    for shift in stride(from: 0 as UInt64, to: 64, by: 7) {
      let byte = position < bytes.count ? bytes[position] : 0
      position += 1
      bits |= UInt64(byte & 0x7F) << shift
      if byte < 0x80 { break }
    }
  }

  /// When reading, the count is capped by what the rest of the bytes could hold.
  mutating func transfer(count: Int) -> Int {
    var bits = UInt64(count)
    transfer(bits: &bits)
    return isReading ? Int(min(bits, UInt64(max(0, bytes.count - position)))) : count
  }

  mutating func transfer(text: inout String) {
    let count = transfer(count: text.utf8.count)
    guard isReading else { return text.withUTF8 { bytes.append(contentsOf: $0) } }
    text = count == 0 ? "" : String(decoding: bytes[position..<position + count], as: UTF8.self)
    position += count
  }

  fileprivate static func checksum(of bytes: ArraySlice<UInt8>) -> [UInt8] {
    var hash = StableHash()
    hash.add(bytes)
    return (0..<8).map { UInt8(truncatingIfNeeded: hash.value >> ($0 * 8)) }
  }
}
