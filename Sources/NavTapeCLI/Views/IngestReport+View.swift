import NavTapeEvents
import NavTapeImport
import NavTapeKit
import NavTapeText

extension IngestReport {
  var json: JSONValue {
    .of([
      "file": path, "format": summary?.format.rawValue ?? "database", "events": addedEvents,
      "recordings": recordings.map { JSONValue.of(["id": $0.id, "outcome": $0.outcome.rawValue, "events": $0.added]) },
      "ignoredLines": summary?.ignoredLines ?? 0, "skippedLines": summary?.skippedLines ?? 0,
      "lacks": summary?.format.lacks, "warnings": warnings,
    ])
  }

  func print(to output: Output) throws {
    var counts = [counted(recordings.count, "recording"), "\(counted(addedEvents, "event")) added"]
    let stored = recordings.reduce(0) { $0 + $1.alreadyStored }
    if stored > 0 { counts.append("\(stored) already stored") }
    if let ignored = summary?.ignoredLines, ignored > 0 { counts.append("\(counted(ignored, "line")) ignored") }
    if let skipped = summary?.skippedLines, skipped > 0 { counts.append("\(counted(skipped, "bad line")) skipped") }
    let name = path == "-" ? "standard input" : path
    try output.line("\(name, .bold): \(summary?.format.title ?? "navtape database"); \(counts.joined(separator: ", "))")
    for recording in recordings where recording.outcome == .corrected {
      try output.line("  The longer text changed an earlier guess, so \(recording.id) was read afresh.")
    }
    if let lacks = summary?.format.lacks { try output.line("  \("This kind of log lacks \(lacks).", .dim)") }
    try output.flush()
  }
}
