import NavTapeText

/// The words of a message: runs of letters in any script, with the digits, dots and slashes inside names and paths.
struct Words: Sequence, IteratorProtocol {
  private let text: Bytes
  /// Where the last word ended.
  private(set) var position: Int = 0

  init(_ text: Bytes) { self.text = text }

  mutating func next() -> Bytes? {
    while position < text.count, letterWidth(at: position) == 0 { position += text.character(at: position)?.width ?? 1 }
    let start = position
    while position < text.count {
      let isJoint = text[position].isAny(of: "./+") && letterWidth(at: position + 1) > 0
      let width = isJoint ? 1 : letterWidth(at: position)
      if width == 0 { break }
      position += width
    }
    // The arguments of a generic class are part of its name.
    if position > start, text[position] == "<", text[position + 1].isUppercase, let end = endOfArguments() {
      position = end
    }
    return position > start ? text.prefix(position).dropFirst(start) : nil
  }

  private func endOfArguments() -> Int? {
    var depth = 0
    for index in position..<Swift.min(text.count, position + 1024) {
      if text[index] == ":" { return nil }
      depth += text[index] == "<" ? 1 : text[index] == ">" ? -1 : 0
      if depth == 0 { return index + 1 }
    }
    return nil
  }

  /// 0 for what is no part of a word.
  private func letterWidth(at index: Int) -> Int {
    let byte = text[index]
    if byte < 0x80 { return byte.isLetter || byte.isDigit || byte == "_" || byte == "$" ? 1 : 0 }
    guard let (scalar, width) = text.character(at: index), !scalar.properties.isVariationSelector else { return 0 }
    // Splitting a name where a letter was lost would make another name of it.
    if scalar == "\u{FFFD}" { return width }
    return scalar.properties.isXIDContinue && !scalar.properties.isEmoji ? width : 0
  }
}

/// A fixed set of words, compared without regard to case.
struct WordSet {
  private let words: Set<String>

  /// `list` is in lower case.
  init(_ list: String) { words = Set(list.split(whereSeparator: \.isWhitespace).map(String.init)) }

  func contains(_ word: Bytes) -> Bool { words.contains(word.string.lowercased()) }
}
