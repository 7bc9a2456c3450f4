import UIKit

/// What UIKit did, beside what navtape assumes. `make test-simulator` prints them as a table.
@MainActor enum Answers {
  private static let file: URL = URL(fileURLWithPath: NSHomeDirectory() + "/Library/Caches/answers.tsv")

  static var version: Int { Int(UIDevice.current.systemVersion.prefix { $0 != "." }) ?? 0 }

  /// `assumed` is nil where navtape assumes nothing. Earlier launches' answers are kept.
  static func note(_ question: String, assumed: Any? = nil, seen: Any?) {
    let row = [question, assumed.map { "\($0)" } ?? "", seen.map { "\($0)" } ?? "nil"].joined(separator: "\t")
    let earlier = (try? String(contentsOf: file, encoding: .utf8)) ?? ""
    try? (earlier + row + "\n").write(to: file, atomically: true, encoding: .utf8)
  }

  /// Long enough for any transition to end.
  static func pause() async { try? await Task.sleep(nanoseconds: 1_500_000_000) }
}
