import NavTapeDiagnosis
import NavTapeEvents
import NavTapeReproduction
import Testing
import UIKit

/// navtape's model and the stand-in are written apart, and each must agree with every row of the table.
@MainActor struct UIKitFactTests {
  @Test func theModelAgrees() throws {
    for fact in UIKitFact.all {
      for os in fact.versions {
        let text = "{'scenario':1,'os':'\(os)','idiom':'\(fact.idiom)',\(fact.scenario)}"
        let scenario = try Scenario(parsing: ArraySlice(text.replacingOccurrences(of: "'", with: "\"").utf8))
        check(fact, on: os, Playback(scenario).events)
      }
    }
  }

  @Test func theStandInAgrees() throws {
    for fact in UIKitFact.all {
      for os in fact.versions { check(fact, on: os, try record(os: os, idiom: fact.idiom) { fact.app() }.events) }
    }
  }

  private func check(_ fact: UIKitFact, on os: String, _ events: [Event]) {
    let comment: Comment = "\(fact.name), on \(os) (\(fact.strength): \(fact.source))"
    let diagnosis = Diagnosis(events)
    if let expected = fact.callbacks { #expect(callbacksSinceMark(in: events) == expected, comment) }
    #expect(fact.holds(diagnosis.state), comment)
    // The apps of the disputed rows would have a bug if UIKit did otherwise.
    #expect(diagnosis.findings.map(\.summary) == [], comment)
  }

  private func callbacksSinceMark(in events: [Event]) -> String {
    var names: [String: String] = [:]
    var heard: [String] = []
    for event in events {
      switch event.payload {
      case .controller(let change):
        if let name = change.className.value { names[change.id] = name == "UINavigationController" ? "Nav" : name }
      case .mark("now", _): heard = []
      case .lifecycle(let id, let callback, _) where callback.rawValue.hasSuffix("ppear"):
        heard.append("\(names[id] ?? id).\(callback.rawValue.dropFirst(4))")
      default: break
      }
    }
    return heard.joined(separator: " ")
  }
}
