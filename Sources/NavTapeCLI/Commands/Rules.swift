import NavTapeDiagnosis
import NavTapeEvents
import NavTapeKit

extension Option {
  fileprivate static let markdown: Option = Option(name: "markdown", help: "Print the rules' page of the manual")
}

extension Command {
  static let rules: Command = Command(
    name: "rules", summary: "Describe what diagnose looks for",
    examples: [
      "rules": "One line for each rule", "rules bar-flicker": "The symptom, the reason, the versions and the fix",
    ],
    operands: [Operand(name: "NAME", isOptional: true, choices: { RuleEntry.all.map(\.name) })],
    options: [.json, .markdown]
  ) { invocation in
    try invocation.refuse(.json, with: .markdown)
    let output = invocation.output
    let named = try invocation.operand("NAME").map(RuleEntry.required)
    let rules = named.map { [$0] } ?? RuleEntry.all
    if invocation.has(.json) {
      try output.jsonList("rules") { add in for rule in rules { try add(rule.json) } }
    } else if invocation.has(.markdown) {
      try output.write(
        ((named == nil ? [manualIntroduction] : []) + rules.map(\.markdown)).joined(separator: "\n").utf8)
    } else if let named {
      try output.line(Text(named.name, .bold))
      for (title, text) in named.parts {
        try output.line()
        try output.paragraph(text, indent: 2, label: Text(title, .cyan).padded(to: 16))
      }
    } else {
      try output.table(rules.map { [Text($0.name, .cyan), Text($0.symptom)] })
    }
    return .success
  }
}

extension RuleEntry {
  static func required(_ name: String) throws -> RuleEntry {
    if let rule = named(name) { return rule }
    throw CommandError(
      "\"\(name)\" is not a rule.\(suggestion(for: name, among: all.map(\.name)) ?? " `navtape rules` lists them.")")
  }

  fileprivate var parts: KeyValuePairs<String, String> {
    [
      "What you see": symptom, "Reported when": firesWhen, "Why": reason, "Versions": versions, "Fix": fix,
      "How sure": certainty,
    ]
  }

  fileprivate var markdown: String { "## \(name)\n\n" + parts.map { "- **\($0.key).** \($0.value)\n" }.joined() }

  fileprivate var json: JSONValue {
    .of([
      "name": name, "symptom": symptom, "firesWhen": firesWhen, "reason": reason, "versions": versions, "fix": fix,
      "certainty": certainty,
    ])
  }
}

private let manualIntroduction: String = """
  # Rules

  <!-- Printed by `navtape rules --markdown` from Sources/NavTapeDiagnosis/Rules. Run `make generate` after a change. -->

  What `navtape diagnose` looks for. UIKit's behaviour is taken from Apple's documentation, library sources and public
  bug reports. None of it has been checked on a device by this project.

  | Term | Meaning |
  |---|---|
  | problem, hint | the user saw it; it is only worth a look |
  | at rest | while no transition runs |
  | front screen | the view controller that the user is on |
  | write | a call that sets a property of a bar |
  | seen, observation | a value that was read from the bar, and not worked out from the calls |
  | hidden, viewHidden | what `setNavigationBarHidden` sets; the bar's own `isHidden` |

  [State and findings](state.md) has the details. One bug gives one finding: where two rules blame the same call, only
  the one higher on this page reports it.

  """
