#if canImport(SQLite3)
  import SQLite3
#else
  import NavTapeSQLite
#endif

/// A compiled statement and, while it runs, its current row.
final class Statement {
  private let handle: OpaquePointer?
  private let path: String

  init(_ handle: OpaquePointer?, path: String) {
    self.handle = handle
    self.path = path
  }

  deinit { sqlite3_finalize(handle) }

  var isReadOnly: Bool { sqlite3_stmt_readonly(handle) != 0 }

  var columnNames: [String] {
    (0..<sqlite3_column_count(handle)).map { String(cString: sqlite3_column_name(handle, $0)) }
  }

  func forEachRow(_ arguments: some Sequence<SQLValue>, _ body: (Statement) throws -> Void) throws {
    defer { sqlite3_reset(handle) }
    for (index, value) in arguments.enumerated() { bind(value, at: Int32(index + 1)) }
    while try step() { try body(self) }
  }

  /// Runs a statement of four parameters a row. The JSON is bound where it lies, since this is ingest's inner loop.
  ///
  /// `highestKey` is the table's. SQLite gives a row with no key the next one, and saves a search of the table.
  func insert(_ rows: ArraySlice<EventBatch.Row>, text: ByteBuffer, highestKey: inout Int64) throws {
    try text.withCharacters { characters in
      defer { sqlite3_reset(handle) }
      var index: Int32 = 1
      for row in rows {
        if row.key - 1 == highestKey {
          sqlite3_bind_null(handle, index)
        } else {
          sqlite3_bind_int64(handle, index, row.key)
        }
        highestKey = max(highestKey, row.key)
        sqlite3_bind_int64(handle, index + 1, row.microseconds)
        if let line = row.line {
          sqlite3_bind_int64(handle, index + 2, Int64(line))
        } else {
          sqlite3_bind_null(handle, index + 2)
        }
        sqlite3_bind_text(handle, index + 3, characters?.advanced(by: row.json.lowerBound), Int32(row.json.count), nil)
        index += 4
      }
      _ = try step()
    }
  }

  /// Runs a statement with a parameter for each of `cells`.
  func insert(_ cells: ArraySlice<RowBuffer.Cell>, texts: ByteBuffer, keyBase: Int64) throws {
    try texts.withCharacters { characters in
      defer { sqlite3_reset(handle) }
      var index: Int32 = 1
      for cell in cells {
        switch cell {
        case .null: sqlite3_bind_null(handle, index)
        case .key(let key): sqlite3_bind_int64(handle, index, keyBase | key)
        case .integer(let number): sqlite3_bind_int64(handle, index, number)
        case .real(let number): sqlite3_bind_double(handle, index, number)
        case .text(let start, let count):
          sqlite3_bind_text(handle, index, characters?.advanced(by: start), Int32(count), nil)
        }
        index += 1
      }
      _ = try step()
    }
  }

  // MARK: The current row

  func int64(_ column: Int32) -> Int64 { sqlite3_column_int64(handle, column) }
  func int(_ column: Int32) -> Int { Int(int64(column)) }
  func flag(_ column: Int32) -> Bool { int64(column) != 0 }
  func optionalInt(_ column: Int32) -> Int? { isNull(column) ? nil : int(column) }
  func text(_ column: Int32) -> String { String(decoding: raw(column), as: UTF8.self) }
  func optionalText(_ column: Int32) -> String? { isNull(column) ? nil : text(column) }
  func bytes(_ column: Int32) -> [UInt8] { Array(raw(column)) }
  func append(_ column: Int32, to buffer: inout ByteBuffer) { buffer.append(raw(column)) }

  var values: [SQLValue] {
    (0..<sqlite3_column_count(handle)).map { column in
      switch sqlite3_column_type(handle, column) {
      case SQLITE_INTEGER: .integer(int64(column))
      case SQLITE_FLOAT: .real(sqlite3_column_double(handle, column))
      case SQLITE_TEXT: .text(text(column))
      case SQLITE_BLOB: .blob(bytes(column))
      default: .null
      }
    }
  }

  private func isNull(_ column: Int32) -> Bool { sqlite3_column_type(handle, column) == SQLITE_NULL }

  private func raw(_ column: Int32) -> UnsafeRawBufferPointer {
    let start = sqlite3_column_blob(handle, column)
    return UnsafeRawBufferPointer(start: start, count: start == nil ? 0 : Int(sqlite3_column_bytes(handle, column)))
  }

  private func step() throws -> Bool {
    let code = sqlite3_step(handle)
    guard code == SQLITE_ROW || code == SQLITE_DONE else {
      throw StoreError(code: code, handle: sqlite3_db_handle(handle), path: path)
    }
    return code == SQLITE_ROW
  }

  private func bind(_ value: SQLValue, at index: Int32) {
    let copied = unsafeBitCast(-1, to: sqlite3_destructor_type.self)
    switch value {
    case .null: sqlite3_bind_null(handle, index)
    case .integer(let number): sqlite3_bind_int64(handle, index, number)
    case .real(let number): sqlite3_bind_double(handle, index, number)
    case .text(let text): sqlite3_bind_text(handle, index, text, Int32(text.utf8.count), copied)
    case .blob(let bytes) where bytes.isEmpty: sqlite3_bind_zeroblob(handle, index, 0)
    case .blob(let bytes): sqlite3_bind_blob(handle, index, bytes, Int32(bytes.count), copied)
    }
  }
}
