import NavTapeEvents
import NavTapeTestSupport
import NavTapeText

extension Sandbox.Outcome {
  /// The value at a path such as `findings.0.rule` in the JSON that was printed.
  func value(at path: String) throws -> JSONValue? {
    path.split(separator: ".").reduce(try JSONValue(parsing: output)) { value, key in
      Int(key).flatMap { value?.array?.dropFirst($0).first } ?? value?[String(key)]
    }
  }
}

extension Sandbox {
  /// A sandbox whose `navtape.sqlite` holds `run.jsonl`, a recording with one flicker.
  static func holdingFlicker() async throws -> Sandbox {
    let sandbox = try Sandbox()
    try sandbox.write("run.jsonl", ScriptedApp.flickering().text)
    try await sandbox.navtape("ingest", "run.jsonl")
    return sandbox
  }

  /// Runs SQL in the plain `sqlite3` shell.
  @discardableResult
  func sqlite(_ sql: String, on database: String = "navtape.sqlite") async throws -> String {
    let outcome = try await run(["sqlite3", database, sql])
    return (outcome.output + outcome.errors).trimmed
  }

  /// Writes a recording of several megabytes, more than SQLite keeps in memory, that is quick to fold.
  func writeBulkyLog(_ name: String, id: String, events: Int = 2000) throws {
    let padding = #"{"type":"mark","note":"\#(String(repeating: "x", count: 2000))"}"# + "\n"
    try write(name, ScriptedApp.flickering(id: id).text + String(repeating: padding, count: events))
  }
}
