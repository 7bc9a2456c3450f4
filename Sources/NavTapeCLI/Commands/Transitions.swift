import NavTapeEvents
import NavTapeKit
import NavTapeState

extension Command {
  static let transitions: Command = Command(
    name: "transitions", summary: "List what moved: pushes, pops, swipes, modals and tab switches",
    examples: ["transitions console.log": "", "transitions --recording latest --json": ""],
    operands: [.source], options: [.recording, .json] + Option.forSource + [.inputFormat],
    notes: [Invocation.sourceNote]
  ) { invocation in
    let (tape, output) = (try invocation.openSource(), invocation.output)
    let recordings = try tape.recordings(invocation[.recording])
    if invocation.has(.json) {
      try output.jsonList("transitions") { add in
        try tape.forEachTransition(in: recordings) { try add($0.json) }
      }
      return .success
    }
    var last: String?
    try tape.forEachTransition(in: recordings) { transition in
      let recording = transition.recording
      if recording.id != last {
        if last != nil { try output.line() }
        try output.line(Text("In \(recording.title):", .bold))
      }
      last = recording.id
      try output.line(transition.text)
    }
    if last == nil { try output.line("No transitions.") }
    return .success
  }
}

extension TransitionReport {
  fileprivate var text: Text {
    let notes = [
      isInteractive ? (kind == TransitionKind.pop.rawValue ? "swipe" : "drag") : nil, isCancelled ? "cancelled" : nil,
      ended == nil ? "never ends" : nil, isAnimated ? nil : "not animated", isInferred ? "inferred" : nil,
    ].compactMap { $0 }
    let route = Text("\(from?.description ?? "?") -> \(to?.description ?? "?")")
    let length = ended.flatMap { $0 > began ? ($0 - began).description : nil }
    let details = (length.map { [$0] } ?? []) + notes
    return
      "\(Text(began.description).rightAligned(in: 10))  \(Text(kind, .cyan).padded(to: 8)) \(route.padded(to: 44))  \(details.joined(separator: ", "), .dim)"
  }
}
