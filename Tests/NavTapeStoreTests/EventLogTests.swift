import Foundation
import NavTapeEvents
import NavTapeTestSupport
import Testing

@testable import NavTapeStore

@Suite struct EventLogTests {
  let sandbox: Sandbox
  let path: String

  init() throws {
    sandbox = try Sandbox()
    path = sandbox.path("a log?.sqlite")
  }

  func filledLog(recordings: [String] = ["r"], events: Int = 3) throws -> EventLog {
    let log = try EventLog(writing: path)
    for id in recordings {
      try log.write {
        let key = try log.addRecording(id: id, start: Timestamp(wallClock: 0, utcOffset: 0))
        var batch = EventBatch()
        for seq in 1...events {
          let json = ArraySlice(#"{"type":"mark","label":"\#(seq)"}"#.utf8)
          batch.add(json, to: key, seq: seq, t: Time(milliseconds: Int64(seq)), line: nil)
        }
        try log.append(batch)
      }
    }
    return log
  }

  @Test func embeddedMigrationsAreThoseOfTheFolder() throws {
    let folder = Sandbox.projectRoot.appendingPathComponent("Migrations")
    let names = try FileManager.default.contentsOfDirectory(atPath: folder.path).filter { $0.hasSuffix(".sql") }
      .sorted()
    #expect(Migration.all.map(\.name) == names)
    for migration in Migration.all {
      #expect(try migration.sql == String(contentsOf: folder.appendingPathComponent(migration.name), encoding: .utf8))
    }
  }

  @Test func eventsComeBackInOrderAcrossPages() throws {
    var cursor = EventCursor(try filledLog(events: 1000), RecordingKey(1), after: 10, through: 900)
    var labels: [Payload] = []
    while let next = try cursor.next() { labels.append(next.event.payload) }
    #expect(labels == (11...900).map { .mark(label: "\($0)") })
  }

  @Test(arguments: [
    "UPDATE log_events SET json = '{}'", "DELETE FROM log_events WHERE key = 4294967298", "DELETE FROM log_events",
    "REPLACE INTO log_events VALUES (4294967298, 0, NULL, '{}')", "UPDATE log_recordings SET id = 'x'",
  ])
  func triggersRefuseChanges(sql: String) throws {
    let log = try filledLog()
    #expect(performing: { try log.connection.execute(sql) }, throws: { "\($0)".contains("append-only") })
    #expect(try log.connection.int("SELECT count(*) FROM events WHERE type = 'mark'") == 3)
  }

  @Test func aWholeRecordingCanBeDeleted() throws {
    let log = try filledLog(recordings: ["old", "new"])
    try log.deleteRecording(RecordingKey(1))
    #expect(try log.recordings().map(\.id) == ["new"])
    #expect(try log.connection.int("SELECT count(*) FROM log_events") == 3)
  }

  /// Apple's SQLite keeps a database's -wal and -shm files when it closes; others do so only when asked.
  func connection(keepsWAL: Bool) throws -> Connection {
    let connection = try Connection(path: path, mode: .creating)
    try connection.keepWALFiles(keepsWAL)
    return connection
  }

  func files() throws -> [String: [UInt8]] {
    let names = try FileManager.default.contentsOfDirectory(atPath: sandbox.folder.path)
    return try Dictionary(uniqueKeysWithValues: names.map { ($0, try sandbox.bytes($0)) })
  }

  static let otherDatabases: [(String, StoreError.Kind)] = [
    ("CREATE TABLE notes (text)", .notNavTape),
    ("PRAGMA journal_mode = WAL; CREATE TABLE notes (text)", .notNavTape),
    ("PRAGMA application_id = 1316377712; PRAGMA user_version = 99; CREATE TABLE later (x)", .newerSchema),
  ]

  @Test(arguments: otherDatabases, [false, true])
  func otherDatabasesAreRefusedAndUntouched(database: (sql: String, kind: StoreError.Kind), keepsWAL: Bool) throws {
    try connection(keepsWAL: keepsWAL).execute(database.sql)
    let before = try files()
    #expect(before.count == (keepsWAL && database.sql.contains("WAL") ? 3 : 1))
    let writing = thrown(StoreError.self) { try EventLog(writing: path) }
    let reading = thrown(StoreError.self) { try EventLog(reading: path) }
    #expect(writing?.kind == database.kind && reading?.kind == database.kind)
    #expect(try files() == before)
  }

  @Test func aCopyOfALogInWALModeIsOneFileThatNeedsNoOther() throws {
    _ = try filledLog()
    try connection(keepsWAL: true).execute("PRAGMA journal_mode = WAL; SELECT count(*) FROM log_events")
    let elsewhere = try Sandbox()
    try EventLog(reading: path).copy(to: elsewhere.path("copy.sqlite"))
    let copy = try EventLog(reading: elsewhere.path("copy.sqlite"))
    #expect(try copy.connection.int("SELECT count(*) FROM log_events") == 3)
    #expect(try FileManager.default.contentsOfDirectory(atPath: elsewhere.folder.path) == ["copy.sqlite"])
  }

  @Test(arguments: [false, true]) func onlyAWriterThatAsksFlushesTheDrive(asks: Bool) throws {
    let connection = try EventLog(writing: path, flushesDrive: asks).connection
    #expect(try connection.int("PRAGMA fullfsync") == (asks ? 1 : 0))
    if asks { #expect(try connection.int("PRAGMA checkpoint_fullfsync") == 1) }
  }

  /// Apple's SQLite logs each file that it fails to open, which an app would show at its first launch.
  @Test func noMissingFileIsOpenedForReading() throws {
    #expect(try Connection.peek(at: path) == nil)
    _ = try filledLog()
    #expect(try Connection.peek(at: path) != nil)
  }

  @Test func aFailedMigrationLeavesTheOneBefore() throws {
    let connection = try Connection(path: path, mode: .creating)
    try connection.migrate(to: 1)
    try connection.execute("CREATE TABLE finding_numbers (clash)")
    #expect(throws: StoreError.self) { try connection.migrate() }
    #expect(try connection.schemaVersion() == 1)
    #expect(try connection.int("SELECT count(*) FROM sqlite_master WHERE name LIKE 'cached%'") == 0)
  }
}
