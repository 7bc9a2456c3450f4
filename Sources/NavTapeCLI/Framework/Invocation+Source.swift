import NavTapeEvents
import NavTapeImport
import NavTapeKit
import NavTapeText

extension Invocation {
  static let defaultDatabase: String = "navtape.sqlite"
  static let sourceNote: String =
    "SOURCE is a database, or any file or folder that ingest reads (- for standard input), and is left unchanged. "
    + "It defaults to navtape.sqlite."
  static let whenNote: String = "WHEN is \(When.forms)."

  private var givenSource: String? { operand(Command.Operand.source.name) ?? self[.database] }

  var source: String { givenSource ?? Self.defaultDatabase }

  /// The source as it would follow a verb in a command to suggest: nothing for the default.
  var sourceWord: String { source == Self.defaultDatabase ? "" : " " + (source == "-" ? "SOURCE" : shellWord(source)) }

  var importOptions: ImportOptions {
    var options = ImportOptions()
    let takesInputFormat = command.options.contains {
      $0.name == Option.inputFormat.name && $0.help == Option.inputFormat.help
    }
    options.format = takesInputFormat ? self[.inputFormat].flatMap(InputFormat.init) : nil
    options.process = self[.process]
    options.skipsBadLines = has(.skipBadLines)
    return options
  }

  func requireSource() throws {
    if operand(Command.Operand.source.name) != nil && has(.database) { throw misuse("give SOURCE or --db, not both") }
    guard givenSource == nil, Files.kind(of: source) == nil else { return }
    throw TapeError(
      "there is no \(source) here. Name a log, as in `navtape \(command.name) console.log`, "
        + "or store one with `navtape ingest console.log`.")
  }

  func openSource() throws -> Tape {
    try requireSource()
    return try open(source)
  }

  /// Opens a source for reading, and tells of whatever in it was not read.
  func open(_ path: String) throws -> Tape {
    let tape = try Tape(reading: path, options: importOptions)
    for report in tape.sourceReports {
      for warning in report.warnings { Output.warn(warning) }
      if let skipped = report.summary?.skippedLines, skipped > 0 {
        Output.warn("\(report.path): skipped \(counted(skipped, "bad line"))")
      }
    }
    for file in tape.passedOver { Output.warn("\(file): passed over, since it is no log that navtape reads") }
    return tape
  }
}
