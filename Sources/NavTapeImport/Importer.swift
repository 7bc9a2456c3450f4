import NavTapeEvents

/// Reads any supported input into events.
package enum Importer {
  /// Throws `ImportError` for bad input, also when nothing in it is recognised.
  package static func read(
    _ source: any ByteSource, options: ImportOptions, into sink: any EventSink
  ) throws -> ImportSummary {
    let report = ImportReport(options: options, sink: sink)
    let lines = LineReader(try UTF8Source(source, report: report), report: report)
    let format = try options.format ?? FormatDetector.format(of: lines)
    report.summary.format = format
    switch format {
    case .events: try EventsReader(sink: sink, report: report).read(lines)
    case .unifiedJSON: try UnifiedJSONReader(sink: sink, report: report).read(lines)
    case .sentry: try SentryReader(sink: sink, report: report).read(lines)
    case .console, .unifiedLog, .deviceSyslog, .xcode, .hierarchy, .recorderConsole:
      try ConsoleReader(sink: sink, report: report).read(lines)
    }
    guard report.hasRecording else { throw report.nothingRecognised(isEmpty: lines.isBlankSoFar) }
    return report.summary
  }
}
