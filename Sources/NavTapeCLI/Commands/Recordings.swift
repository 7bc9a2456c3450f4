import NavTapeEvents
import NavTapeKit

extension Command {
  static let recordings: Command = Command(
    name: "recordings", summary: "List the recordings: one for each launch of the app",
    examples: ["recordings": "In navtape.sqlite, oldest first", "recordings console.log --json": ""],
    operands: [.source], options: [.recording, .json] + Option.forSource + [.inputFormat],
    notes: [Invocation.sourceNote]
  ) { invocation in
    let recordings = try invocation.openSource().recordings(invocation[.recording])
    if invocation.has(.json) {
      try invocation.output.jsonList("recordings") { add in for recording in recordings { try add(recording.json) } }
    } else if recordings.isEmpty {
      try invocation.output.line("No recordings.")
    } else {
      let heading = ["ID", "SOURCE", "START", "DURATION", "EVENTS", "APP", "OS"].map { Text($0, .dim) }
      try invocation.output.table([heading] + recordings.map(\.row))
    }
    return .success
  }
}

extension Recording {
  fileprivate var json: JSONValue {
    .of([
      "id": id, "source": sourceName, "start": start, "duration": duration,
      "events": eventCount, "app": app, "os": os,
    ])
  }

  fileprivate var row: [Text] {
    [id, sourceName, start, duration.description, String(eventCount), app, os]
      .map { Text($0 ?? "-") }
  }
}
