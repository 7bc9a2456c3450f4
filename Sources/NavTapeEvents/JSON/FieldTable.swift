/// A set of fields, a bit for each.
struct FieldSet: Sequence, IteratorProtocol, Sendable {
  private var low: UInt64 = 0
  private var high: UInt64 = 0

  init() {}

  init(_ fields: [Field]) { for field in fields { insert(field) } }

  @inline(__always)
  func contains(_ field: Field) -> Bool { (field.index < 64 ? low : high) &>> field.index & 1 != 0 }

  @inline(__always)
  mutating func insert(_ field: Field) {
    if field.index < 64 { low |= 1 &<< field.index } else { high |= 1 &<< field.index }
  }

  func intersection(_ other: FieldSet) -> FieldSet {
    var both = self
    (both.low, both.high) = (low & other.low, high & other.high)
    return both
  }

  /// Takes out the first, in the order of `Field`'s cases.
  mutating func next() -> Field? {
    guard low != 0 || high != 0 else { return nil }
    let index = low != 0 ? low.trailingZeroBitCount : 64 + high.trailingZeroBitCount
    if low != 0 { low &= low &- 1 } else { high &= high &- 1 }
    return unsafeBitCast(UInt8(truncatingIfNeeded: index), to: Field.self)
  }
}

/// Where the values of one JSON object's known fields lie. It lives on the stack.
struct FieldTable {
  /// A token in eight bytes. An event is too short to overflow one.
  private struct Slot {
    var start: UInt32
    var lengthAndKind: UInt32
  }

  private static let shortKeys: KeyTable<Field> = KeyTable()
  private static let vocabulary: Vocabulary<Field> = Vocabulary()

  private let slots: UnsafeMutableBufferPointer<Slot>
  /// Those that are `null` too.
  private(set) var given: FieldSet = FieldSet()

  /// Reads the object before which `scanner` stands. The table must not outlive `body`.
  @inline(__always)
  static func reading<Result>(_ scanner: inout JSONScanner, _ body: (FieldTable, JSONScanner) throws -> Result) throws
    -> Result
  {
    try withUnsafeTemporaryAllocation(of: Slot.self, capacity: 128) { slots in
      var table = FieldTable(slots: slots)
      scanner = try table.fill(from: scanner)
      return try body(table, scanner)
    }
  }

  /// Nil for `null` too.
  @inline(__always)
  subscript(field: Field) -> JSONToken? {
    guard given.contains(field) else { return nil }
    let slot = slots[Int(field.index)]
    let kind = unsafeBitCast(UInt8(truncatingIfNeeded: slot.lengthAndKind), to: JSONToken.Kind.self)
    let end = Int(slot.start) &+ Int(slot.lengthAndKind &>> 8)
    return kind == .null ? nil : JSONToken(kind: kind, start: Int(slot.start), end: end)
  }

  @inline(never)
  private mutating func fill(from start: JSONScanner) throws -> JSONScanner {
    var (scanner, given) = (start, FieldSet())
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
  private static func anyKey(before start: JSONScanner) throws -> (Field?, rest: JSONScanner) {
    var scanner = start
    let key = try scanner.key()
    return (scanner.word(key, in: vocabulary), scanner)
  }
}

extension Field {
  /// Its place in `allCases`. An enum without payloads is laid out as just that.
  @inline(__always)
  var index: UInt64 { UInt64(unsafeBitCast(self, to: UInt8.self)) }
}
