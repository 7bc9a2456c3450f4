/// The error of this type that `body` throws; nil if it throws none. In Swift 6.0, `#expect(throws:)` returns nothing.
package func thrown<Failure: Error, Value>(_ type: Failure.Type, by body: () throws -> Value) -> Failure? {
  do {
    _ = try body()
    return nil
  } catch {
    return error as? Failure
  }
}
