import NavTapeState
import NavTapeTestSupport
import Testing

@Suite struct PlatformTests {
  @Test(arguments: [
    ("phone", true), ("Phone ", true), ("iPhone", true), (".phone", true), ("", true), ("pad", false),
    ("iPad", false), ("mac", false),
  ])
  func anIdiomIsReadAsPeopleTypeIt(idiom: String, isPhone: Bool) {
    #expect(ScriptedApp { $0.idiom = idiom }.launch().state.platform.isPhone == isPhone)
  }

  @Test(arguments: [("iPad14,1", false), ("ipad air", false), ("iPhone16,2", true)])
  func withNoIdiomTheDeviceDecides(device: String, isPhone: Bool) {
    let app = ScriptedApp { ($0.idiom, $0.device) = (nil, device) }
    #expect(app.launch().state.platform.isPhone == isPhone)
  }
}
