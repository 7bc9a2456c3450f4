import NavTapeEvents

extension Int: Packable {
  package static var blank: Int { 0 }

  package mutating func transfer(_ archive: inout Archive) {
    var bits = UInt64(truncatingIfNeeded: self)
    archive.transfer(bits: &bits)
    self = Int(truncatingIfNeeded: bits)
  }
}

extension Bool: Packable {
  package static var blank: Bool { false }

  package mutating func transfer(_ archive: inout Archive) {
    var bits: UInt64 = self ? 1 : 0
    archive.transfer(bits: &bits)
    self = bits != 0
  }
}

extension Double: Packable {
  package static var blank: Double { 0 }

  package mutating func transfer(_ archive: inout Archive) {
    // Swapped, because round numbers end in zeros.
    var bits = bitPattern.byteSwapped
    archive.transfer(bits: &bits)
    self = Double(bitPattern: bits.byteSwapped)
  }
}

extension String: Packable {
  package static var blank: String { "" }
  package mutating func transfer(_ archive: inout Archive) { archive.transfer(text: &self) }
}

extension Optional: Packable where Wrapped: Packable {
  package static var blank: Wrapped? { nil }

  package mutating func transfer(_ archive: inout Archive) {
    var isPresent = self != nil
    archive.transfer(&isPresent)
    guard isPresent else {
      self = nil
      return
    }
    var value: Wrapped = self ?? Wrapped.blank
    archive.transfer(&value)
    if archive.isReading { self = value }
  }
}

extension Array: Packable where Element: Packable {
  package static var blank: [Element] { [] }

  package mutating func transfer(_ archive: inout Archive) {
    let count = archive.transfer(count: count)
    if archive.isReading {
      self = Array(repeating: .blank, count: count)
      for index in indices { archive.transfer(&self[index]) }
    } else {
      for var element in self { archive.transfer(&element) }
    }
  }
}

extension Dictionary: Packable where Key: Packable & Comparable, Value: Packable {
  package static var blank: [Key: Value] { [:] }

  package mutating func transfer(_ archive: inout Archive) {
    var isEmpty = isEmpty
    archive.transfer(&isEmpty)
    if isEmpty { return removeAll() }
    // Sorted, so that equal states give equal bytes.
    let entries = sorted { $0.key < $1.key }
    var (keys, values) = (entries.map { $0.key }, entries.map { $0.value })
    archive.transfer(&keys, &values)
    if archive.isReading { self = Dictionary(zip(keys, values)) { $1 } }
  }
}

/// An enum without payloads, packed as its place among its cases.
package protocol PackableCase: Packable, CaseIterable, Equatable where AllCases == [Self] {}

extension PackableCase {
  package static var blank: Self { allCases[0] }

  package mutating func transfer(_ archive: inout Archive) {
    let cases = Self.allCases
    var index = cases.firstIndex(of: self) ?? 0
    archive.transfer(&index)
    if cases.indices.contains(index) { self = cases[index] }
  }
}
