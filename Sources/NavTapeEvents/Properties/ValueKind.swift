import NavTapeText

/// What a trait or a bar property holds.
package enum ValueKind: Sendable {
  case flag
  case number
  case text
  /// One of an enum's raw values.
  case word(any Word.Type)
  /// A colour as `#RRGGBBAA`, or `default`, `transparent` or `image`.
  case paint
  /// `[x, y, width, height]`.
  case rect
  /// A controller's id.
  case controller
  /// Any JSON but an object.
  case anything

  /// What JSON it takes, for an error.
  var expectation: String {
    switch self {
    case .flag: "true or false"
    case .number: "a number"
    case .text, .word, .paint, .controller: "a string"
    case .rect: "[x, y, width, height]"
    case .anything: "any value"
    }
  }

  /// For a bar, `null` is a value of this kind: the app has set none.
  var canBeUnset: Bool {
    switch self {
    case .flag, .number, .word, .rect: false
    case .text, .paint, .controller, .anything: true
    }
  }

  /// Whether `json` has the right type. It may still be a word that this version does not know.
  func fits(_ json: JSONValue) -> Bool {
    switch self {
    case .flag, .number, .rect: value(from: json) != nil
    case .text, .word, .paint, .controller: json.string != nil
    case .anything: true
    }
  }

  /// Nil for JSON that is no value of this kind.
  package func value(from json: JSONValue) -> PropertyValue? {
    switch self {
    case .flag: return json.bool.map(PropertyValue.flag)
    case .number: return json.number.flatMap { $0.isFinite ? .number($0) : nil }
    case .text, .controller: return json.string.map(PropertyValue.text)
    case .word(let type): return json.string.flatMap { type.init(rawValue: $0) == nil ? nil : .text($0) }
    case .paint: return json.string.flatMap(Self.paint)
    case .rect:
      guard let parts = json.array, parts.count == 4 else { return nil }
      let numbers: [Double] = parts.compactMap(\.number).filter(\.isFinite)
      return numbers.count == 4 ? .list(numbers.map(JSONValue.number)) : nil
    case .anything: return PropertyValue(json)
    }
  }

  /// One spelling for each colour, so that equal colours compare equal.
  private static func paint(_ text: String) -> PropertyValue? {
    if text == "default" || text == "transparent" || text == "image" { return .text(text) }
    let digits = text.utf8.dropFirst()
    guard text.hasPrefix("#"), digits.count == 6 || digits.count == 8, digits.allSatisfy({ $0.hexDigit != nil })
    else { return nil }
    return .text(text.uppercased() + (digits.count == 6 ? "FF" : ""))
  }
}

/// An enum whose raw values are the words that a property can hold.
package protocol Word: CaseIterable, Sendable {
  init?(rawValue: String)
  var rawValue: String { get }
}

extension Word {
  package static var words: [String] { allCases.map(\.rawValue) }
}

/// A trait or a bar property: a value that events give under a key of its own.
package protocol KeyedProperty: CaseIterable, Hashable, Sendable {
  /// Its key in events and in scenarios.
  var key: String { get }
  var kind: ValueKind { get }
}

extension KeyedProperty {
  package init?(key: String) {
    guard let property = Self.allCases.first(where: { $0.key == key }) else { return nil }
    self = property
  }
}
