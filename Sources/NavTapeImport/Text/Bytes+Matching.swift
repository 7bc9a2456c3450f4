import NavTapeEvents
import NavTapeText

extension Bytes {
  func dropLast(_ length: Int = 1) -> Bytes { prefix(count &- length) }

  func prefix(while isIncluded: (UInt8) -> Bool) -> Bytes {
    var end = 0
    while end < count, isIncluded(self[end]) { end &+= 1 }
    return prefix(end)
  }

  func drop(while isDropped: (UInt8) -> Bool) -> Bytes { dropFirst(prefix(while: isDropped).count) }

  func dropLast(while isDropped: (UInt8) -> Bool) -> Bytes {
    var end = count
    while end > 0, isDropped(self[end &- 1]) { end &-= 1 }
    return prefix(end)
  }

  func suffix(while isIncluded: (UInt8) -> Bool) -> Bytes { dropFirst(dropLast(while: isIncluded).count) }

  @inline(__always)
  var afterSpaces: Bytes { drop { $0.isSpace } }
  var trimmed: Bytes { afterSpaces.dropLast { $0.isSpace } }

  /// The text after this word and the spaces that follow it.
  var afterWord: Bytes { drop { !$0.isSpace }.afterSpaces }

  func hasPrefix(_ literal: StaticString) -> Bool { prefix(literal.utf8CodeUnitCount).equals(Bytes(literal)) }

  func hasSuffix(_ literal: StaticString) -> Bool {
    dropFirst(count &- literal.utf8CodeUnitCount).equals(Bytes(literal))
  }

  /// Whether `lowercase` stands at `index`, in any case.
  func spells(_ lowercase: StaticString, at index: Int = 0) -> Bool {
    let word = Bytes(lowercase)
    for offset in 0..<word.count where self[index &+ offset].lowercased != word[offset] { return false }
    return true
  }

  func endsSpelling(_ lowercase: StaticString) -> Bool { spells(lowercase, at: count - lowercase.utf8CodeUnitCount) }

  func find(_ literal: StaticString) -> Int? {
    var start = 0
    while let offset = dropFirst(start).firstIndex(of: Bytes(literal)[0]) {
      if dropFirst(start + offset).hasPrefix(literal) { return start + offset }
      start += offset + 1
    }
    return nil
  }

  func contains(_ literal: StaticString) -> Bool { find(literal) != nil }

  func after(_ literal: StaticString) -> Bytes? { find(literal).map { dropFirst($0 + literal.utf8CodeUnitCount) } }

  func upTo(_ literal: StaticString) -> Bytes { prefix(find(literal) ?? count) }

  /// The value of exactly `length` digits at `index`.
  @inline(__always)
  func number(at index: Int, length: Int) -> Int? {
    guard length > 0, length <= 18 else { return nil }
    var value = 0
    for offset in 0..<length {
      guard self[index &+ offset].isDigit else { return nil }
      value = value &* 10 &+ Int(self[index &+ offset] &- 0x30)
    }
    return value
  }

  /// The value of the digits that the text starts with.
  @inline(__always)
  var leadingNumber: Int? { number(at: 0, length: prefix { $0.isDigit }.count) }

  /// The value of the hexadecimal digits that the text starts with, and the text after them.
  var leadingHexNumber: (value: UInt64, rest: Bytes) {
    var (value, length): (UInt64, Int) = (0, 0)
    while case let byte = self[length], byte.isDigit || (byte | 0x20) &- 0x61 < 6 {
      // Letters have bit 6 set, and their low bits count from 1.
      value = value &<< 4 | UInt64(byte & 15 &+ (byte &>> 6) &* 9)
      length &+= 1
    }
    return (value, dropFirst(length))
  }

  /// For tables in memory; not to be stored.
  var quickHash: UInt64 {
    var (hash, index) = (word(at: max(count &- 8, 0)) &+ UInt64(truncatingIfNeeded: count), 0)
    while index < count &- 8 {
      hash = (hash ^ hash &>> 29) &* 0x9e37_79b9_7f4a_7c15 ^ word(at: index)
      index &+= 8
    }
    return (hash ^ hash &>> 29) &* 0x9e37_79b9_7f4a_7c15
  }
}

extension UInt8 {
  var isSpace: Bool { self == 0x20 || self == 0x09 }
  var isUppercase: Bool { self &- 0x41 < 26 }
  var isLowercase: Bool { self &- 0x61 < 26 }
  var isLetter: Bool { (self | 0x20).isLowercase }
  var lowercased: UInt8 { isUppercase ? self | 0x20 : self }

  @inline(__always)
  func isAny(of characters: StaticString) -> Bool {
    let characters = Bytes(characters)
    for index in 0..<characters.count where characters[index] == self { return true }
    return false
  }

  static func == (byte: UInt8, character: Unicode.Scalar) -> Bool { UInt32(byte) == character.value }

  static func != (byte: UInt8, character: Unicode.Scalar) -> Bool { UInt32(byte) != character.value }
}

extension String {
  func withBytes<Result>(_ body: (Bytes) throws -> Result) rethrows -> Result { try ArraySlice(utf8).withBytes(body) }
}
