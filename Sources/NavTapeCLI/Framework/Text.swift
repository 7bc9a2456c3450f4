import NavTapeEvents
import NavTapeText

/// A line for a terminal. Whatever goes into it is made printable, so no control character of a log gets out.
///
///     try output.line("\(id, .bold)  \(summary)")
struct Text: ExpressibleByStringInterpolation {
  /// Raw values are ANSI codes.
  enum Style: String {
    case plain = ""
    case bold = "1"
    case dim = "2"
    case red = "1;31"
    case green = "32"
    case yellow = "1;33"
    case cyan = "36"
  }

  struct StringInterpolation: StringInterpolationProtocol {
    var text: Text = Text()

    init(literalCapacity: Int, interpolationCount: Int) {}

    mutating func appendLiteral(_ literal: String) { text += Text(literal) }
    mutating func appendInterpolation(_ other: Text) { text += other }

    mutating func appendInterpolation(_ value: some CustomStringConvertible, _ style: Style = .plain) {
      text += Text(value.description, style)
    }
  }

  private var runs: [(string: String, style: Style)] = []

  init() {}
  init(_ string: String, _ style: Style = .plain) { runs = string.isEmpty ? [] : [(string.printable, style)] }
  init(stringLiteral literal: String) { self.init(literal) }
  init(stringInterpolation: StringInterpolation) { self = stringInterpolation.text }

  var isEmpty: Bool { runs.isEmpty }

  /// In terminal columns, of which East Asian characters and emoji take two.
  var width: Int {
    runs.reduce(0) { sum, run in
      if run.string.utf8.allSatisfy({ $0 < 0x80 }) { return sum + run.string.utf8.count }
      return run.string.reduce(sum) { $0 + (Self.isWide($1.unicodeScalars.first?.value ?? 0) ? 2 : 1) }
    }
  }

  static func += (left: inout Text, right: Text) { left.runs += right.runs }

  func padded(to columns: Int) -> Text { "\(self)\(spaces(toFill: columns))" }

  func rightAligned(in columns: Int) -> Text { "\(spaces(toFill: columns))\(self)" }

  func rendered(inColor: Bool) -> String {
    runs.map { inColor && $0.style != .plain ? "\u{1B}[\($0.style.rawValue)m\($0.string)\u{1B}[0m" : $0.string }
      .joined()
  }

  private func spaces(toFill columns: Int) -> String { String(repeating: " ", count: max(0, columns - width)) }

  private static func isWide(_ scalar: UInt32) -> Bool {
    switch scalar {
    case 0x1100...0x115F, 0x2E80...0xA4CF, 0xAC00...0xD7A3, 0xF900...0xFAFF, 0xFF00...0xFF60, 0x1F300...0x1FAFF,
      0x20000...0x3FFFD:
      true
    default: false
    }
  }
}
