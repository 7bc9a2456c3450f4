import NavTapeEvents
import NavTapeStore

/// A moment that has been found in a recording.
package struct Position: Sendable {
  package var recording: Recording
  var bound: Bound
}

extension Tape {
  /// Reads WHEN. It lies in the recording that `selector` names, else in the one that it names itself, else in the latest.
  package func position(_ text: String, recording selector: String? = nil, allowingEarlier: Bool = false) throws
    -> Position
  {
    let readings = When.readings(of: text)
    guard !readings.isEmpty else {
      throw TapeError(.invalidArgument, "cannot read \"\(text)\" as a moment; write \(When.forms)")
    }
    return try position(firstOf: readings, called: text, recording: selector, allowingEarlier: allowingEarlier)
  }

  func position(of moment: Moment, recording selector: String?) throws -> Position {
    guard let reading = moment.reading else { throw TapeError(.invalidArgument, "\(moment) is out of range") }
    return try position(firstOf: [reading], called: moment.description, recording: selector, allowingEarlier: false)
  }

  private func position(
    firstOf readings: [(when: When, offset: Time?)], called text: String, recording selector: String?,
    allowingEarlier: Bool
  ) throws -> Position {
    try withProjections { log in
      let chosen = try selector.map { try recording($0, in: log) }
      for (when, offset) in readings {
        guard var found = try position(when, in: chosen, log) else { continue }
        if let offset { found.bound = .time(try time(of: found, in: log) + offset) }
        if case .time(let time) = found.bound, time < .zero, !allowingEarlier {
          throw TapeError(.notFound, "\(text) is \(Time.zero - time) before the recording \(found.recording.id) begins")
        }
        return found
      }
      let labels = try log.markLabels(limit: 8).joined(separator: ", ")
      throw TapeError(
        .notFound,
        "\(chosen?.id ?? name) has no \(text)" + (labels.isEmpty ? ", nor any other mark" : "; marks include \(labels)")
      )
    }
  }

  /// Seconds into its recording.
  package func time(of position: Position) throws -> Time { try withProjections { try time(of: position, in: $0) } }

  private func time(of position: Position, in log: EventLog) throws -> Time {
    if case .time(let time) = position.bound { time } else { try state(at: position, in: log).clock }
  }

  /// Nil for a mark that is not there.
  private func position(_ when: When, in chosen: Recording?, _ log: EventLog) throws -> Position? {
    func candidates() throws -> [Recording] { try chosen.map { [$0] } ?? Self.recordings(in: log).reversed() }
    switch when {
    case .end: return Position(recording: try chosen ?? recording(nil, in: log), bound: .end)
    case .elapsed(let time): return Position(recording: try chosen ?? recording(nil, in: log), bound: .time(time))
    case .seq(let seq):
      let recording = try chosen ?? recording(nil, in: log)
      guard seq >= 1 && seq <= recording.summary.lastSeq else {
        throw TapeError(
          .notFound,
          "the recording \(recording.id) has no seq:\(seq); it runs from 1 to \(recording.summary.lastSeq)")
      }
      return Position(recording: recording, bound: .seq(seq))
    case .line(let line):
      let begun = try candidates().filter { $0.summary.firstLine ?? .max <= line }
      guard let recording = begun.first(where: { $0.summary.lastLine ?? 0 >= line }) ?? begun.first else {
        throw TapeError(.notFound, "no event comes from line \(line) or from one before it")
      }
      return Position(recording: recording, bound: .line(line))
    case .mark(let label):
      return try log.mark(labelled: label, in: chosen?.key).map { stored, seq in
        Position(recording: try Recording(stored, log.summary(of: stored.key), in: log), bound: .seq(seq))
      }
    case .screenshot(let number): return try position(ofScreenshot: number, among: try candidates(), log)
    case .finding(let number):
      let found = try finding(number, in: chosen, log)
      return Position(recording: found.recording, bound: .seq(found.finding.seq))
    case .clock, .date: return try position(onTheClock: when, among: try candidates(), log)
    }
  }

  /// In the first of the recordings that has any.
  private func position(ofScreenshot number: Int?, among recordings: [Recording], _ log: EventLog) throws -> Position {
    let screenshots: [RecordingKey: [Int]] = try log.screenshots()
    for recording in recordings {
      guard let seqs = screenshots[recording.key] else { continue }
      guard seqs.indices.contains((number ?? 1) - 1) else {
        throw TapeError(
          .notFound, "the recording \(recording.id) has no screenshot:\(number ?? 1); they run from 1 to \(seqs.count)")
      }
      return Position(recording: recording, bound: .seq(seqs[(number ?? seqs.count) - 1]))
    }
    throw TapeError(.notFound, "no screenshot was taken in \(recordings.count == 1 ? recordings[0].id : name)")
  }

  /// In the latest recording that was running then, else in the one that began last before.
  private func position(onTheClock when: When, among recordings: [Recording], _ log: EventLog) throws -> Position {
    var nearest: (recording: Recording, elapsed: Time)?
    for recording in recordings where recording.summary.start != nil {
      guard let elapsed = try elapsed(at: when, in: recording, log) else { continue }
      if elapsed >= .zero && elapsed <= recording.summary.duration {
        return Position(recording: recording, bound: .time(elapsed))
      }
      func rank(_ time: Time) -> (Int, UInt64) { (time < .zero ? 1 : 0, time.microseconds.magnitude) }
      if nearest.map({ rank(elapsed) < rank($0.elapsed) }) ?? true { nearest = (recording, elapsed) }
    }
    guard let nearest else {
      throw TapeError(.notFound, "the log does not say at what time it began; use seconds, seq:N or line:N")
    }
    return Position(recording: nearest.recording, bound: .time(nearest.elapsed))
  }

  private func elapsed(at when: When, in recording: Recording, _ log: EventLog) throws -> Time? {
    let header = try log.header(of: recording.key).header
    guard var start = header.start else { return nil }
    if case .date(let date) = when, date.utcOffset != nil, start.utcOffset != nil {
      return Time(microseconds: date.sinceEpoch - start.sinceEpoch)
    }
    // From here on, times are compared as the device's clock showed them.
    if let zone = header.timeZone, let offset = try utcOffset(of: start, in: zone) {
      let wallClock = start.utcOffset == nil ? start.wallClock : start.sinceEpoch + Int64(offset) * 1_000_000
      start = Timestamp(wallClock: wallClock, utcOffset: offset)
    }
    switch when {
    case .date(let date):
      let hasZones = date.utcOffset != nil && start.utcOffset != nil
      return Time(microseconds: hasZones ? date.sinceEpoch - start.sinceEpoch : date.wallClock - start.wallClock)
    case .clock(let time):
      // The clock may have passed midnight. A time that lies outside goes with the nearer end.
      let day = Timestamp.microsecondsPerDay
      let after = (time - start.timeOfDay + day) % day
      return Time(microseconds: after - recording.summary.duration.microseconds <= day - after ? after : after - day)
    default: return nil
    }
  }

  /// Nil when the offset in `start` is the device's own already.
  private func utcOffset(of start: Timestamp, in zone: String) throws -> Int? {
    if let offset = Timestamp.utcOffset(zone) { return offset }
    guard start.utcOffset ?? 0 == 0 else { return nil }
    guard let offset = SystemTimeZones.utcOffset(in: zone, at: start.sinceEpoch / 1_000_000) else {
      throw TapeError(
        .notFound, "cannot look up the time zone \"\(zone)\"; give a full date with its offset, or seconds")
    }
    return offset
  }
}
