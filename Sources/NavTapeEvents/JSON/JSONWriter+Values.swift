extension JSONWriter {
  /// With an `indent` level, each member of a container that holds other containers gets its own line.
  func write(_ value: JSONValue, indent: Int? = nil) {
    switch value {
    case .null: put(literal: "null")
    case .bool(let flag): write(flag)
    case .number(let number): write(number)
    case .longNumber(let text): put(verbatim: text)
    case .string(let text): write(text)
    case .array(let elements): write(elements.map { (nil, $0) }, between: "[", "]", indent: indent)
    case .object(let object): write(object.members.map { ($0.key, $0.value) }, between: "{", "}", indent: indent)
    }
  }

  private func write(
    _ members: [(key: String?, value: JSONValue)], between open: Unicode.Scalar, _ close: Unicode.Scalar, indent: Int?
  ) {
    let breaksLines = members.contains { $0.value.array != nil || $0.value.object != nil }
    put(open)
    for (index, member) in members.enumerated() {
      if index > 0 { put(",") }
      if let indent, breaksLines { newLine(indent + 1) } else if indent != nil, index > 0 { put(" ") }
      if let key = member.key {
        write(key)
        put(verbatim: indent == nil ? ":" : ": ")
      }
      write(member.value, indent: indent.map { $0 + 1 })
    }
    if let indent, breaksLines { newLine(indent) }
    put(close)
  }

  private func newLine(_ indent: Int) { put(verbatim: "\n" + String(repeating: "  ", count: indent)) }
}

extension JSONValue {
  /// On one line, with no spaces.
  package var compactText: String { text(indent: nil) }
  package var prettyText: String { text(indent: 0) }

  private func text(indent: Int?) -> String {
    let writer = JSONWriter()
    writer.write(self, indent: indent)
    return writer.text
  }
}
