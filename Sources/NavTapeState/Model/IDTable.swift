/// Finds a controller's place in an array by its id. Nearly every event needs this, often several times.
///
/// A `Dictionary` spends most of a lookup on a keyed hash, which adds a tenth to an ingest. This is a plain
/// chained table with a cheap hash. Two ids are the same id when they are equal as `String`s.
package struct IDTable: Sendable, Equatable {
  private struct Entry {
    var id: String
    var hash: Int
    /// The next entry of the same bucket, or -1.
    var next: Int
  }

  /// In the order of the array that it stands for.
  private var entries: [Entry] = []
  private var buckets: [Int] = Array(repeating: -1, count: 64)
  /// A shortcut past the hash: by an id's bits, its place. It may be out of date, or another id's.
  private var hints: [UInt32] = Array(repeating: 0, count: 256)

  package init(_ ids: [String] = []) { for id in ids { append(id) } }

  @inline(__always)
  package func place(of id: String) -> Int? {
    let place = Int(hints[id.bits.hint])
    return place < entries.count && entries[place].id.bits == id.bits ? place : search(for: id)
  }

  @inline(never)
  private func search(for id: String) -> Int? {
    let hash = id.quickHash
    var place = buckets[hash & (buckets.count &- 1)]
    while place >= 0 {
      if entries[place].hash == hash && entries[place].id == id { return place }
      place = entries[place].next
    }
    return nil
  }

  package mutating func append(_ id: String) {
    entries.append(Entry(id: id, hash: id.quickHash, next: -1))
    guard entries.count > buckets.count else { return link(entries.count - 1) }
    buckets = Array(repeating: -1, count: buckets.count * 4)
    for place in entries.indices { link(place) }
  }

  /// The last entry moves into the gap.
  package mutating func remove(at place: Int) {
    let last = entries.count - 1
    unlink(place)
    if place != last {
      unlink(last)
      entries.swapAt(place, last)
      link(place)
    }
    entries.removeLast()
  }

  package static func == (left: IDTable, right: IDTable) -> Bool { left.entries.map(\.id) == right.entries.map(\.id) }

  private mutating func link(_ place: Int) {
    let bucket = entries[place].hash & (buckets.count - 1)
    entries[place].next = buckets[bucket]
    buckets[bucket] = place
    // An older id keeps its hint: the containers live longest and are asked for most.
    let hint = entries[place].id.bits.hint
    let holder = Int(hints[hint])
    guard holder >= entries.count || entries[holder].id.bits.hint != hint else { return }
    hints[hint] = UInt32(truncatingIfNeeded: place)
  }

  private mutating func unlink(_ place: Int) {
    let bucket = entries[place].hash & (buckets.count - 1)
    if buckets[bucket] == place {
      buckets[bucket] = entries[place].next
      return
    }
    var before = buckets[bucket]
    while entries[before].next != place { before = entries[before].next }
    entries[before].next = entries[place].next
  }
}

extension String {
  /// A string's own two words: the text of a short one, or the address of a long one's.
  ///
  /// Two live strings with the same bits are equal. Equal ones nearly always have the same bits, if they are short.
  fileprivate struct Bits: Equatable {
    private let first: UInt64
    private let second: UInt64

    /// From 0 to 255.
    var hint: Int { Int(truncatingIfNeeded: ((first ^ second &* 31) &* 0x9E37_79B9_7F4A_7C15) &>> 56) }
  }

  fileprivate var bits: Bits { unsafeBitCast(self, to: Bits.self) }

  /// The same for equal strings, whose bytes differ where one has "é" and the other "e" and an accent.
  fileprivate var quickHash: Int {
    var text = self
    let (hash, allBits): (Int, UInt8) = text.withUTF8 { bytes in
      bytes.reduce((0, 0)) { ($0.0 &* 33 &+ Int($1), $0.1 | $1) }
    }
    return allBits < 0x80 ? hash : hashBeyondASCII
  }

  /// The only other characters that equal ASCII ones: the Kelvin sign, the Greek question mark and the Greek varia.
  private static let asciiTwins: [Unicode.Scalar: Unicode.Scalar] = ["\u{212A}": "K", "\u{37E}": ";", "\u{1FEF}": "`"]

  private var hashBeyondASCII: Int {
    let plain = UnicodeScalarView(unicodeScalars.map { Self.asciiTwins[$0] ?? $0 })
    return plain.allSatisfy(\.isASCII) ? String(plain).quickHash : hashValue
  }
}
