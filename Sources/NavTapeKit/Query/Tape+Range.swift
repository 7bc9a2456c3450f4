import NavTapeDiagnosis
import NavTapeEvents
import NavTapeState
import NavTapeStore

/// A stretch of one recording.
package struct EventRange {
  package var recording: Recording
  /// Nil to begin with the first event.
  var after: Bound?
  var through: Bound
}

extension Recording {
  package var allEvents: EventRange { EventRange(recording: self, after: nil, through: .end) }
}

extension Tape {
  /// Both ends are included, and either may be left open.
  package func range(from: String?, to: String?, recording selector: String?) throws -> EventRange {
    // Of two ends, either may be the one that names a recording.
    let ends = [from, to].compactMap { $0 }
    let naming = ends.first { When.readings(of: $0).contains { $0.when.canNameRecording } } ?? ends.first ?? "end"
    let recording = try position(naming, recording: selector, allowingEarlier: true).recording
    let start = try from.map { try position($0, recording: recording.id, allowingEarlier: true) }
    let end = try position(to ?? "end", recording: recording.id)
    if let start, to != nil, try time(of: start) > time(of: end) {
      throw TapeError(.invalidArgument, "\(from ?? "") comes after \(to ?? "")")
    }
    return EventRange(recording: recording, after: start?.bound.justBefore(in: recording), through: end.bound)
  }

  package func range(around when: String, recording selector: String?) throws -> EventRange {
    try range(around: position(when, recording: selector))
  }

  /// As `range(around:)`, and back to the transition that brought the screen, if that is recent.
  package func range(leadingUpTo middle: Position) throws -> EventRange {
    var range: EventRange = try range(around: middle)
    let state: State = try state(at: middle)
    if let move = state.transitions.first ?? state.lastTransition, case .time(let start) = range.after,
      start - move.began < Time(milliseconds: 30_000)
    {
      range.after = .time(min(start, move.began - Lookback.leadIn))
    }
    return range
  }

  private func range(around middle: Position) throws -> EventRange {
    let (time, second) = (try time(of: middle), Time(milliseconds: 1000))
    guard middle.recording.summary.duration > .zero else {
      // In a log with no times, a second would cover every event.
      let seq = try state(at: middle).seq
      return EventRange(recording: middle.recording, after: .seq(seq - 21), through: .seq(seq + 20))
    }
    let after = Bound.time(time - second).justBefore(in: middle.recording)
    return EventRange(recording: middle.recording, after: after, through: .time(time + second))
  }
}

extension Bound {
  fileprivate func justBefore(in recording: Recording) -> Bound {
    switch self {
    case .seq(let seq): .seq(min(seq, recording.summary.lastSeq) - 1)
    case .time(let time): .time(time - Time(microseconds: 1))
    case .line(let line): .line(line - 1)
    }
  }
}

extension When {
  package var canNameRecording: Bool {
    switch self {
    case .elapsed, .seq, .end: false
    case .clock, .date, .line, .mark, .screenshot, .finding: true
    }
  }
}
