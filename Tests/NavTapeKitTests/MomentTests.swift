import NavTapeEvents
import NavTapeKit
import NavTapeTestSupport
import NavTapeText
import Testing

@Suite struct MomentTests {
  let sandbox: Sandbox

  init() throws { sandbox = try Sandbox() }

  func marks(start: String = "2026-07-01T21:59:58Z", zone: String? = "+02:00") throws -> Tape {
    let app = ScriptedApp { ($0.start, $0.timeZone) = (Timestamp(start), zone) }
    for label in ["a", "a+1s", "b", "c"] { app.rest(label: label) }
    return try Tape(reading: sandbox.write("marks.jsonl", "\n" + app.text))
  }

  @Test(arguments: [
    ("2", 3), ("1.999", 2), ("2.0s", 3), ("1999ms", 2), ("seq:4", 4), ("line:4", 3), ("line:99", 5), ("end", 5),
    ("99", 5),
    ("end-1.5s", 3), ("1+1s", 3), ("seq:2+2000ms", 4), ("mark:a", 2), ("mark:a+2s", 4), ("mark:a+1s", 3),
    ("mark:a+1s+1s", 4),
    ("23:59:59", 2), ("00:00:01.5", 4), ("00:00-1s", 2), ("2026-07-01T22:00:00Z", 3), ("2026-07-02T00:00:00", 3),
    ("2026-07-01T17:00:01-05:00", 4), ("2026-07-01T22:00:00Z+1s", 4),
  ])
  func eachFormNamesItsEvent(when: String, seq: Int) throws {
    #expect(try marks().state(at: when).state.seq == seq)
  }

  @Test(arguments: [
    ("soon", "cannot read \"soon\" as a moment"), ("seq:6", "has no seq:6; it runs from 1 to 5"),
    ("mark:z", "has no mark:z; marks include"), ("F1", "has no finding F1"), ("1-2s", "1.000s before the recording"),
    ("23:00", "before the recording"), ("line:1", "no event comes from line 1"), ("1e99", "cannot read"),
  ])
  func aMomentThatIsNotThereIsAnError(when: String, message: String) {
    #expect(performing: { try marks().state(at: when) }, throws: { "\($0)".includes(message) })
  }

  @Test(.enabled(if: Files.kind(of: "/usr/share/zoneinfo/Asia/Tokyo") != nil))
  func aNamedZoneIsLookedUp() throws {
    #expect(try marks(zone: "Asia/Tokyo").state(at: "07:00:00").state.seq == 3)
  }

  @Test func aFindingNamesItsRecordingAndItsCulprit() throws {
    let later = ScriptedApp(id: "later").launch()
    let tape = try Tape(reading: sandbox.write("two.jsonl", ScriptedApp.flickering().text + later.text))
    #expect(try tape.state().recording.id == "later")
    #expect(
      try ["F1-1ms", "F1", "F1+50ms"].map { try tape.state(at: $0).isNavigationBarHidden } == [false, true, false])
    #expect(throws: TapeError.self) { try tape.state(at: "F1", recording: "later") }
  }
}
