import NavTapeStore
import UIKit

/// Holds the main thread until the log shows that it does, or for a minute, and then kills the process.
final class HangingScreen: UIViewController {
  private var log: URL?

  convenience init(log: URL?) {
    self.init()
    self.log = log
  }

  override func viewWillAppear(_ animated: Bool) {
    for _ in 1...600 where !isOnDisk { usleep(100_000) }
    kill(getpid(), SIGKILL)
  }

  private var isOnDisk: Bool {
    guard let file = try? EventLog(reading: log?.path ?? ""), let recording = try? file.latestRecording() else {
      return false
    }
    var cursor = EventCursor(file, recording.key)
    while let (event, _) = try? cursor.next() {
      if case .lifecycle(_, .viewWillAppear, true) = event.payload { return true }
    }
    return false
  }
}
