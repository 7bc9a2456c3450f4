import Foundation
import NavTapeDiagnosis
import NavTapeEvents
import NavTapeState
import NavTapeTestSupport
import Testing

@testable import NavTapeKit

/// A snapshot has no field names, and holds an enum as its place among its cases. Only `Projector.version` keeps
/// bytes of one layout from being read as another, so each version's layout is written down.
@Suite struct SnapshotLayoutTests {
  @Test func theLayoutIsTheOneOfThisVersion() throws {
    let name = "Tests/Support/SnapshotLayouts/version-\(Projector.version).txt"
    let file = Sandbox.projectRoot.appendingPathComponent(name)
    let bits: [String] = Fact.allCases.map { "Fact.\($0) = \(Facts($0).rawValue)" }
    // The diagnosis remembers a rule by its rank.
    let ranks: String = "Rules: " + RuleEntry.all.map(\.name).joined(separator: " | ")
    let layout: [String] = try types(under: Checkpoint.self) + bits + [ranks] + packingCode()
    for type in ["NavTapeState.State", "NavTapeEvents.ControllerTrait", "NavTapeDiagnosis.Finding"] {
      #expect(layout.contains { $0.hasPrefix(type + ":") }, "the walk no longer reaches \(type)")
    }
    guard let pinned = try? String(contentsOf: file, encoding: .utf8) else {
      try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
      try (layout.joined(separator: "\n") + "\n").write(to: file, atomically: true, encoding: .utf8)
      Issue.record("\(name) was missing and has been written. Commit it.")
      return
    }
    let difference = layout.difference(from: pinned.split(separator: "\n").map(String.init))
    let changes: [String] = difference.map { change in
      switch change {
      case .remove(_, let line, _): "- " + line
      case .insert(_, let line, _): "+ " + line
      }
    }
    #expect(
      changes == [],
      "Raise Projector.version or, if no release has had this version, delete \(name). Then run this test again.")
  }

  /// A line for each type that a snapshot can hold, with its fields or its cases.
  private func types(under root: Any.Type) -> [String] {
    var lines: [String: String] = [:]
    var pending: [Any.Type] = [root]
    func describe(_ value: Any) {
      let name = String(reflecting: type(of: value))
      guard lines[name] == nil, name.hasPrefix("NavTape") else { return }
      let fields = Mirror(reflecting: value).children
      lines[name] = fields.map { "\($0.label ?? ""): \(type(of: $0.value))" }.joined(separator: ", ")
      for (_, field) in fields {
        pending.append(type(of: field))
        // A type that is not packed as a whole can still hold fields that are.
        if !(type(of: field) is any Packable.Type) { describe(field) }
      }
    }
    while let next = pending.popLast() {
      let name = String(reflecting: next)
      if let container = next as? any Container.Type {
        pending += container.contents
      } else if let cases = next as? any CaseIterable.Type {
        lines[name] = names(of: cases).joined(separator: " | ")
      } else if let packable = next as? any Packable.Type {
        describe(packable.blank)
      }
    }
    return lines.map { "\($0.key): \($0.value)" }.sorted()
  }

  private func names<Cases: CaseIterable>(of type: Cases.Type) -> [String] { type.allCases.map { "\($0)" } }

  /// Each `transfer` method on one line. Reflection cannot tell the order in which they pack the fields.
  private func packingCode() throws -> [String] {
    let sources = Sandbox.projectRoot.appendingPathComponent("Sources")
    var methods: [String] = []
    for path in try FileManager.default.subpathsOfDirectory(atPath: sources.path) where path.hasSuffix(".swift") {
      let text = try String(contentsOf: sources.appendingPathComponent(path), encoding: .utf8)
      let code = text.components(separatedBy: "\n").map { $0.components(separatedBy: "//")[0] }.joined(separator: " ")
      for rest in code.components(separatedBy: "func transfer(").dropFirst() {
        // The protocol's own declaration has no body.
        guard let opening = rest.firstIndex(where: { "{}".contains($0) }), rest[opening] == "{" else { continue }
        var depth = 0
        let body = rest[opening...].prefix { character in
          depth += character == "{" ? 1 : character == "}" ? -1 : 0
          return depth > 0
        }
        methods.append(body.dropFirst().split(separator: " ").joined(separator: " "))
      }
    }
    return methods.sorted()
  }
}

private protocol Container {
  static var contents: [Any.Type] { get }
}

extension Optional: Container {
  fileprivate static var contents: [Any.Type] { [Wrapped.self] }
}

extension Array: Container {
  fileprivate static var contents: [Any.Type] { [Element.self] }
}

extension Dictionary: Container {
  fileprivate static var contents: [Any.Type] { [Key.self, Value.self] }
}

extension Boxed: Container {
  fileprivate static var contents: [Any.Type] { [Value.self] }
}
