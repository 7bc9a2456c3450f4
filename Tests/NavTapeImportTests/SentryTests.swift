import NavTapeEvents
import NavTapeImport
import NavTapeText
import Testing

@Suite struct SentryTests {
  static let classes = ["nav": "UINavigationController", "tabs": "UITabBarController", "alert": "UIAlertController"]

  /// Each word is a breadcrumb: `Screen/parent^presenter`, with `!` while being presented and `*` for the window's
  /// root. Words joined by `&` appear at one moment.
  static func crumbs(_ words: String) -> [String] {
    words.split(separator: " ").enumerated().flatMap { second, group in
      group.split(separator: "&").map { word in
        func name(after mark: Character) -> String? {
          let name = String(("<" + word).drop { $0 != mark }.dropFirst().prefix(while: \.isLetter))
          return name.isEmpty ? nil : classes[name] ?? name
        }
        var data = JSONObject([
          "beingPresented": "\(word.contains("!"))", "is_window_rootViewController": "\(word.contains("*"))",
        ])
        for (key, mark) in [("screen", "<"), ("parentViewController", "/"), ("presentingViewController", "^")]
          as [(String, Character)]
        {
          data[key] = name(after: mark)?.json
        }
        return JSONValue.of(["category": "ui.lifecycle", "timestamp": 1_762_347_600 + second, "data": data]).compactText
      }
    }
  }

  @Test(arguments: [
    ("A/nav&nav* B/nav C/nav A/nav", "push A B, push B C, pop C A => A"),
    ("tabs*&A/tabs B/tabs A/tabs", "tab A B, tab B A => A"),
    ("tabs*&nav/tabs&A/nav B/nav C/nav&nav/tabs nav/tabs&B/nav", "push A B, tab B C, tab C B => A B"),
    ("A/nav B^nav! A/nav", "present A B, dismiss B A => A"),
    ("A/nav B^nav! C/nav", "present A B, push A C => A C"),
    ("A* B^A! C^A!", "present A B, present A C => A C"),
    ("A* B^A! C^B!", "present A B, present B C => A B C"),
    ("A* nav^A!&B/nav^A C/nav^A B/nav^A", "present A B, push B C, pop C B => A B"),
    ("A/nav alert^nav! alert^nav!", "present A UIAlertController, present A UIAlertController => A UIAlertController"),
    ("A* nav*&B/nav", "=> B"),
    ("A/nav B/nav&Kid/B Other/B Kid/C&C/nav", "push A B, push B C => A B C"),
    ("Shell*&nav/Shell&A/nav UIInputWindowController* B/nav", "push A B => A B"),
  ])
  func breadcrumbsTellTheTransitions(words: String, story: String) throws {
    let list = Self.crumbs(words).joined(separator: ",")
    #expect((try? Imported("[\(list)]").story) == story, "\(list)")
  }

  @Test(arguments: [
    "LIST", #"{"breadcrumbs":LIST}"#, #"{"event_id":"1","breadcrumbs":{"values":LIST}}"#,
    #"{"entries":[{"type":"message","data":{}},{"type":"breadcrumbs","data":{"values":LIST}}]}"#,
    #"{"sentry_sdk_scope":{"breadcrumbs":LIST}}"#, #"{"values":LIST}"#,
    "{\"event_id\":\"1\"}\n{\"type\":\"event\"}\n{\"breadcrumbs\":LIST}",
  ])
  func eachWrappingIsRead(wrapping: String) throws {
    let crumbs = Self.crumbs("A/nav B/nav")
    for order in [crumbs, crumbs.reversed()] {
      let imported = try Imported(wrapping.replacingAll("LIST", with: "[\(order.joined(separator: ",\n"))]"))
      #expect(imported.story == "push A B => A B")
      #expect(imported.headers.map(\.start?.description) == ["2025-11-05T13:00:00Z"])
      #expect(imported.events.last?.t.seconds == 1)
      #expect(Set(imported.events.map(\.line)).count == 2)
    }
  }

  @Test func eachEventAndEachStartIsARecording() throws {
    let list = Self.crumbs("A/nav B/nav").joined(separator: ",")
    #expect(try Imported(#"[{"breadcrumbs":[\#(list)]},{"breadcrumbs":[\#(list)]}]"#).headers.count == 2)
    #expect(try Imported(#"[\#(list),{"category":"started"},\#(list)]"#).headers.count == 2)
  }
}
