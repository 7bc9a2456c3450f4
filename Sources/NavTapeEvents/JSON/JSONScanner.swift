/// Why some text is not JSON.
package struct JSONError: Error, Equatable, CustomStringConvertible {
  package var cause: String
  /// Bytes from the start of the text.
  package var offset: Int
  /// The text ended too soon, so more of it might have been valid.
  package var isTruncation: Bool

  package var description: String { isTruncation ? cause : "\(cause) at column \(offset + 1)" }
}

/// Where one checked value lies in the scanner's bytes. A string's range leaves out its quotes.
struct JSONToken {
  enum Kind: UInt8 { case null, `true`, `false`, number, string, escapedString, array, object }

  var kind: Kind
  var start: Int
  var end: Int

  var isString: Bool { kind == .string || kind == .escapedString }
}

/// Checks JSON and finds its values without allocating.
struct JSONScanner {
  /// A buffer that is known not to be null, which saves a check at each load.
  private struct Text {
    let base: UnsafePointer<UInt8>
    let count: Int

    @inline(__always)
    subscript(index: Int) -> UInt8 {
      assert(index >= 0 && index < count)
      return base[index]
    }
  }

  private let bytes: Text
  private var position: Int = 0

  /// The scanner must not outlive `body`.
  @inline(__always)
  static func scanning<Result>(
    _ text: ArraySlice<UInt8>, _ body: (inout JSONScanner) throws -> Result
  ) rethrows -> Result {
    try text.withUnsafeBufferPointer { bytes in
      var scanner = JSONScanner(
        bytes: Text(base: bytes.baseAddress ?? ("" as StaticString).utf8Start, count: bytes.count))
      return try body(&scanner)
    }
  }

  /// A scanner that stands before the array or object `token`.
  func rewound(to token: JSONToken) -> JSONScanner { JSONScanner(bytes: bytes, position: token.start) }

  // MARK: Structure

  /// The next byte that is not white space, or 0 at the end.
  @inline(__always)
  mutating func peek() -> UInt8 {
    while position < bytes.count {
      let byte = bytes[position]
      if byte > 0x20 || !(byte == 0x20 || byte == 0x0A || byte == 0x0D || byte == 0x09) { return byte }
      position &+= 1
    }
    return 0
  }

  @inline(__always)
  mutating func expectEnd() throws {
    _ = peek()
    if position < bytes.count { throw failure("more text follows the JSON value") }
  }

  /// Calls `member` with each key. It must consume the value.
  mutating func members(_ member: (JSONToken, inout JSONScanner) throws -> Void) throws {
    guard try enterObject() else { return }
    repeat { try member(key(), &self) } while try findNextMember()
  }

  /// False if the object is empty.
  @inline(__always)
  mutating func enterObject() throws -> Bool {
    try expect("{", "expected '{'")
    return !take("}")
  }

  @inline(__always)
  mutating func key() throws -> JSONToken {
    guard peek() == UInt8(ascii: "\"") else { throw failure("expected a key in double quotes") }
    let key = try scanString()
    try expect(":", "expected ':' after a key")
    return key
  }

  /// Passes a key of `keys` and its colon, if they come next with no space or escape.
  @inline(__always)
  mutating func key<Key>(among keys: KeyTable<Key>) -> Key? {
    guard peek() == UInt8(ascii: "\""), position &+ 9 < bytes.count else { return nil }
    let start = position &+ 1
    let more = start &+ 16 <= bytes.count ? eightBytes(at: start &+ 8) : bytesUpToEnd(from: start &+ 8)
    guard let (key, length) = keys.key(startOf: eightBytes(at: start), more) else { return nil }
    position = start &+ length
    return key
  }

  /// False at the end of the object.
  @inline(__always)
  mutating func findNextMember() throws -> Bool {
    if take(",") { return true }
    try expect("}", "expected ',' or '}'")
    return false
  }

  /// Calls `element` before each element. It must consume the value.
  mutating func elements(_ element: (inout JSONScanner) throws -> Void) throws {
    try expect("[", "expected '['")
    if take("]") { return }
    repeat { try element(&self) } while take(",")
    try expect("]", "expected ',' or ']'")
  }

  mutating func value(depth: Int) throws -> JSONToken { try scalar() ?? pass(container(depth: depth)) }

  /// Nil before an array or an object.
  @inline(__always)
  mutating func scalar() throws -> JSONToken? {
    let first = peek()
    if first == UInt8(ascii: "\"") { return try scanString() }
    if first <= UInt8(ascii: "9") { return try scanNumber() }
    switch first {
    case UInt8(ascii: "t"): return try scanLiteral("true", .true)
    case UInt8(ascii: "f"): return try scanLiteral("false", .false)
    case UInt8(ascii: "n"): return try scanLiteral("null", .null)
    case UInt8(ascii: "["), UInt8(ascii: "{"): return nil
    default: throw failure("expected a JSON value")
    }
  }

  func check(depth: Int) throws {
    if depth >= Limits.jsonDepth { throw failure(saying: "JSON nests deeper than the limit of \(Limits.jsonDepth)") }
  }

  // What is not inlined takes the scanner by value, so that `position` can stay in a register.

  @inline(never)
  func container(depth: Int) throws -> JSONToken {
    try check(depth: depth)
    var inner = self
    let isArray = bytes[position] == UInt8(ascii: "[")
    if isArray {
      try inner.elements { _ = try $0.value(depth: depth + 1) }
    } else {
      try inner.members { _ = try $1.value(depth: depth + 1) }
    }
    return JSONToken(kind: isArray ? .array : .object, start: position, end: inner.position)
  }

  @inline(__always)
  mutating func pass(_ token: JSONToken) -> JSONToken {
    position = token.end
    return token
  }

  @inline(__always)
  private mutating func scanString() throws -> JSONToken {
    let start = position &+ 1
    let stop = skipPlainText(from: start)
    let isPlain = byte(at: stop) == UInt8(ascii: "\"")
    let token = isPlain ? JSONToken(kind: .string, start: start, end: stop) : try string(from: start, checkedTo: stop)
    position = token.end &+ 1
    return token
  }

  @inline(never)
  private func string(from start: Int, checkedTo checked: Int) throws -> JSONToken {
    var index = checked
    var kind = JSONToken.Kind.string
    while index < bytes.count {
      let byte = bytes[index]
      if byte == UInt8(ascii: "\"") { return JSONToken(kind: kind, start: start, end: index) }
      if byte < 0x20 { throw failure("a raw control character is inside a string", at: index) }
      if byte == UInt8(ascii: "\\") { kind = .escapedString }
      index = skipPlainText(from: byte == UInt8(ascii: "\\") ? try skipEscape(at: index) : index + 1)
    }
    throw failure("a string is not closed", at: index)
  }

  /// Goes eight bytes at a time to the next quote, backslash or control character, or to the end.
  @inline(__always)
  private func skipPlainText(from start: Int) -> Int {
    var index = start
    while index &+ 8 <= bytes.count {
      let stops = Self.stops(in: eightBytes(at: index))
      if stops != 0 { return index &+ (stops.trailingZeroBitCount &>> 3) }
      index &+= 8
    }
    guard index < bytes.count, bytes.count >= 8 else { return index }
    // The zeros that are shifted in stop it at the end.
    return index &+ (Self.stops(in: bytesUpToEnd(from: index)).trailingZeroBitCount &>> 3)
  }

  /// Subtracting sets the top bit of the first byte that is below what is subtracted.
  @inline(__always)
  private static func stops(in word: UInt64) -> UInt64 {
    let ones: UInt64 = 0x0101_0101_0101_0101
    // Flipping bit 1 makes a quote 0x20, next to the control characters.
    let (low, backslashes) = (word ^ (ones &* 2), word ^ (ones &* 0x5C))
    return ((low &- ones &* 0x21) | (backslashes &- ones)) & ~word & (ones &* 0x80)
  }

  /// For an `index` among the last eight bytes, of eight or more. It is padded with zeros.
  @inline(__always)
  private func bytesUpToEnd(from index: Int) -> UInt64 {
    eightBytes(at: bytes.count &- 8) &>> UInt64(truncatingIfNeeded: (index &+ 8 &- bytes.count) &* 8)
  }

  @inline(__always)
  private func eightBytes(at index: Int) -> UInt64 {
    assert(index >= 0 && index + 8 <= bytes.count)
    return UnsafeRawPointer(bytes.base + index).loadUnaligned(as: UInt64.self).littleEndian
  }

  private func skipEscape(at index: Int) throws -> Int {
    if "\"\\/bfnrt".utf8.contains(byte(at: index + 1)) { return index + 2 }
    guard byte(at: index + 1) == UInt8(ascii: "u") else { throw failure("unknown escape in a string", at: index + 1) }
    for digit in index + 2..<index + 6 where byte(at: digit).hexDigit == nil {
      throw failure("\\u needs four hexadecimal digits", at: digit)
    }
    return index + 6
  }

  @inline(__always)
  private mutating func scanLiteral(_ word: StaticString, _ kind: JSONToken.Kind) throws -> JSONToken {
    let start = position
    for offset in 0..<word.utf8CodeUnitCount where byte(at: start &+ offset) != word.utf8Start[offset] {
      throw failure("expected a JSON value", at: start + offset)
    }
    position = start &+ word.utf8CodeUnitCount
    return JSONToken(kind: kind, start: start, end: position)
  }

  @inline(__always)
  private mutating func scanNumber() throws -> JSONToken {
    let start = position
    _ = takeAdjacent("-")
    if !takeAdjacent("0") { try scanDigits("expected a JSON value") }
    if takeAdjacent(".") { try scanDigits("expected digits after the decimal point") }
    if takeAdjacent("e") || takeAdjacent("E") {
      _ = takeAdjacent("+") || takeAdjacent("-")
      try scanDigits("expected digits in the exponent")
    }
    return JSONToken(kind: .number, start: start, end: position)
  }

  @inline(__always)
  private mutating func scanDigits(_ cause: StaticString) throws {
    guard byte(at: position).isDigit else { throw failure(cause) }
    repeat { position &+= 1 } while byte(at: position).isDigit
  }

  @inline(__always)
  private func byte(at index: Int) -> UInt8 { index < bytes.count ? bytes[index] : 0 }

  @inline(__always)
  private mutating func takeAdjacent(_ character: Unicode.Scalar) -> Bool {
    guard byte(at: position) == UInt8(ascii: character) else { return false }
    position &+= 1
    return true
  }

  @inline(__always)
  private mutating func take(_ character: Unicode.Scalar) -> Bool {
    guard peek() == UInt8(ascii: character) else { return false }
    position &+= 1
    return true
  }

  @inline(__always)
  private mutating func expect(_ character: Unicode.Scalar, _ cause: StaticString) throws {
    guard take(character) else { throw failure(cause) }
  }

  @inline(never)
  private func failure(_ cause: StaticString, at index: Int? = nil) -> any Error {
    failure(saying: "\(cause)", at: index)
  }

  private func failure(saying cause: String, at index: Int? = nil) -> JSONError {
    let offset = index ?? position
    let isTruncation = offset >= bytes.count
    return JSONError(cause: isTruncation ? "the JSON ends too soon" : cause, offset: offset, isTruncation: isTruncation)
  }

  // MARK: Values

  /// A string's contents, or the literal text of any other token. Invalid UTF-8 becomes U+FFFD.
  @inline(never)
  func string(_ token: JSONToken) -> String {
    let raw = UnsafeBufferPointer(start: bytes.base + token.start, count: token.end - token.start)
    return token.kind == .escapedString ? JSONEscapes.decode(Array(raw)) : String(decoding: raw, as: UTF8.self)
  }

  func number(_ token: JSONToken) -> Double {
    var (digits, index): (Int64, Int) = (0, token.start)
    func readDigits() {
      while index < token.end, bytes[index].isDigit {
        digits = digits &* 10 &+ Int64(bytes[index] &- 0x30)
        index &+= 1
      }
    }
    readDigits()
    let point = index
    if index < token.end, bytes[index] == UInt8(ascii: ".") { index &+= 1 }
    readDigits()
    // Up to 15 digits fit a Double exactly, so one division rounds correctly.
    guard index == token.end, token.end &- token.start <= 15 else { return Double(string(token)) ?? .nan }
    var scale: Int64 = 1
    while index &- 1 > point { (scale, index) = (scale &* 10, index &- 1) }
    return Double(digits) / Double(scale)
  }

  /// Nil for a token that is no plain string, or is too long.
  @inline(__always)
  func spelling(_ token: JSONToken) -> Spelling? {
    let count = token.end &- token.start
    guard token.kind == .string, count <= Spelling.longest, bytes.count >= 8 else { return nil }
    guard count >= 8 else {
      let word = token.start &+ 8 <= bytes.count ? eightBytes(at: token.start) : bytesUpToEnd(from: token.start)
      return Spelling(count: count, first: word & ~(UInt64.max &<< UInt64(truncatingIfNeeded: count &* 8)))
    }
    let (first, middle) = (eightBytes(at: token.start), eightBytes(at: token.start &+ (count &- 8) &>> 1))
    return Spelling(count: count, first: first, middle: middle, last: eightBytes(at: token.end &- 8))
  }

  @inline(__always)
  func word<Word>(_ token: JSONToken, in vocabulary: Vocabulary<Word>) -> Word? {
    guard let spelling = spelling(token) else { return Word(rawValue: string(token)) }
    return vocabulary.word(spelling)
  }
}
