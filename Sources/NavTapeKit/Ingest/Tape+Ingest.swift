import NavTapeEvents
import NavTapeImport
import NavTapeStore
import NavTapeText

extension Tape {
  /// Appends a log file or another navtape database, whole or not at all. The format is detected.
  ///
  /// Ingesting a file again adds nothing, and a file that has grown continues its recording.
  @discardableResult
  public func ingest(_ path: String) throws -> IngestReport { try ingest(path, options: ImportOptions()) }

  /// Calls `body` with `path` or, for a folder, with each file in it. Returns the files there that are no logs.
  package static func forEachInput(at path: String, _ body: (String) throws -> Void) throws -> [String] {
    guard path != "-", Files.kind(of: path) == .folder else {
      try body(path)
      return []
    }
    let name = path.hasSuffix("/") ? String(path.dropLast()) : path
    if name.hasSuffix(".logarchive") { throw archiveError(name) }
    // SQLite keeps these beside a database.
    let companions: [String] = ["-journal", "-wal", "-shm"]
    let files = try Files.files(under: path).filter {
      !companions.contains(where: $0.hasSuffix) && !$0.includes(".logarchive/")
    }
    var passedOver: [String] = []
    for file in files {
      do { try body(file) } catch let error as TapeError where error.isUnreadableKind { passedOver.append(file) }
    }
    if passedOver.count == files.count { throw TapeError("\(path): the folder holds no file that navtape reads") }
    return passedOver
  }

  package func ingest(
    _ path: String, options: ImportOptions, onProgress: ((_ done: Int, _ total: Int?) -> Void)? = nil
  ) throws -> IngestReport {
    if Files.isDatabase(path) {
      let other = try EventLog(reading: path)
      return try ingest(named: path) { sink in
        try Self.copyEvents(of: other.hasCurrentSchema ? other : other.temporaryCopy(), into: sink, poll: poll)
        return nil
      }
    }
    return try ingest(named: path, canRepeat: Files.kind(of: path) == .regular) { sink in
      let source = try FileSource(path)
      source.onProgress = { [poll] done, total in
        try poll()
        onProgress?(done, total)
      }
      return try Importer.read(source, options: options, into: sink)
    }
  }

  /// Appends events that were made in memory.
  @discardableResult
  package func ingest(_ events: [Event], named name: String) throws -> IngestReport {
    try ingest(named: name) { sink in
      var decoder = EventDecoder()
      var encoder = EventEncoder()
      for (index, event) in events.enumerated() {
        let json = encoder.encode(event)
        try sink.accept(decoder.decode(json), json: json, line: index + 1)
      }
      return ImportSummary(format: .events)
    }
  }

  private func ingest(
    named path: String, canRepeat: Bool = true, _ read: (any EventSink) throws -> ImportSummary?
  ) throws -> IngestReport {
    guard isWritable else { throw TapeError("\(name) was opened for reading, so nothing can be ingested into it") }
    do {
      return try appendWhole(named: path, read)
    } catch let error as ImportError {
      var failure = TapeError(error.message(about: path))
      failure.isUnreadableKind = error.line == nil
      throw failure
    } catch let error as EventError {
      throw TapeError("\(path): \(error)")
    } catch let error as StoreError where error.mayLieInProjections && error.path == stored.path && canRepeat {
      try rebuild()
      return try ingest(named: path, canRepeat: false, read)
    }
  }

  private func appendWhole(named path: String, _ read: (any EventSink) throws -> ImportSummary?) throws -> IngestReport
  {
    refolded = nil
    return try stored.write {
      try stored.restoreSchema()
      try stored.projectWhatIsStale(poll: poll)
      let pipeline = Pipeline(stored)
      // Also on failure: the rollback must not run beside the pipeline.
      defer { _ = try? pipeline.drain() }
      let ingestion = try Ingestion(into: stored, with: pipeline)
      let summary = try read(ingestion)
      try ingestion.finish()
      try pipeline.drain()
      try stored.restoreSchema()
      try stored.numberFindings()
      try poll()
      return IngestReport(path: path, summary: summary, recordings: ingestion.recordings)
    }
  }

  private static func copyEvents(of log: EventLog, into sink: any EventSink, poll: () throws -> Void) throws {
    for recording in try log.recordings() {
      var cursor = EventCursor(log, recording.key)
      while let (event, json) = try cursor.next() {
        if event.seq % 4096 == 1 { try poll() }
        try sink.accept(event, json: json, line: event.line ?? event.seq)
      }
    }
  }

  private static func archiveError(_ path: String) -> TapeError {
    TapeError(
      "\(path): a log archive must be turned into text first: "
        + "log show --archive '\(path)' --info --debug --style ndjson > log.ndjson")
  }
}
