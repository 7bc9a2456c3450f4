import Foundation
import NavTapeEvents
import NavTapeState
import NavTapeTestSupport
import Testing

@testable import NavTapeExport
@testable import NavTapeReproduction

/// Takes every trait and every bar property through each part that its descriptor drives.
@Suite struct KeyedPropertyTests {
  static let launch = """
    {"type":"recording","os":"18"}
    {"type":"controller","id":"A","class":"A"}
    {"type":"controller","id":"Stack","class":"UINavigationController","kind":"navigation"}
    {"type":"children","controller":"Stack","children":["A"]}
    {"type":"window","id":"w","root":"Stack","key":true}
    """
  let bar = BarID(.navigation, of: "Stack")

  @Test(arguments: ControllerTrait.allCases)
  func aTraitGoesFromTheLogToTheExportedApp(trait: ControllerTrait) throws {
    let value = sample(trait.kind, unlike: trait.defaultValue)
    let log = try log(ending: #"{"t":0,"type":"controller","id":"A","\#(trait.key)":\#(value.json.compactText)}"#)
    for state in try copies(of: fold(log)) { #expect(state.tree["A"]?.traits[trait] == value) }

    let cleared = try self.log(ending: #"{"t":0,"type":"controller","id":"A","\#(trait.key)":null}"#)
    #expect(fold(log + cleared.suffix(1)).tree["A"]?.traits == TraitValues())

    let scenario = try rewritten(log)
    #expect(fold(Playback(scenario).events).tree["A"]?.traits[trait] == value)
    guard trait.isSettable else { return }
    let (app, plain) = (source(scenario), source(try rewritten(Array(log.dropLast()))))
    if trait.isContent {
      #expect(app["Sources/Screens.swift"] != plain["Sources/Screens.swift"])
      #expect(app["Sources/Repro.swift"] != plain["Sources/Repro.swift"], "no helper sets it up")
    } else {
      #expect(app.values.joined().contains(trait.uiKitName) && !plain.values.joined().contains(trait.uiKitName))
    }

    let call = #"{"set": "screen.\#(trait.key)", "to": \#(value.json.compactText)}"#
    let changing = try NavTapeReproductionTests.scenario(#""A": {"on": {"viewDidAppear": [\#(call)]}}"#, steps: "")
    #expect(fold(Playback(changing).events).tree["A"]?.traits[trait] == value)
  }

  @Test(arguments: BarProperty.allCases)
  func aBarPropertyGoesFromTheLogToTheExportedApp(property: BarProperty) throws {
    let value = sample(property.kind, unlike: property.defaultValue(in: .navigation))
    let member = #""owner":"Stack","\#(property.key)":\#(value.json.compactText)"#
    let seen = try log(ending: #"{"t":0,"type":"bar.seen",\#(member)}"#)
    for state in try copies(of: fold(seen)) {
      #expect(state.reading(property, of: bar).value == value)
      #expect(state.json(of: state.defaultScene)["navigationBars"]?["Stack"]?[property.key]?["value"] == value.json)
    }

    let request = #"{"t":0,"type":"bar.set",\#(member),"by":"A","during":"viewWillAppear"}"#
    guard property.isSettable else {
      #expect(fold(try events(Self.launch + "\n" + request)).entry(property, of: bar) == nil)
      return
    }
    let set = try log(ending: request)
    for state in try copies(of: fold(set)) { #expect(state.entry(property, of: bar)?.write?.value == value) }
    let scenario = try rewritten(set)
    #expect(fold(Playback(scenario).events).reading(property, of: bar).value == value)
    let screens = try #require(source(scenario)["Sources/Screens.swift"])
    #expect(screens.contains("navigationController?.") && !screens.contains(" has no "))
  }

  @Test func eachKeyIsItsCasesNameAndIsDocumented() throws {
    let page = try String(contentsOf: Sandbox.projectRoot.appendingPathComponent("docs/events.md"), encoding: .utf8)
    let properties: [any KeyedProperty] = ControllerTrait.allCases + BarProperty.allCases
    for property in properties {
      #expect(property.key == "\(property)")
      #expect(page.contains("`\(property.key)`"))
    }
  }

  private func sample(_ kind: ValueKind, unlike initial: PropertyValue?) -> PropertyValue {
    switch kind {
    case .flag: .flag(initial != .flag(true))
    case .number: .number(0.25)
    case .text, .anything: .text("some text")
    case .word(let type): .text(type.words.last { initial != .text($0) } ?? "")
    case .paint: .text("#112233FF")
    case .rect: .list([.number(1), .number(2), .number(3), .number(4)])
    case .controller: .text(ControllerChange.topChild)
    }
  }

  /// The launch and one more line, which must be written back as it was read.
  private func log(ending line: String) throws -> [Event] {
    let log = try events(Self.launch + "\n" + line)
    #expect(EventEncoder.lines(log.suffix(1)) == line + "\n")
    return log
  }

  private func fold(_ log: [Event]) -> State { log.reduce(into: State()) { $0.apply($1) } }

  /// The state itself, as a snapshot gives it back, and as a cut restates it.
  private func copies(of state: State) throws -> [State] {
    let restated = try events(EventEncoder.lines(state.restatement(keeping: [])))
    return [state, try #require(State.unpacked(from: state.packed())), fold(restated)]
  }

  /// The log's scenario, written to JSON and read again.
  private func rewritten(_ log: [Event]) throws -> Scenario {
    let scenario = try #require(Scenario(extractedFrom: log))
    return try Scenario(text: scenario.renamed(["UINavigationController": "Stack", "some text": "A"]).json.compactText)
  }

  private func source(_ scenario: Scenario) -> [String: String] {
    Dictionary(uniqueKeysWithValues: SwiftApp(scenario: scenario, reproduction: nil, title: "").files)
  }
}
