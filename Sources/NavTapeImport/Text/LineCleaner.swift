import NavTapeText

/// Takes off a line what a terminal, an editor or an issue tracker put there.
enum LineCleaner {
  static func isPlain(_ text: Bytes) -> Bool {
    text.isASCII && text.firstIndex(of: 0x1B) == nil && text.firstIndex(of: 0) == nil
  }

  /// For a plain line. False for an empty one.
  static func needsNoTrimming(_ line: Bytes) -> Bool { line[0] > 0x20 && line[0] != ">" && line.last > 0x20 }

  /// Without indentation, Markdown's quote marks, byte order marks and trailing spaces.
  static func trimmed(_ line: ArraySlice<UInt8>, keepingEnd: Bool = false) -> ArraySlice<UInt8> {
    let (leading, trailing): (Int, Int) = line.withBytes { text in
      var rest = text
      while case let width = rest[0] == ">" ? 1 : spaceWidth(startOf: rest), width > 0 { rest = rest.dropFirst(width) }
      let leading = text.count - rest.count
      while !keepingEnd, case let width = spaceWidth(endOf: rest), width > 0 { rest = rest.dropLast(width) }
      return (leading, text.count - leading - rest.count)
    }
    return leading == 0 && trailing == 0 ? line : line[line.startIndex + leading..<line.endIndex - trailing]
  }

  /// Without a terminal's colour codes and zero bytes.
  static func withoutControlCodes(_ text: Bytes) -> [UInt8] {
    var result: [UInt8] = []
    var rest = text
    while !rest.isEmpty {
      let end: Int = rest.prefix { $0 != 0 && $0 != 0x1B }.count
      rest.prefix(end).append(to: &result)
      rest = rest[end] == 0x1B ? afterEscapeSequence(rest.dropFirst(end + 1)) : rest.dropFirst(end + 1)
    }
    return result
  }

  /// With plain spaces and angle brackets for those that a copy from a web page has. Nil if the line has none.
  /// JSON in the line keeps its own.
  static func withoutWebPageText(_ text: Bytes) -> [UInt8]? {
    if text.isASCII, text.firstIndex(of: 0x26) == nil { return nil }
    var result: [UInt8] = []
    var rest = text
    while !rest.isEmpty, !rest.hasPrefix("{\"") {
      let spelling = rest[0] == "&" || rest[0] >= 0xC2 ? webSpellings.first { rest.hasPrefix($0.web) } : nil
      (spelling.map { Bytes($0.plain) } ?? rest.prefix(1)).append(to: &result)
      rest = rest.dropFirst(spelling?.web.utf8CodeUnitCount ?? 1)
    }
    rest.append(to: &result)
    return result.count == text.count ? nil : result
  }

  private static let webSpellings: [(web: StaticString, plain: StaticString)] = [
    ("\u{A0}", " "), ("\u{202F}", " "), ("\u{3000}", " "), ("\u{200B}", ""), ("&nbsp;", " "), ("&lt;", "<"),
    ("&gt;", ">"),
  ]

  /// `text` follows an escape character.
  private static func afterEscapeSequence(_ text: Bytes) -> Bytes {
    if text.hasPrefix("(B") { return text.dropFirst(2) }
    // The XcodeColors plug-in has codes of its own, such as "[fg0,0,255;" and "[;".
    if text.hasPrefix("[fg") || text.hasPrefix("[bg") {
      return text.dropFirst(3).drop { $0.isDigit || $0 == "," }.dropFirst()
    }
    if text.hasPrefix("[;"), !text[2].isDigit || text.dropFirst(2).drop(while: { $0.isDigit })[0] != "m" {
      return text.dropFirst(2)
    }
    guard text[0] == "[" else { return text }
    let end = text.dropFirst().drop { $0 >= 0x30 && $0 <= 0x3F }
    return end[0].isLetter ? end.dropFirst() : text
  }

  private static func spaceWidth(startOf text: Bytes) -> Int {
    if text[0] < 0x80 { return text[0].isSpace || text[0] == 0x0C || text[0] == 0x1A ? 1 : 0 }
    guard let (scalar, width) = text.character(at: 0) else { return 0 }
    return scalar.properties.isWhitespace || scalar == "\u{FEFF}" || scalar == "\u{200B}" ? width : 0
  }

  private static func spaceWidth(endOf text: Bytes) -> Int {
    let width = text.last < 0x80 ? 1 : text.suffix { $0 & 0xC0 == 0x80 }.count + 1
    return spaceWidth(startOf: text.dropFirst(text.count - width))
  }
}
