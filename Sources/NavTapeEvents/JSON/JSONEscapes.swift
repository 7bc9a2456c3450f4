import NavTapeText

/// Backslash escapes in JSON strings, in both directions.
enum JSONEscapes {
  /// `raw` has passed the scanner, so each escape is whole. A lone surrogate becomes U+FFFD.
  static func decode(_ raw: [UInt8]) -> String {
    var text: [UInt8] = []
    var index = 0
    while index < raw.count {
      var units: [UInt16] = []
      while index < raw.count, raw[index] == UInt8(ascii: "\\"), raw[index + 1] == UInt8(ascii: "u") {
        units.append(raw[index + 2..<index + 6].reduce(0) { $0 << 4 | UInt16($1.hexDigit ?? 0) })
        index += 6
      }
      if !units.isEmpty {
        text += String(decoding: units, as: UTF16.self).utf8
      } else if raw[index] == UInt8(ascii: "\\") {
        text.append(unescaped(raw[index + 1]))
        index += 2
      } else {
        text.append(raw[index])
        index += 1
      }
    }
    return String(decoding: text, as: UTF8.self)
  }

  /// A text of only such bytes needs no escapes.
  static func isPlain(_ byte: UInt8) -> Bool {
    byte >= 0x20 && byte != 0x22 && byte != 0x5C && byte != 0x7F && byte != 0xC2
  }

  /// Also escapes DEL and the C1 controls, which JSON allows raw but terminals obey.
  static func encode(_ text: String) -> String {
    var escaped = ""
    for scalar in text.unicodeScalars {
      switch scalar.value {
      case 0x22, 0x5C: escaped += "\\\(scalar)"
      case 0x0A: escaped += "\\n"
      case 0x09: escaped += "\\t"
      case 0..<0x20, 0x7F...0x9F: escaped += "\\u\(String(scalar.value, radix: 16).zeroPadded(to: 4))"
      default: escaped.unicodeScalars.append(scalar)
      }
    }
    return escaped
  }

  private static func unescaped(_ letter: UInt8) -> UInt8 {
    switch Unicode.Scalar(letter) {
    case "b": 0x08
    case "f": 0x0C
    case "n": 0x0A
    case "r": 0x0D
    case "t": 0x09
    default: letter
    }
  }
}
