import NavTapeKit

/// Prints what a log has gained since the last look. It holds no file open, so the log may be replaced.
struct LogFollower {
  private let invocation: Invocation
  private var current: RecordingPrinter?
  private var finishedRecordings: Set<String> = []
  private var isFirstLook: Bool = true
  private var textSize: Int?
  private var lastWarning: String?

  init(_ invocation: Invocation) { self.invocation = invocation }

  /// A log that appears after this is new, so all of it is printed.
  mutating func noteAbsence() { isFirstLook = false }

  mutating func catchUp(with path: String, beforeEachEvent: () throws -> Void = {}) throws {
    // The log may have been moved since the caller saw it.
    guard let kind = Files.kind(of: path), let size = Files.details(of: path)?.size else { return }
    guard kind == .regular else { throw CommandError("\(path): watch follows one ordinary file") }
    defer { isFirstLook = false }
    do {
      if Files.isDatabase(path) {
        try follow(LiveLog(database: path), beforeEachEvent)
      } else if size != textSize && size > 0 {
        textSize = size
        try follow(LiveLog(text: path, options: invocation.readOptions), beforeEachEvent)
      }
      lastWarning = nil
    } catch let error as TapeError where !error.isFromDatabase || error.kind == .cannotRead || error.kind == .busy {
      // A text may end in half a line, or hold nothing of use yet; a database may have just been moved.
      if error.description != lastWarning { Output.warn(error.description) }
      lastWarning = error.description
    }
  }

  private mutating func follow(_ log: LiveLog, _ beforeEachEvent: () throws -> Void) throws {
    if isFirstLook { finishedRecordings = Set(log.recordingNames.dropLast()) }
    for (index, id) in log.recordingNames.enumerated() where !finishedRecordings.contains(id) {
      if let earlier = current?.id, earlier != id {
        finishedRecordings.insert(earlier)
        current = nil
      }
      let printer = current ?? RecordingPrinter(id: id, isCatchingUp: isFirstLook, invocation)
      current = printer
      let next = log.events(ofRecording: index, after: printer.seq)
      while !Signals.wasInterrupted, let event = try next() {
        try beforeEachEvent()
        try printer.add(event)
      }
      try printer.flush()
    }
  }
}
