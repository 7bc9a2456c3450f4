import NavTapeEvents
import NavTapeKit
import NavTapeState
import NavTapeText

/// The answer of `why`, for people.
struct ExplanationView {
  let explanation: Explanation
  let report: StateReport

  func print(to output: Output) throws {
    let reading = explanation.reading
    let basis =
      reading.value == nil
      ? "" : "  (\(reading.seq == nil && reading.basis == .derived ? "default" : reading.basis.phrase))"
    try output.line(
      "\(explanation.property) is \(reading.value?.description ?? "unknown", .bold) at \(report.time)\(basis, .dim)")
    try output.line(Text("in \(report.recording.title)", .dim))
    try printHops(to: output)
    try printWrite(to: output)
    for lost in explanation.overlooked {
      try output.line()
      try output.paragraph(
        "\(lost.screen) wants \(lost.aspect.word(for: lost.wish)) and is never asked: \(lost.reason).", indent: 2)
      try output.paragraph(lost.remedy, indent: 2, label: Text("To let it win: ", .green))
      try output.code(lost.code, indent: 6)
    }
    if !explanation.notes.isEmpty { try output.line() }
    for note in explanation.notes { try output.paragraph(note, indent: 2) }
  }

  private func printHops(to output: Output) throws {
    guard !explanation.hops.isEmpty else { return }
    try output.line()
    let rows = explanation.hops.map { hop in
      [Text(hop.kind.rawValue, .cyan), Text(hop.controller?.description ?? "", .bold), Text(hop.reason)]
    }
    try output.table(rows, indent: 2)
  }

  private func printWrite(to output: Output) throws {
    guard let write = explanation.write else { return }
    let guess = write.isWriterInferred ? " (a guess)" : ""
    var rows: [[Text]] = [
      [Text("set by", .cyan), "\(write.author, .bold)\(guess)\(write.writer.site.map { "  \(demangled($0))" } ?? "")"],
      [Text("at", .cyan), "\(write.t) (seq \(write.seq)), \(write.transition.map { "in \($0)" } ?? "at rest")"],
      [
        Text("change", .cyan),
        "\(write.before?.description ?? "unknown") -> \(write.value)\(write.animated ? ", animated" : "")",
      ],
    ]
    if case .bar = explanation.property, let owner = explanation.owner {
      rows.append([Text("bar of", .cyan), "\(owner) (\(owner.id))"])
    }
    try output.line()
    try output.table(rows, indent: 2)
  }
}

extension Output {
  /// Swift to write, set off from the prose.
  func code(_ code: String?, indent: Int) throws {
    for text in code?.split(separator: "\n") ?? [] {
      try line("\(String(repeating: " ", count: indent))\(text, .cyan)")
    }
  }
}
