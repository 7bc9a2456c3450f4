/// A set of keys, a bit for each.
struct KeySet: Sendable {
  private var low: UInt64 = 0
  private var high: UInt64 = 0

  init() {}

  init(_ keys: [EventKey]) { for key in keys { insert(key) } }

  func contains(_ key: EventKey) -> Bool { (key.index < 64 ? low : high) &>> key.index & 1 != 0 }

  mutating func insert(_ key: EventKey) {
    if key.index < 64 { low |= 1 &<< key.index } else { high |= 1 &<< key.index }
  }

  func count(alsoIn other: KeySet) -> Int { (low & other.low).nonzeroBitCount + (high & other.high).nonzeroBitCount }
}

/// Where the values of one JSON object's known fields lie. It lives on the stack.
struct FieldTable {
  /// A token in eight bytes. `Limits.eventBytes` keeps its length within 24 bits.
  private struct Slot {
    var start: UInt32
    var lengthAndKind: UInt32
  }

  private static let shortKeys: KeyTable<EventKey> = KeyTable()
  private static let lookup: EnumLookup<EventKey> = EnumLookup()

  private let slots: UnsafeMutableBufferPointer<Slot>
  /// The keys that the object has, including those whose value is `null`.
  private(set) var given: KeySet = KeySet()

  /// Reads the next object from `scanner`. The table must not outlive `body`.
  @inline(__always)
  static func reading<Result>(_ scanner: inout JSONScanner, _ body: (FieldTable, JSONScanner) throws -> Result) throws
    -> Result
  {
    try withUnsafeTemporaryAllocation(of: Slot.self, capacity: EventKey.capacity) { slots in
      var table = FieldTable(slots: slots)
      scanner = try table.fill(from: scanner)
      return try body(table, scanner)
    }
  }

  /// Nil if the key is absent or its value is `null`.
  @inline(__always)
  subscript(field: EventKey) -> JSONToken? {
    guard given.contains(field) else { return nil }
    let slot = slots[Int(field.index)]
    let kind = unsafeBitCast(UInt8(truncatingIfNeeded: slot.lengthAndKind), to: JSONToken.Kind.self)
    let end = Int(slot.start) &+ Int(slot.lengthAndKind &>> 8)
    return kind == .null ? nil : JSONToken(kind: kind, start: Int(slot.start), end: end)
  }

  @inline(never)
  private mutating func fill(from start: JSONScanner) throws -> JSONScanner {
    var (scanner, given) = (start, KeySet())
    let (shortKeys, slots) = (Self.shortKeys, slots)
    guard try scanner.enterObject() else { return scanner }
    repeat {
      var field = scanner.key(among: shortKeys)
      if field == nil { (field, scanner) = try Self.anyKey(before: scanner) }
      // Not `value`, which calls itself for what is nested and so is never inlined.
      let scalar = try scanner.scalar()
      let token = if let scalar { scalar } else { scanner.pass(try scanner.container(depth: 1)) }
      guard let field else { continue }
      if given.contains(field) { throw EventError("\"\(field.rawValue)\" is given twice") }
      given.insert(field)
      slots[Int(field.index)] = Slot(
        start: UInt32(truncatingIfNeeded: token.start),
        lengthAndKind: UInt32(truncatingIfNeeded: token.end &- token.start) &<< 8 | UInt32(token.kind.rawValue))
    } while try scanner.findNextMember()
    self.given = given
    return scanner
  }

  @inline(never)
  private static func anyKey(before start: JSONScanner) throws -> (EventKey?, rest: JSONScanner) {
    var scanner = start
    let key = try scanner.key()
    return (scanner.word(key, in: lookup), scanner)
  }
}
