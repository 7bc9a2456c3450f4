import NavTapeEvents
import NavTapeText

/// Finds a logged call that hides or shows the navigation bar, in Objective-C or Swift spelling.
enum BarCallParser {
  /// With the part of `text` that the call, its receiver and its arguments take up.
  static func find(in text: Bytes) -> (call: BarCall, start: Int, end: Int)? {
    for index in 0..<text.count where text[index].lowercased == "n" && text.spells("navigationbar", at: index) {
      let rest = text.dropFirst(index + 13)
      let isMethod = text.spells("set", at: index - 3)
      let parsed: (call: BarCall, rest: Bytes)? =
        if rest.spells("hidden") {
          isMethod ? method(rest.dropFirst(6)) : assignment(rest.dropFirst(6), to: .hidden)
        } else if rest.spells(".ishidden") || rest.spells(".hidden") {
          assignment(rest.dropFirst().drop { $0.isLetter }, to: .viewHidden)
        } else {
          nil
        }
      guard let parsed else { continue }
      return (parsed.call, start(ofCallAt: index, in: text), text.count - parsed.rest.count)
    }
    return nil
  }

  /// The truth value that `text` starts with, after any punctuation.
  static func flag(startOf text: Bytes, allowsDigits: Bool = true) -> Bool? {
    let word = afterPunctuation(text).prefix { $0.isLetter || $0.isDigit }
    switch word.count {
    case 1 where allowsDigits && word[0].isAny(of: "01"): return word[0] == "1"
    case 2 where word.spells("no"), 5 where word.spells("false"): return false
    case 3 where word.spells("yes"), 4 where word.spells("true"): return true
    default: return nil
    }
  }

  /// `:YES animated:NO`, `(true, animated: false)`, or the bare selector and then values: `:animated:] YES NO`.
  private static func method(_ text: Bytes) -> (call: BarCall, rest: Bytes)? {
    var rest = afterPunctuation(text)
    if rest.hasPrefix("animated:") { rest = afterPunctuation(rest.dropFirst(9)) }
    if rest.spells("hidden") { rest = afterPunctuation(rest.dropFirst(6)) }
    guard let isHidden = flag(startOf: rest) else { return nil }
    rest = rest.drop { $0.isLetter || $0.isDigit }
    var call = BarCall(property: .hidden, isHidden: isHidden, animation: .unknown)
    var value = afterPunctuation(rest)
    let isLabelled = value.spells("animated")
    if isLabelled { value = afterPunctuation(value.dropFirst(8)) }
    if let isAnimated = flag(startOf: value) {
      call.animation = .given(isAnimated)
    } else if isLabelled, value.hasPrefix("animated") {
      call.animation = .passedOn
    } else {
      return (call, isLabelled ? value : rest)
    }
    return (call, value.drop { $0.isLetter || $0.isDigit })
  }

  /// With a colon or `==` in place of `=`, the line reports a value and sets none.
  private static func assignment(_ text: Bytes, to property: BarProperty) -> (call: BarCall, rest: Bytes)? {
    let sign = text.afterSpaces
    guard sign[0] == "=", sign[1] != "=", let isHidden = flag(startOf: sign) else { return nil }
    let rest = afterPunctuation(sign).drop { $0.isLetter || $0.isDigit }
    return (BarCall(property: property, isHidden: isHidden, animation: .given(false)), rest)
  }

  /// Takes in a receiver such as `self.navigationController?.`, but not the screen in `Home.setNavigationBarHidden`.
  private static func start(ofCallAt index: Int, in text: Bytes) -> Int {
    var head = text.prefix(index).dropLast { $0.isLetter }
    while case let trimmed = head.dropLast(while: { $0.isAny(of: ".?! ") }),
      case let word = trimmed.suffix(while: { $0.isLetter }),
      word.equals(Bytes("self")) || word.equals(Bytes("navigationController"))
    {
      head = trimmed.dropLast(word.count)
    }
    return head.count
  }

  private static func afterPunctuation(_ text: Bytes) -> Bytes { text.drop { $0.isAny(of: " \t:=(),_]->") } }
}
