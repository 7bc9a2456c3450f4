import NavTapeDiagnosis
import NavTapeEvents
import NavTapeReproduction

/// A cut of a recording, in each of the forms in which it can be handed on.
package struct Export {
  package enum Format: String, CaseIterable, Sendable {
    case markdown, jsonl, scenario, html, svg, perfetto, swift

    package var fileName: String {
      switch self {
      case .markdown: "README.md"
      case .jsonl: "events.jsonl"
      case .scenario: "scenario.json"
      case .html: "replay.html"
      case .svg: "filmstrip.svg"
      case .perfetto: "trace.json"
      case .swift: "Repro.swiftpm"
      }
    }
  }

  /// Each path begins with its format's `fileName`.
  package typealias File = (path: String, text: String)

  /// What may have made one moment look wrong, as the report lists it.
  package struct Suspects {
    /// Which screen and moment, and what they were compared with.
    package var introduction: String
    /// The likeliest first.
    package var reasons: [String]

    package init(introduction: String, reasons: [String]) {
      self.introduction = introduction
      self.reasons = reasons
    }
  }

  package var suspects: Suspects?
  private let cut: Cut
  private let films: ExportFilms
  private let scenario: Scenario?

  /// `reproduction` is that of the finding that the cut shows; nil for a range.
  package init(_ cut: Cut, reproduction: Reproduction?) {
    self.cut = cut
    films = ExportFilms(cut.events, reproduction: reproduction)
    scenario = reproduction == nil ? Scenario(extractedFrom: cut.events) : reproduction?.scenario
  }

  /// None for a scenario or an app, if the cut shows no screen.
  package func files(_ format: Format) -> [File] {
    let text: String?
    switch format {
    case .markdown: text = BugReport(films, scenario: scenario, suspects: suspects).markdown
    case .jsonl: text = cut.text
    case .scenario: text = scenario.map { $0.json.prettyText + "\n" }
    case .html: text = Replay(films).html
    case .svg: text = Filmstrip(films).svg
    case .perfetto:
      text =
        PerfettoTrace(cut.events, findings: films.recorded.findings, process: films.header.app ?? "App").text
    case .swift:
      let app = scenario.map { SwiftApp(scenario: $0, reproduction: films.reproduction, title: films.title) }
      return app?.files.map { ("\(format.fileName)/\($0.path)", $0.text) } ?? []
    }
    return text.map { [(format.fileName, $0)] } ?? []
  }
}
