import NavTapeEvents
import NavTapeStore
import NavTapeText

/// One value in the answer to a user's SQL.
package struct QueryCell {
  let value: SQLValue

  fileprivate init(_ value: SQLValue) { self.value = value }

  package var isNull: Bool { value == .null }
  package var isText: Bool { if case .text = value { true } else { false } }

  /// Empty for NULL, and hexadecimal for a blob.
  package var text: String {
    switch value {
    case .null: ""
    case .integer(let number): String(number)
    case .real(let number): String(number)
    case .text(let text): text
    case .blob(let bytes): bytes.map { String($0, radix: 16).zeroPadded(to: 2) }.joined()
    }
  }

  package var json: JSONValue {
    switch value {
    case .null: .null
    case .integer(let number): Int(number).json
    case .real(let number): .number(number)
    case .text, .blob: .string(text)
    }
  }
}

extension Tape {
  /// Runs one SQL statement that only reads.
  package func query(_ sql: String, columns: ([String]) throws -> Void, row: ([QueryCell]) throws -> Void) throws {
    try withProjections { log in
      if try log === stored && !log.missingSchemaObjects().isEmpty { throw StoreError.projectionsAreDamaged(in: log) }
      _ = try Self.tallies(in: log)
      try Self.checkTransitions(of: Self.recordings(in: log), in: log)
    }
    try current.query(sql, columns: columns) { try row($0.map(QueryCell.init)) }
  }
}
