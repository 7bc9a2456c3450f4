#if canImport(SQLite3)
  import SQLite3
#else
  import NavTapeSQLite
#endif

extension Connection {
  /// Runs one statement of a user's, which may read and nothing else.
  func runUserQuery(_ sql: String, columns: ([String]) throws -> Void, row: ([SQLValue]) throws -> Void) throws {
    sqlite3_set_authorizer(handle, { _, action, first, second, _, _ in authorize(action, first, second) }, nil)
    defer { sqlite3_set_authorizer(handle, nil, nil) }
    let refusal = StoreError(.statement, path: path, "sql only reads: give it one SELECT")
    var statements: [Statement] = []
    try sql.withCString { start in
      var rest: UnsafePointer<CChar>? = start
      while let text = rest, text.pointee != 0 {
        var compiled: OpaquePointer?
        let code = sqlite3_prepare_v2(handle, text, -1, &compiled, &rest)
        if code == SQLITE_AUTH { throw refusal }
        try check(code)
        if compiled != nil { statements.append(Statement(compiled, path: path)) }
      }
    }
    guard statements.count == 1, let statement = statements.first, statement.isReadOnly else { throw refusal }
    try columns(statement.columnNames)
    try statement.forEachRow([]) { try row($0.values) }
  }
}

/// Refuses what can touch a file and yet counts as read-only to SQLite.
private func authorize(_ action: Int32, _ first: UnsafePointer<CChar>?, _ second: UnsafePointer<CChar>?) -> Int32 {
  switch action {
  case SQLITE_ATTACH, SQLITE_DETACH, SQLITE_TRANSACTION, SQLITE_SAVEPOINT, SQLITE_REINDEX, SQLITE_ANALYZE:
    return SQLITE_DENY
  case SQLITE_PRAGMA:
    let name = first.map { String(cString: $0).lowercased() } ?? ""
    let describesSchema = ["table_info", "table_xinfo", "table_list", "index_list", "index_info"].contains(name)
    let readsNumber = second == nil && ["user_version", "application_id", "page_count", "page_size"].contains(name)
    return describesSchema || readsNumber ? SQLITE_OK : SQLITE_DENY
  case SQLITE_FUNCTION:
    let name = second.map { String(cString: $0).lowercased() } ?? ""
    return name == "load_extension" || name == "fts3_tokenizer" ? SQLITE_DENY : SQLITE_OK
  default:
    return SQLITE_OK
  }
}
