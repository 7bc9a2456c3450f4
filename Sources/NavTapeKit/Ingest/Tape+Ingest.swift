import NavTapeEvents
import NavTapeImport
import NavTapeStore
import NavTapeText

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

extension Tape {
  /// Appends a log file or another navtape database, whole or not at all. The format is detected.
  ///
  /// Ingesting a file again adds nothing, and a file that has grown continues its recording.
  @discardableResult
  public func ingest(_ path: String) throws -> IngestReport { try ingest(path, options: ReadOptions()) }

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
      !companions.contains(where: $0.hasSuffix) && !$0.contains(".logarchive/")
    }
    var skippedFiles: [String] = []
    for file in files {
      do { try body(file) } catch let error as TapeError where error.meansFileIsNoLog { skippedFiles.append(file) }
    }
    if skippedFiles.count == files.count {
      throw TapeError(.unrecognizedInput, "\(path): the folder holds no file that navtape reads")
    }
    return skippedFiles
  }

  package func ingest(
    _ path: String, options: ReadOptions, onProgress: ((_ done: Int, _ total: Int?) -> Void)? = nil
  ) throws -> IngestReport {
    try TapeError.wrapping { try ingestFile(path, options: options, onProgress: onProgress) }
  }

  private func ingestFile(_ path: String, options: ReadOptions, onProgress: ((Int, Int?) -> Void)?) throws
    -> IngestReport
  {
    if Files.isDatabase(path) {
      let other = try EventLog(reading: path)
      return try ingest(named: path) { sink in
        try Self.copyEvents(
          of: other.hasLog ? other : other.temporaryCopy(), into: sink, checkCancellation: checkCancellation)
        return nil
      }
    }
    return try ingest(named: path, canRepeat: Files.kind(of: path) == .regular) { sink in
      let source = try FileSource(path)
      source.onProgress = { [checkCancellation] done, total in
        try checkCancellation()
        onProgress?(done, total)
      }
      return try Importer.read(source, options: options.forImporter, into: sink)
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
    guard isWritable else {
      throw TapeError(.invalidArgument, "\(name) was opened for reading, so nothing can be ingested into it")
    }
    do {
      return try appendWhole(named: path, read)
    } catch let error as ImportError {
      throw TapeError(error.line == nil ? .unrecognizedInput : .invalidInput, error.message(about: path))
    } catch let error as EventError {
      throw TapeError(.invalidInput, "\(path): \(error)")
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
      try stored.projectWhatIsStale(checkCancellation: checkCancellation)
      let pipeline = Pipeline(stored)
      // Also on failure: the rollback must not run beside the pipeline.
      defer { _ = try? pipeline.drain() }
      let ingestion = try Ingestion(into: stored, with: pipeline)
      let summary = try read(ingestion)
      try ingestion.finish()
      try pipeline.drain()
      try stored.restoreSchema()
      try stored.numberFindings()
      try checkCancellation()
      return IngestReport(path: path, summary: summary, recordings: ingestion.recordings)
    }
  }

  private static func copyEvents(of log: EventLog, into sink: any EventSink, checkCancellation: () throws -> Void)
    throws
  {
    for recording in try log.recordings() {
      var cursor = EventCursor(log, recording.key)
      while let (event, json) = try cursor.next() {
        if event.seq % 4096 == 1 { try checkCancellation() }
        try sink.accept(event, json: json, line: event.line ?? event.seq)
      }
    }
  }

  private static func archiveError(_ path: String) -> TapeError {
    TapeError(
      .unrecognizedInput,
      "\(path): a log archive must be turned into text first: "
        + "log show --archive '\(path)' --info --debug --style ndjson > log.ndjson")
  }
}
