import NavTapeEvents
import NavTapeState

extension StateReport {
  /// A property of a bar, and how it is known.
  public struct Value<Wrapped: Equatable & Sendable>: Equatable, Sendable {
    /// Nil if the app has set none, or if `basis` is `unknown`.
    public let value: Wrapped?
    public let basis: Basis

    init(_ reading: Reading, _ convert: (PropertyValue) -> Wrapped?) {
      let converted = reading.value.flatMap(convert)
      // A written log may give a property a value of another type.
      let isUnderstood = converted != nil || reading.value == .notSet
      value = converted
      basis = isUnderstood ? Basis(description: reading.basis.rawValue) : .unknown
    }
  }

  /// How a value is known. Later versions may add ways.
  public struct Basis: Hashable, Sendable, CustomStringConvertible {
    public let description: String

    /// Read from UIKit.
    public static let observed: Basis = Basis(description: "observed")
    /// Follows from recorded calls and UIKit's rules.
    public static let derived: Basis = Basis(description: "derived")
    /// Guessed from a partial log.
    public static let inferred: Basis = Basis(description: "inferred")
    public static let unknown: Basis = Basis(description: "unknown")
  }

  /// A colour in sRGB, as it was in the current appearance. Each component runs from 0 to 255.
  public struct Color: Hashable, Sendable {
    public let red: UInt8
    public let green: UInt8
    public let blue: UInt8
    public let alpha: UInt8

    public init(red: UInt8, green: UInt8, blue: UInt8, alpha: UInt8 = 255) {
      (self.red, self.green, self.blue, self.alpha) = (red, green, blue, alpha)
    }

    /// Reads `#RRGGBBAA`.
    init?(_ value: PropertyValue) {
      guard let text = value.text, text.hasPrefix("#"), text.utf8.count == 9,
        let bits = UInt32(text.dropFirst(), radix: 16)
      else { return nil }
      func byte(_ shift: UInt32) -> UInt8 { UInt8(truncatingIfNeeded: bits >> shift) }
      self.init(red: byte(24), green: byte(16), blue: byte(8), alpha: byte(0))
    }
  }

  /// What is behind a bar's content.
  public struct Background: Hashable, Sendable {
    /// Nil unless it is a plain colour.
    public let color: Color?
    private let word: String?

    /// UIKit's own material.
    public static let `default`: Background = Background(color: nil, word: "default")
    public static let transparent: Background = Background(color: nil, word: "transparent")
    public static let image: Background = Background(color: nil, word: "image")

    static func of(_ value: PropertyValue) -> Background? {
      if let color = Color(value) { return Background(color: color, word: nil) }
      return value.text.map { Background(color: nil, word: $0) }
    }
  }
}

extension PropertyValue {
  var asNumber: Double? { if case .number(let number) = self { number } else { nil } }
}
