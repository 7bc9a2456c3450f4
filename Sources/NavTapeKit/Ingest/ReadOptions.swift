import NavTapeImport

/// How to read a text log.
package struct ReadOptions {
  package static let formatNames: [String] = InputFormat.allCases.map(\.rawValue)

  /// One of `formatNames`, to override the detected format.
  package var formatName: String?
  /// The name or id of the one process to read, in a log of several.
  package var process: String?
  /// What messages call the way to set `process`. With nil they do not suggest it.
  package var processOptionName: String?
  package var skipsBadLines: Bool = false
  /// Called for each line that is not blank and gave no event, with the cause if the line was bad.
  package var onIgnoredLine: ((_ line: Int, _ text: String, _ cause: String?) -> Void)?

  package init() {}

  var forImporter: ImportOptions {
    var options = ImportOptions()
    options.format = formatName.flatMap(InputFormat.init)
    (options.process, options.processOptionName) = (process, processOptionName)
    (options.skipsBadLines, options.onIgnoredLine) = (skipsBadLines, onIgnoredLine)
    return options
  }
}
