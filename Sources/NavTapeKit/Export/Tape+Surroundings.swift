import NavTapeEvents
import NavTapeStore

extension Tape {
  /// A finding's evidence with so many events on each side. Drawn frames are left out, and do not count.
  func surroundings(of report: FindingReport, before: Int, after: Int, keepsText: Bool) throws -> [Event] {
    try checkCancellation()
    let (first, last) = (report.finding.firstSeq, report.finding.judgedAt)
    var earlier: [Int] = []
    var start: Int = first - 1
    while earlier.count < before && start > 1 {
      let further: Int = max(1, start - max(before, first - start))
      earlier = try seqs(in: report.recording, after: further, through: start, limit: .max) + earlier
      start = further
    }
    let opening: Int = earlier.suffix(before).first.map { $0 - 1 } ?? start
    let end: Int = try seqs(in: report.recording, after: last, through: Limits.seq, limit: after).last ?? last
    return try cut(
      of: report.recording, after: .seq(max(opening, 1)), through: .seq(end), keepsText: keepsText, keepsFrames: false
    ).events
  }

  /// Of the first `limit` events that are no drawn frames.
  private func seqs(in recording: Recording, after start: Int, through end: Int, limit: Int) throws -> [Int] {
    var cursor = EventCursor(current, recording.key, after: start, through: min(end, recording.summary.lastSeq))
    var found: [Int] = []
    while found.count < limit, let event = try cursor.next()?.event {
      if event.payload.type != .barDrawn { found.append(event.seq) }
    }
    return found
  }
}
