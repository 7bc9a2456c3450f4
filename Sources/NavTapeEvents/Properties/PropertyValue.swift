/// The value of a trait, or of a property of a bar.
package enum PropertyValue: Equatable, Sendable, JSONRepresentable, CustomStringConvertible {
  /// `null`: the app has set none.
  case notSet
  case flag(Bool)
  case number(Double)
  /// A word, an id, or a colour as `#RRGGBBAA`.
  case text(String)
  case list([JSONValue])

  /// Nil for an object, which no property holds.
  package init?(_ json: JSONValue) {
    switch json {
    case .null: self = .notSet
    case .bool(let flag): self = .flag(flag)
    case .number, .longNumber: self = .number(json.number ?? 0)
    case .string(let text): self = .text(text)
    case .array(let list): self = .list(list)
    case .object: return nil
    }
  }

  package var flag: Bool? { if case .flag(let flag) = self { flag } else { nil } }
  package var text: String? { if case .text(let text) = self { text } else { nil } }
  package var isColor: Bool { text?.hasPrefix("#") ?? false }

  package var json: JSONValue {
    switch self {
    case .notSet: .null
    case .flag(let flag): .bool(flag)
    case .number(let number): .number(number)
    case .text(let text): .string(text)
    case .list(let list): .array(list)
    }
  }

  package var description: String { self == .notSet ? "not set" : text ?? json.compactText }
}
