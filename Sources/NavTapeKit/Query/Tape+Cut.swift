import NavTapeDiagnosis
import NavTapeEvents
import NavTapeExport
import NavTapeState
import NavTapeStore

extension Tape {
  /// The shortest stretch that alone gives the finding, and the finding as that stretch gives it.
  package func cut(showing report: FindingReport, keepsText: Bool) throws -> (cut: Cut, finding: Finding) {
    var reach = 0
    while true {
      let first = max(2, min(report.finding.firstSeq, report.finding.seq) - reach)
      let end = Bound.seq(report.finding.judgedAt)
      let cut = try cut(of: report.recording, after: .seq(first - 1), through: end, keepsText: keepsText)
      let same = Diagnosis(cut.events).findings.first {
        $0.fingerprint == report.fingerprint && $0.severity == report.finding.severity
      }
      if let same { return (cut, same) }
      guard first > 2 else {
        throw TapeError(.damagedDatabase, "\(report.id) is stored, but the events do not show it", remedy: .rebuild)
      }
      // It depends on history that the cut's opening events cannot state, such as how a screen was left. Start earlier.
      reach = max(16, reach * 4)
    }
  }

  /// The events after `start` up to `end`, from the last moment before them at which no transition ran.
  package func cut(
    of recording: Recording, after start: Bound?, through end: Bound, keepsText: Bool, keepsFrames: Bool = true
  ) throws -> Cut {
    var state = try self.state(at: Position(recording: recording, bound: start ?? .seq(1)))
    while let running = state.transitions.first {
      state = try self.state(at: Position(recording: recording, bound: .seq(running.seq - 1)))
    }
    var body: [(event: Event, json: ArraySlice<UInt8>)] = []
    try replay(EventRange(recording: recording, after: .seq(max(state.seq, 1)), through: end)) { event, json, _, _ in
      if keepsFrames || event.payload.type != .barDrawn { body.append((event, ArraySlice(Array(json)))) }
    }
    return try Cut(
      from: recording.id, header: try current.header(of: recording.key).json, opening: state, body: body,
      keepsText: keepsText)
  }
}
