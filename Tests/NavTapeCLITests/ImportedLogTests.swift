import NavTapeEvents
import NavTapeTestSupport
import NavTapeText
import Testing

/// Console logs, through the real binary.
@Suite struct ImportedLogTests {
  let sandbox: Sandbox

  init() throws { sandbox = try Sandbox() }

  /// An NSLog of these messages. A number between them lets that many milliseconds pass.
  func nsLog(_ messages: [String]) -> String {
    var now = Timestamp(wallClock: 1_772_495_998_000_500, utcOffset: 3600)
    return messages.map { message in
      now.wallClock += (Int64(message) ?? 1) * 1000
      return Int(message) == nil ? "\(now) Post[71:88] \(message)\n" : ""
    }.joined()
  }

  func bar(_ hidden: Bool) -> String { "setNavigationBarHidden(\(hidden), animated: true)" }

  var launch: [String] { ["Inbox viewDidLoad", "Inbox viewWillAppear", bar(true), "Inbox viewDidAppear", "900"] }

  var flicker: String {
    nsLog(
      launch + [
        "Letter viewDidLoad", "Inbox viewWillDisappear", "Letter viewWillAppear", "500", "Inbox viewDidDisappear",
        "Letter viewDidAppear", "900", "Letter viewWillDisappear", bar(false), "Inbox viewWillAppear", bar(true),
        "1500",
        "Letter viewDidDisappear", "Inbox viewDidAppear", "Letter deinit",
      ])
  }

  func ask(_ verb: String, _ source: String, _ options: String...) async throws -> JSONValue {
    try await JSONValue(parsing: sandbox.run([Sandbox.binary, verb, source, "--json"] + options).output)
  }

  /// "rule Class.method" for each problem.
  func problems(in source: String) async throws -> [String] {
    try #require(try await ask("diagnose", source)["findings"]?.array).filter { $0["severity"]?.string == "problem" }
      .map {
        "\($0["rule"]?.string ?? "") \($0["culprit"]?["class"]?.string ?? "").\($0["culprit"]?["during"]?.string ?? "")"
      }
  }

  func screens(in source: String, at moment: String = "end") async throws -> [String] {
    try #require(try await ask("state", source, "--at", moment)["screens"]?.array).compactMap { $0["class"]?.string }
  }

  func kinds(in source: String) async throws -> [String] {
    try #require(try await ask("transitions", source)["transitions"]?.array).compactMap { $0["kind"]?.string }
  }

  @Test func aFewLinesShowAFlickerInEachFormOfTheFile() async throws {
    let quoted = "It flickers:\r\n```\r\n" + flicker.split(separator: "\n").map { "> \($0)  \r\n" }.joined() + "```\r\n"
    let wide: [UInt8] = ("\u{FEFF}" + flicker).utf16.flatMap { [UInt8($0 & 255), UInt8($0 >> 8)] }
    for bytes in [Array(flicker.utf8), Array(quoted.utf8), wide] {
      let file = try sandbox.write("post.log", bytes: bytes)
      #expect(try await problems(in: file) == ["bar-flicker Letter.viewWillDisappear"])
      #expect(try await kinds(in: file) == ["push", "pop"])
      #expect(try await screens(in: file, at: "00:00:00.1") == ["Inbox", "Letter"])
    }
  }

  /// The first release stored and hashed a file as if its invalid bytes were not there.
  @Test(arguments: [
    "CaféVC viewWillAppear é\nCaféVC viewDidAppear\n",
    #"{"type":"recording","app":"Café"}"# + "\n" + #"{"type":"mark","label":"Café"}"#,
    #"{"type":"recording","id":"r"}"# + "\n" + #"{"type":"mark","label":"Café"}"#,
  ])
  func aFileWithInvalidBytesIsKnownAgain(text: String) async throws {
    let latin1: [UInt8] = text.unicodeScalars.map { UInt8($0.value) }
    try sandbox.write("stored.log", bytes: latin1.filter { $0 < 0x80 })
    try sandbox.write("latin.log", bytes: latin1)
    for (first, database) in [("stored.log", "old.sqlite"), ("latin.log", "new.sqlite")] {
      try await sandbox.navtape("ingest", first, "--db", database)
      let before = try await ask("recordings", database)
      #expect(try await sandbox.navtape("ingest", "latin.log", "--db", database).status == 0)
      #expect(try await ask("recordings", database) == before)
      #expect(before["recordings"]?.array?.count == 1)
    }
  }

  @Test func aFewLinesShowAFlashOnAModal() async throws {
    let present = [
      "Inbox viewWillDisappear", bar(false), "Reply viewWillAppear", "500", "Reply viewDidAppear",
      "Inbox viewDidDisappear",
    ]
    let file = try sandbox.write("post.log", nsLog(launch + present))
    #expect(try await problems(in: file) == ["bar-flash-on-modal Inbox.viewWillDisappear"])
  }

  @Test func screensThatSetTheBarAsTheyAppearAreHealthy() async throws {
    func move(_ from: String, _ to: String, hides: Bool, isModal: Bool = false) -> [String] {
      let ends = ["\(from) viewDidDisappear", "\(to) viewDidAppear"]
      return ["\(from) viewWillDisappear", "\(to) viewWillAppear", bar(hides), "500"]
        + (isModal ? ends.reversed() : ends) + ["900"]
    }
    let cancelledSwipe = [
      "Letter viewWillDisappear", "Inbox viewWillAppear", bar(true), "7000", "Inbox viewWillDisappear",
      "Inbox viewDidDisappear", "Letter viewWillAppear", bar(false), "Letter viewDidAppear", "900",
    ]
    let round = [
      move("Inbox", "Letter", hides: false), cancelledSwipe, move("Letter", "Inbox", hides: true),
      move("Inbox", "Reply", hides: false, isModal: true), move("Reply", "Draft", hides: true),
      move("Draft", "Inbox", hides: true, isModal: true),
    ].flatMap { $0 }
    try await sandbox.navtape("ingest", sandbox.write("post.log", nsLog(launch + round + round)))
    #expect(try await ask("diagnose", "navtape.sqlite")["findings"] == .array([]))
    #expect(try await kinds(in: "navtape.sqlite").suffix(6) == ["push", "pop", "pop", "present", "push", "dismiss"])
    #expect(try await screens(in: "navtape.sqlite") == ["Inbox"])
    #expect(try await sandbox.navtape("verify").status == 0)
  }

  @Test func aLogThatGrowsStaysOneRecording() async throws {
    let whole = Array(flicker.utf8)
    for length in Array(stride(from: 100, to: whole.count, by: 131)) + [whole.count, whole.count] {
      #expect(
        try await sandbox.navtape("ingest", sandbox.write("post.log", bytes: Array(whole.prefix(length)))).status == 0)
    }
    #expect(try await ask("recordings", "navtape.sqlite")["recordings"]?.array?.count == 1)
    #expect(try await problems(in: "navtape.sqlite") == ["bar-flicker Letter.viewWillDisappear"])
    #expect(try await sandbox.navtape("verify").status == 0)
  }

  @Test func warningsAloneAreJudged() async throws {
    let warnings = [
      "Unbalanced calls to begin/end appearance transitions for <_TtC4Post5Inbox: 0x10>.",
      "Attempt to present <Reply: 0x20> on <Letter: 0x30> whose view is not in the window hierarchy!",
    ]
    let file = try sandbox.write("post.log", nsLog(warnings))
    #expect(try await problems(in: file) == ["unbalanced-appearance Post.Inbox.", "bad-presentation Letter."])
  }

  @Test func whatCannotBeReadNamesTheFileAndTheWayOut() async throws {
    let packed = try await sandbox.navtape("ingest", sandbox.write("post.gz", bytes: [0x1F, 0x8B, 8, 0]))
    #expect(packed.status == 2 && packed.errors.includes("post.gz") && packed.errors.includes("gunzip"))
    let prose = try await sandbox.navtape("ingest", sandbox.write("notes.txt", "The bar flickers.\n"))
    #expect(prose.status == 2 && prose.errors.includes("-[HomeScreen viewWillAppear:]"))
  }
}
