import NavTapeEvents
import NavTapeText

/// Reads `log show` and `log stream` in the json and ndjson styles.
final class UnifiedJSONReader: ObjectReader {
  private let report: ImportReport
  private let launches: LaunchRouter

  init(sink: any EventSink, report: ImportReport) {
    self.report = report
    launches = LaunchRouter(sink: sink, report: report)
  }

  func read(_ lines: LineReader) throws {
    try ObjectSplitter(report: report, isStrict: false).split(lines, for: self)
    try launches.finish()
  }

  func read(object json: ArraySlice<UInt8>, line: Int) throws {
    let record = try JSONValue(parsing: json)
    guard let message = record["eventMessage"]?.string else { return report.ignore(json, line: line) }
    let path = record["processImagePath"]?.string ?? record["process"]?.string ?? ""
    let time = record["timestamp"]?.string?.withBytes { LogTime.read($0)?.time }
    let category = record["category"]?.string ?? ""
    var isRecognised = false
    try path.withBytes { path in
      try category.withBytes { category in
        for text in message.withBytes(LineCleaner.withoutControlCodes).split(separator: 0x0A) {
          try text.withBytes { text in
            let entry = LogEntry(
              format: .unifiedJSON, time: time, process: path.suffix { $0 != "/" }, processID: record["processID"]?.int,
              category: category, message: text.trimmed)
            if try launches.take(entry, source: json, line: line) { isRecognised = true }
          }
        }
      }
    }
    if !isRecognised { report.ignore(json, line: line) }
  }
}
