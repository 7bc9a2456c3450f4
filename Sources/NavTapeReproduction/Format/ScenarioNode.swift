import NavTapeEvents

/// A value in a scenario file and the way to it, so that an error can say where it is.
struct ScenarioNode {
  var json: JSONValue
  var path: [String] = []
  /// What an error calls it.
  var label: String = "the scenario"

  subscript(key: String) -> ScenarioNode? {
    json[key].map { ScenarioNode(json: $0, path: path + [key], label: "\"\(key)\"") }
  }

  var isNull: Bool { json == .null }

  func error(_ cause: String) -> ScenarioError { ScenarioError(cause: cause, path: path) }

  func wrong(_ expected: String) -> ScenarioError {
    let text = json.compactText
    return error("\(label) must be \(expected), not \(text.count > 40 ? text.prefix(40) + "…" : text)")
  }

  func required(_ key: String) throws -> ScenarioNode {
    try self[key] ?? { throw error("\(label) needs \"\(key)\"") }()
  }

  func string() throws -> String { try require(json.string, "text in quotes") }
  func flag() throws -> Bool { try require(json.bool, "true or false") }
  func number() throws -> Double { try require(json.number.flatMap { $0.isFinite ? $0 : nil }, "a number") }

  func numbers(_ count: Int, _ shape: String) throws -> [Double] {
    guard json.array?.count == count else { throw wrong(shape) }
    return try elements("value").map { try $0.number() }
  }

  func choice(_ words: [String]) throws -> String {
    try require(json.string.flatMap { words.contains($0) ? $0 : nil }, "one of " + words.joined(separator: ", "))
  }

  func word<Word: RawRepresentable<String> & CaseIterable>() throws -> Word {
    try require(Word(rawValue: try choice(Word.allCases.map(\.rawValue))), "a known word")
  }

  func elements(_ noun: String) throws -> [ScenarioNode] {
    try require(json.array, "a list").enumerated().map {
      ScenarioNode(json: $1, path: path + [String($0)], label: "\(noun) \($0 + 1)")
    }
  }

  func members() throws -> [(key: String, node: ScenarioNode)] {
    var seen: Set<String> = []
    return try require(json.object, "an object").members.map { key, value in
      let node = ScenarioNode(json: value, path: path + [key], label: "\"\(key)\"")
      guard seen.insert(key).inserted else { throw node.error("\"\(key)\" is given twice") }
      return (key, node)
    }
  }

  /// A misspelt key would otherwise change the scenario without a word.
  func allow(_ keys: [String]) throws {
    for (key, node) in try members() where !keys.contains(key) {
      throw node.error("\(label) has no key \"\(key)\"; its keys are \(keys.joined(separator: ", "))")
    }
  }

  func require<Value>(_ value: Value?, _ expected: @autoclosure () -> String) throws -> Value {
    guard let value else { throw wrong(expected()) }
    return value
  }
}

extension ScenarioError {
  /// With the line on which `path` leads to a value in `text`, which must be valid JSON.
  func located(in text: ArraySlice<UInt8>) -> ScenarioError {
    var (line, index) = (1, text.startIndex)
    // For each open container: its current key or index, and whether it is a list.
    var trail: [(key: String, isList: Bool)] = []
    var expectsKey = false
    var found: Int?
    while index < text.endIndex {
      let byte = text[index]
      let isValue = byte > 0x20 && !",:]}".utf8.contains(byte) && !expectsKey
      if isValue && trail.count == path.count && trail.map(\.key) == path { found = line }
      switch byte {
      case 0x0A: line += 1
      case UInt8(ascii: "{"), UInt8(ascii: "["):
        expectsKey = byte == UInt8(ascii: "{")
        trail.append(("0", !expectsKey))
      case UInt8(ascii: "}"), UInt8(ascii: "]"): (_, expectsKey) = (trail.popLast(), false)
      case UInt8(ascii: ","):
        guard let last = trail.last else { break }
        if last.isList { trail[trail.count - 1].key = String((Int(last.key) ?? 0) + 1) } else { expectsKey = true }
      case UInt8(ascii: "\""):
        let start = index
        repeat { index += text[index] == UInt8(ascii: "\\") ? 2 : 1 } while text[index] != UInt8(ascii: "\"")
        if expectsKey { trail[trail.count - 1].key = (try? JSONValue(parsing: text[start...index]))?.string ?? "" }
        expectsKey = false
      default: break
      }
      index += 1
    }
    return ScenarioError(cause: cause, path: path, line: found ?? 1)
  }
}
