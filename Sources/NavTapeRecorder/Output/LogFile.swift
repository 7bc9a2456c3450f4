#if NAVTAPE_HOOKS
  import Foundation
  import NavTapeEvents
  import NavTapeStore

  /// One recording's place in the SQLite log, kept under the size cap. No failure here reaches the app.
  struct LogFile {
    /// An empty log takes about a third of this.
    private static let smallestCap: Int = 512 * 1024

    var unsaved: [Event] = []
    private let path: String
    private let header: RecordingHeader
    private let maximumBytes: Int
    private var log: EventLog?
    private var key: RecordingKey?
    private var hasEnded: Bool = false
    private var lastFailure: String?

    init(path: String, header: RecordingHeader, maximumBytes: Int) {
      self.path = path
      self.header = header
      self.maximumBytes = max(maximumBytes, Self.smallestCap)
    }

    /// Returns false if the events are still waiting, for a disk that may have room later.
    mutating func save() -> Bool {
      do {
        if !hasEnded && !unsaved.isEmpty { try append() }
        lastFailure = nil
      } catch {
        let kind = (error as? StoreError)?.kind
        hasEnded = [.notNavTape, .newerSchema, .damaged, .statement].contains(kind)
        let failure = "\(error)" + (hasEnded ? "; nothing more is written to it" : "")
        if failure != lastFailure { Console.report(failure) }
        lastFailure = failure
        guard hasEnded else { return false }
      }
      unsaved = []
      return true
    }

    mutating func copy(to destination: String) throws {
      let paths = [path, destination].map { URL(fileURLWithPath: $0).resolvingSymlinksInPath().path }
      guard paths[0] != paths[1] else { throw RecorderError(.file, "\(destination) is the log itself") }
      try open().copy(to: destination)
    }

    mutating func close() { log = nil }

    private mutating func open() throws -> EventLog {
      if let log { return log }
      let folder = URL(fileURLWithPath: path).deletingLastPathComponent()
      try? FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
      let opened = try EventLog(writing: path)
      log = opened
      return opened
    }

    private mutating func append() throws {
      let log = try open()
      let (key, fits) = try log.write {
        let start = header.start ?? Timestamp(wallClock: 0, utcOffset: nil)
        let key = try self.key ?? log.addRecording(id: header.id ?? "", start: start)
        let batch = Self.batch(of: unsaved, in: key)
        // Rows and partly filled pages take about a quarter more than their text.
        let fits = try makeRoom(for: batch.byteCount * 5 / 4, in: log, keeping: key)
        try log.append(fits ? batch : Self.batch(of: overflowEvents, in: key))
        return (key, fits)
      }
      self.key = key
      guard !fits else { return }
      hasEnded = true
      Console.report("this recording has filled the log's \(maximumBytes) bytes, and has stopped")
    }

    private func makeRoom(for bytes: Int, in log: EventLog, keeping own: RecordingKey) throws -> Bool {
      while try log.usedBytes() + bytes > maximumBytes {
        guard let oldest = try log.recordings().first(where: { $0.key != own }) else { return false }
        try log.deleteRecording(oldest.key)
      }
      return true
    }

    /// What is written in place of events that do not fit.
    private var overflowEvents: [Event] {
      let header = unsaved.filter { $0.seq == 1 }
      guard let first = unsaved.dropFirst(header.count).first else { return header }
      return header + [Event(seq: first.seq, t: first.t, .dropped(count: unsaved.count - header.count))]
    }

    private static func batch(of events: [Event], in key: RecordingKey) -> EventBatch {
      var encoder = EventEncoder()
      var batch = EventBatch(reservingRows: events.count)
      for event in events { batch.add(encoder.encode(event), to: key, seq: event.seq, t: event.t, line: nil) }
      return batch
    }
  }
#endif
