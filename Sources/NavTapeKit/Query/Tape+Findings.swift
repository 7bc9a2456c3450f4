import NavTapeDiagnosis
import NavTapeEvents
import NavTapeState
import NavTapeStore

/// One finding, counted over all the recordings that show it.
public struct FindingReport: Sendable {
  package var number: Int
  /// As it first showed, a problem before a hint.
  package var finding: Finding
  package var recording: Recording
  package var lastRecording: String

  /// "F1": its handle within this database.
  public var id: String { "F\(number)" }
  /// The same for the same cause in any recording or database.
  public var fingerprint: String { finding.fingerprint }
  /// For example "bar-flicker".
  public var rule: String { finding.rule.name }
  /// The user saw it. Otherwise it is a hint.
  public var isProblem: Bool { finding.severity == .problem }
  public var summary: String { finding.summary }
  public var fix: String { finding.fix }
  /// The class whose code is to blame, and the method that it was in.
  public var culpritClass: String? { finding.culprit.className }
  public var culpritMethod: String? { finding.culprit.during }

  /// Everything, as one element of `findings` in `navtape diagnose --json`.
  public var json: String { jsonValue.prettyText }

  package var jsonValue: JSONValue {
    .of([
      "id": id, "fingerprint": fingerprint, "rule": rule, "severity": finding.severity.rawValue,
      "cause": finding.cause?.name,
      "recording": recording.id, "lastRecording": lastRecording, "source": recording.summary.source, "t": finding.t,
      "count": finding.count, "basis": finding.basis.rawValue, "culprit": finding.culprit, "screen": finding.screen,
      "evidence": Set(finding.evidence.map(\.seq)).sorted(), "summary": summary, "fix": fix, "code": finding.code,
    ])
  }
}

/// What the rules say of some recordings.
package struct DiagnosisReport {
  /// Oldest first.
  package var recordings: [Recording]
  package var findings: [FindingReport]

  /// The rules that some of the recordings hold no facts for.
  package var skipped: [(rule: String, reason: String)] {
    let kinds = Dictionary(grouping: recordings, by: \.summary.facts).sorted { $0.key < $1.key }
    let fired = Set(findings.map(\.rule))
    return RuleEntry.all.filter { !fired.contains($0.name) }.compactMap { rule in
      let lacking = kinds.compactMap { facts, recordings in
        rule.reasonToSkip(given: Facts(rawValue: facts)).map { (reason: $0, count: recordings.count) }
      }
      guard let reason = lacking.first?.reason else { return nil }
      let count = lacking.reduce(0) { $0 + $1.count }
      let subject = count == recordings.count ? "the log holds" : "\(count) of \(recordings.count) recordings hold"
      return (rule.name, "\(subject) \(reason)")
    }
  }
}

extension Tape {
  /// The findings of all recordings, or of the one that `recording` names: an id, or `"latest"`.
  public func diagnose(recording: String? = nil) throws -> [FindingReport] {
    try TapeError.wrapping { try diagnosis(of: recording).findings }
  }

  package func diagnosis(of selector: String?) throws -> DiagnosisReport {
    try withProjections { log in
      let recordings = try selector.map { [try recording($0, in: log)] } ?? Self.recordings(in: log)
      guard recordings.contains(where: \.summary.hasSubject) else {
        throw TapeError(.notFound, "\(name): there is no screen to judge, so nothing can be said of its bars")
      }
      return DiagnosisReport(recordings: recordings, findings: try Self.findings(of: recordings, in: log))
    }
  }

  /// `id` is a handle such as `F1`, or a fingerprint.
  package func finding(_ id: String, recording selector: String? = nil) throws -> FindingReport {
    try withProjections { log in
      let chosen = try selector.map { try recording($0, in: log) }
      if case .finding(let number) = When(id) { return try finding(number, in: chosen, log) }
      let all = try Self.findings(of: chosen.map { [$0] } ?? Self.recordings(in: log), in: log)
      guard let found = all.first(where: { $0.fingerprint == id }) else {
        throw TapeError(.notFound, "\"\(id)\" is not a finding; give an id such as F1, or a fingerprint")
      }
      return found
    }
  }

  func finding(_ number: Int, in chosen: Recording?, _ log: EventLog) throws -> FindingReport {
    let all = try Self.findings(of: chosen.map { [$0] } ?? Self.recordings(in: log), in: log)
    if let found = all.first(where: { $0.number == number }) { return found }
    let ids = all.prefix(12).map(\.id).joined(separator: ", ")
    throw TapeError(
      .notFound,
      "\(chosen?.id ?? name) has no finding F\(number)" + (ids.isEmpty ? ", nor any other" : "; it has \(ids)"))
  }

  /// Checked against the summaries, since a lost row would make a faulty app look healthy.
  static func tallies(in log: EventLog) throws -> [EventLog.FindingTally] {
    let tallies = try log.findingTallies()
    guard try tallies.count == log.expectedFindingCount() else { throw StoreError.projectionsAreDamaged(in: log) }
    return tallies
  }

  private static func findings(of recordings: [Recording], in log: EventLog) throws -> [FindingReport] {
    let places = Dictionary(recordings.enumerated().map { ($1.key, $0) }) { $1 }
    let tallies = try tallies(in: log).compactMap { tally in places[tally.recording].map { (place: $0, tally: tally) } }
    return try Dictionary(grouping: tallies, by: \.tally.number).sorted { $0.key < $1.key }.compactMap {
      number, group in
      let all = group.sorted { $0.place < $1.place }
      let originals = all.filter { !recordings[$0.place].isExcerpt }
      let group = originals.isEmpty ? Array(all.prefix(1)) : originals
      guard let shown = group.first(where: \.tally.isProblem) ?? group.first, let last = group.last else { return nil }
      guard var finding = Finding.unpacked(from: try log.findingDetail(shown.tally)) else {
        throw StoreError.projectionsAreDamaged(in: log)
      }
      for index in finding.evidence.indices where finding.evidence[index].t == nil {
        let seq = min(max(finding.evidence[index].seq, 1), Limits.seq)
        finding.evidence[index].t = try log.events(of: shown.tally.recording, seqs: seq...seq, limit: 1).rows.first?.t
      }
      finding.count = group.reduce(0) { $0 + $1.tally.count }
      return FindingReport(
        number: number, finding: finding, recording: recordings[shown.place], lastRecording: recordings[last.place].id)
    }
  }
}
