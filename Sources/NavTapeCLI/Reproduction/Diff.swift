import NavTapeEvents
import NavTapeExport
import NavTapeKit
import NavTapeText

extension Command {
  static let diff: Command = Command(
    name: "diff", summary: "Compare two recordings move by move: their bars and their findings",
    examples: [
      "diff before.jsonl after.jsonl": "Did the fix work?",
      "diff 3f2a latest": "Two recordings in navtape.sqlite",
    ],
    operands: [Operand(name: "A"), Operand(name: "B")], options: [.json] + Option.forSource,
    notes: [
      "A and B are each a file or database, of which the latest recording is taken, or else the id of a recording in "
        + "--db.",
      "A finding is fixed only if B took the path that showed it in A. Otherwise it is untested.",
    ]
  ) { invocation in
    let words = ["A", "B"].map { invocation.operand($0) ?? "" }
    if words == ["-", "-"] { throw invocation.misuse("only one of A and B can be standard input") }
    let sides = try words.map { try ComparedRecording($0, invocation) }
    let comparison = Comparison(sides[0].journey, sides[1].journey)
    if invocation.has(.json) {
      var object = JSONObject(["a": sides[0].json, "b": sides[1].json])
      object.members += comparison.json.object?.members ?? []
      try invocation.output.json(object.json)
    } else {
      for (letter, side) in zip(["A", "B"], sides) { try invocation.output.line("\(letter, .bold)  \(side.title)") }
      try ComparisonView(comparison: comparison, output: invocation.output).print()
    }
    return .success
  }
}

private struct ComparedRecording {
  let journey: Journey
  let json: JSONValue
  let title: String

  init(_ word: String, _ invocation: Invocation) throws {
    let isFile = word == "-" || Files.kind(of: word) != nil
    guard isFile || Files.kind(of: invocation.source) != nil else {
      throw CommandError("\(word): there is no such file, and no \(invocation.source) to hold a recording of that name")
    }
    let tape = try invocation.open(isFile ? word : invocation.source)
    guard let recording = try tape.recordings(isFile ? "latest" : word).last else {
      throw CommandError("\(tape.name) holds no recording")
    }
    journey = try tape.journey(of: recording)
    let os = try tape.header(of: recording).os
    json = .of(["recording": recording.id, "source": recording.sourceName, "os": os])
    title = recording.title + (os.map { ", iOS \($0)" } ?? "")
  }
}

private struct ComparisonView {
  let comparison: Comparison
  let output: Output

  func print() throws {
    try output.line()
    var rest = comparison.rows[...]
    while let row = rest.first {
      let same = rest.prefix { $0.a != nil && $0.b != nil && $0.differences.isEmpty }.count
      if same > 6 { try output.line(Text("     \(counted(same, "move")) alike", .dim)) } else { try print(row) }
      rest = rest.dropFirst(same > 6 ? same : 1)
    }
    try output.line()
    if comparison.verdicts.isEmpty { try output.line("Neither has a finding.") }
    for verdict in comparison.verdicts {
      let style: Text.Style = verdict.status == .fixed ? .green : verdict.status == .untested ? .yellow : .red
      let hint = verdict.finding.severity == .hint ? " (hint)" : ""
      try output.paragraph(
        "\(verdict.finding.rule)\(hint): \(verdict.finding.summary)",
        label: Text(verdict.status.rawValue, style).padded(to: 10))
      if let reason = verdict.reason { try output.paragraph("\(reason).", indent: 10, label: "Why: ") }
    }
  }

  private func print(_ row: Comparison.Row) throws {
    let side = row.b == nil ? "A" : row.a == nil ? "B" : row.differences.isEmpty ? "=" : "!"
    let note = row.a == nil || row.b == nil ? "  (only in \(side))" : ""
    try output.line("  \(side, side == "=" ? .dim : .yellow)  \((row.a ?? row.b)?.name ?? "")\(note, .dim)")
    try output.table(row.differences.map { [Text($0.property), "A: \($0.a, .cyan)", "B: \($0.b, .cyan)"] }, indent: 9)
  }
}
