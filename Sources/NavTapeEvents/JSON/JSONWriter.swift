/// Appends JSON text to a buffer.
struct JSONWriter {
  /// Only the first `count` are text. Filling a longer array is several times quicker than appending to one.
  private var storage: [UInt8] = Array(repeating: 0, count: 256)
  private var count: Int = 0

  var bytes: ArraySlice<UInt8> { storage[..<count] }

  mutating func removeAll() { count = 0 }

  mutating func write(_ text: String) {
    put(word: text.isPlainInJSON ? text : JSONEscapes.encode(text))
  }

  mutating func write(_ flag: Bool) { if flag { put(literal: "true") } else { put(literal: "false") } }

  mutating func write(_ number: Int) {
    append(atMost: 20) { out in
      if number < 0 { out.put("-") }
      out.put(digitsOf: UInt64(number.magnitude))
    }
  }

  mutating func write(_ number: Double) {
    guard number.isFinite else { return put(verbatim: "null") }
    if let whole = Int(exactly: number) { write(whole) } else { put(verbatim: number.description) }
  }

  /// As seconds, exactly and with no trailing zeros.
  mutating func write(_ time: Time) {
    append(atMost: 22) { out in
      if time.microseconds < 0 { out.put("-") }
      let (seconds, fraction) = time.microseconds.magnitude.quotientAndRemainder(dividingBy: 1_000_000)
      out.put(digitsOf: seconds)
      if fraction > 0 { out.put(millionths: fraction) }
    }
  }

  /// With an `indent` level, each member of a container that holds other containers gets its own line.
  mutating func write(_ value: JSONValue, indent: Int? = nil) {
    switch value {
    case .null: put(verbatim: "null")
    case .bool(let flag): write(flag)
    case .number(let number): write(number)
    case .longNumber(let text): put(verbatim: text)
    case .string(let text): write(text)
    case .array(let elements): write(elements.map { (nil, $0) }, between: "[", "]", indent: indent)
    case .object(let object): write(object.members.map { ($0.key, $0.value) }, between: "{", "}", indent: indent)
    }
  }

  @inline(__always)
  mutating func put(_ character: Unicode.Scalar) { append(atMost: 1) { $0.put(character) } }

  @inline(__always)
  mutating func put(literal: StaticString) { append(atMost: literal.utf8CodeUnitCount) { $0.put(literal: literal) } }

  mutating func put(verbatim text: String) { put("", text, "") }

  /// `,"key":`, for a key that needs no escapes.
  mutating func put(key: String) { put(",\"", key, "\":") }

  /// A string that needs no escapes.
  mutating func put(word: String) { put("\"", word, "\"") }

  @inline(__always)
  private mutating func put(_ before: StaticString, _ text: String, _ after: StaticString) {
    var text = text
    text.withUTF8 { text in
      append(atMost: before.utf8CodeUnitCount &+ text.count &+ after.utf8CodeUnitCount) { out in
        out.put(literal: before)
        out.put(text)
        out.put(literal: after)
      }
    }
  }

  @inline(__always)
  private mutating func append(atMost room: Int, _ fill: (inout Cursor) -> Void) {
    if count &+ room > storage.count { grow(by: room) }
    let start = count
    count = storage.withUnsafeMutableBufferPointer { buffer in
      var cursor = Cursor(buffer: buffer, position: start)
      fill(&cursor)
      return cursor.position
    }
  }

  @inline(never)
  private mutating func grow(by room: Int) { storage += repeatElement(0, count: storage.count + room) }

  private mutating func write(
    _ members: [(key: String?, value: JSONValue)], between open: Unicode.Scalar, _ close: Unicode.Scalar, indent: Int?
  ) {
    let breaksLines = members.contains { $0.value.array != nil || $0.value.object != nil }
    put(open)
    for (index, member) in members.enumerated() {
      if index > 0 { put(",") }
      if let indent, breaksLines { newLine(indent + 1) } else if indent != nil, index > 0 { put(" ") }
      if let key = member.key {
        write(key)
        put(verbatim: indent == nil ? ":" : ": ")
      }
      write(member.value, indent: indent.map { $0 + 1 })
    }
    if let indent, breaksLines { newLine(indent) }
    put(close)
  }

  private mutating func newLine(_ indent: Int) { put(verbatim: "\n" + String(repeating: "  ", count: indent)) }
}

/// Writes into room that has been reserved.
private struct Cursor {
  let buffer: UnsafeMutableBufferPointer<UInt8>
  var position: Int

  @inline(__always)
  mutating func put(_ character: Unicode.Scalar) {
    buffer[position] = UInt8(ascii: character)
    position &+= 1
  }

  @inline(__always)
  mutating func put(_ bytes: UnsafeBufferPointer<UInt8>) {
    guard let source = bytes.baseAddress else { return }
    buffer.baseAddress?.advanced(by: position).initialize(from: source, count: bytes.count)
    position &+= bytes.count
  }

  @inline(__always)
  mutating func put(literal: StaticString) {
    put(UnsafeBufferPointer(start: literal.utf8Start, count: literal.utf8CodeUnitCount))
  }

  @inline(__always)
  mutating func put(digitsOf number: UInt64) {
    var (length, power): (Int, UInt64) = (1, 10)
    while length < 19, power <= number { (length, power) = (length &+ 1, power &* 10) }
    put(number, length: length)
  }

  /// A point and up to six digits, the last of which is not 0.
  @inline(__always)
  mutating func put(millionths: UInt64) {
    put(".")
    put(millionths, length: 6)
    while buffer[position &- 1] == 0x30 { position &-= 1 }
  }

  @inline(__always)
  private mutating func put(_ number: UInt64, length: Int) {
    var (rest, index) = (number, position &+ length)
    while index > position {
      index &-= 1
      buffer[index] = 0x30 &+ UInt8(truncatingIfNeeded: rest % 10)
      rest /= 10
    }
    position &+= length
  }
}

extension String {
  @inline(__always)
  fileprivate var isPlainInJSON: Bool {
    var text = self
    return text.withUTF8 { $0.allSatisfy(JSONEscapes.isPlain) }
  }
}

extension JSONValue {
  /// On one line, with no spaces.
  package var compactText: String { text(indent: nil) }
  package var prettyText: String { text(indent: 0) }

  private func text(indent: Int?) -> String {
    var writer = JSONWriter()
    writer.write(self, indent: indent)
    return String(decoding: writer.bytes, as: UTF8.self)
  }
}
