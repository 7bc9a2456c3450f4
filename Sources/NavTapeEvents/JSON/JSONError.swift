/// Why some text is not JSON.
package struct JSONError: Error, Equatable, CustomStringConvertible {
  package var cause: String
  /// Bytes from the start of the text.
  package var offset: Int
  /// The text ended too soon, so more of it might have been valid.
  package var isTruncation: Bool

  package var description: String { isTruncation ? cause : "\(cause) at column \(offset + 1)" }
}
