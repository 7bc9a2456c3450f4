import NavTapeText

/// Checks JSON and finds its values without allocating.
struct JSONScanner {
  let bytes: JSONBytes
  private var position: Int = 0

  /// The scanner must not outlive `body`.
  @inline(__always)
  static func scanning<Result>(
    _ text: ArraySlice<UInt8>, _ body: (inout JSONScanner) throws -> Result
  ) rethrows -> Result {
    try text.withUnsafeBufferPointer { buffer in
      var scanner = JSONScanner(bytes: JSONBytes(buffer))
      return try body(&scanner)
    }
  }

  /// A scanner whose next value is the array or object `token`.
  func rewound(to token: JSONToken) -> JSONScanner { JSONScanner(bytes: bytes, position: token.start) }

  /// The next byte that is not white space, or 0 at the end.
  mutating func peek() -> UInt8 {
    while position < bytes.count {
      let byte = bytes[position]
      if byte > 0x20 || !(byte == 0x20 || byte == 0x0A || byte == 0x0D || byte == 0x09) { return byte }
      position &+= 1
    }
    return 0
  }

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
  mutating func enterObject() throws -> Bool {
    try expect("{", "expected '{'")
    return !take("}")
  }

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
    guard let (key, length) = keys.key(startOf: bytes.eight(at: start), bytes.upToEight(at: start &+ 8)) else {
      return nil
    }
    position = start &+ length
    return key
  }

  /// False at the end of the object.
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

  mutating func pass(_ token: JSONToken) -> JSONToken {
    position = token.end
    return token
  }

  @inline(__always)
  private mutating func scanString() throws -> JSONToken {
    let start = position &+ 1
    let stop = bytes.endOfPlainText(from: start)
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
      index = bytes.endOfPlainText(from: byte == UInt8(ascii: "\\") ? try skipEscape(at: index) : index + 1)
    }
    throw failure("a string is not closed", at: index)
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

  private mutating func scanDigits(_ cause: StaticString) throws {
    guard byte(at: position).isDigit else { throw failure(cause) }
    repeat { position &+= 1 } while byte(at: position).isDigit
  }

  private func byte(at index: Int) -> UInt8 { index < bytes.count ? bytes[index] : 0 }

  private mutating func takeAdjacent(_ character: Unicode.Scalar) -> Bool {
    guard byte(at: position) == UInt8(ascii: character) else { return false }
    position &+= 1
    return true
  }

  private mutating func take(_ character: Unicode.Scalar) -> Bool {
    guard peek() == UInt8(ascii: character) else { return false }
    position &+= 1
    return true
  }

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
}
