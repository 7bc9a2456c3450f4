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
  /// Exports without blocking, before and after a start, and prints what came of each try.
  case export
  /// The self-test's probe of the recorder, in place of the app.
  case probe
  /// Never returns from a `viewWillAppear`, and is killed.
  case hang
  case benchmark

  func run(_ app: TestApp, _ given: NavTape.Configuration) async {
    var configuration = given
    // A turn can take any time on a busy machine.
    configuration.hangSeconds = self == .hang ? 0.4 : 3600
    configuration.printsToConsole = self == .tour
    guard self != .benchmark else { return Benchmark(configuration).run() }
    if self == .export { await tryExport(to: "early.sqlite") }
    NavTape.start(configuration)
    if self == .probe {
      StandIn.launch(root: RecorderProbe.makeRoot())
      StandIn.wait(5)
      return NavTape.flush()
    }
    if self == .named { NavTape.mark(app.rawValue) }
    StandIn.launch(root: app.makeRoot())
    if self == .hang { StandIn.push(HangingScreen(log: configuration.url)) }
    StandIn.tour()
    NavTape.mark("toured")
    if self == .export { for path in ["bug.sqlite", "no/folder.sqlite"] { await tryExport(to: path) } }
    NavTape.flush()
    if self == .killed {
      StandIn.tour()
      kill(getpid(), SIGKILL)
    }
    if self == .fullDisk { fillDisk(of: configuration.url) }
  }

  private func tryExport(to path: String) async {
    do {
      try await NavTape.export(toFile: URL(fileURLWithPath: path))
      print("exported")
    } catch {
      let kind = (error as? RecorderError)?.kind
      print(kind == .notStarted ? "not started" : kind == .file ? "file error" : "\(error)")
    }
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
