import NavTapeRecorder
import NavTapeTestApps
import UIKit

@MainActor enum HostTask: String, CaseIterable {
  /// Goes through the app, with the events on the console too.
  case tour
  /// As on the simulator, where a mark names the app.
  case named
  /// Flushes, records more, and is killed.
  case killed
  /// The disk fills up part of the way through, and later has room again.
  case fullDisk
  case benchmark

  func run(_ app: TestApp, _ given: NavTape.Configuration) {
    var configuration = given
    configuration.printsToConsole = self == .tour
    guard self != .benchmark else { return Benchmark(configuration).run() }
    NavTape.start(configuration)
    if self == .named { NavTape.mark(app.rawValue) }
    StandIn.launch(root: app.makeRoot())
    StandIn.tour()
    NavTape.mark("toured")
    NavTape.flush()
    if self == .killed {
      StandIn.tour()
      kill(getpid(), SIGKILL)
    }
    if self == .fullDisk { fillDisk(of: configuration.url) }
  }

  private func fillDisk(of log: URL?) {
    signal(SIGXFSZ, SIG_IGN)
    limitFiles(to: log.flatMap { try? Data(contentsOf: $0).count }.map(rlim_t.init) ?? 0)
    for _ in 1...5 { StandIn.tour() }
    NavTape.mark("full")
    NavTape.flush()
    print("still running")
    guard ProcessInfo.processInfo.environment["FREES_DISK"] != nil else { return }
    limitFiles(to: .max)
    NavTape.flush()
  }

  private func limitFiles(to bytes: rlim_t) {
    var limit = rlimit(rlim_cur: bytes, rlim_max: .max)
    setrlimit(__rlimit_resource_t(RLIMIT_FSIZE.rawValue), &limit)
  }
}
