import NavTapeRecorder
import SwiftUI

/// Starts the recorder as the manual tells a SwiftUI app to.
@main struct ProbeApp: App {
  init() { NavTape.start() }

  var body: some Scene { WindowGroup { Inbox() } }
}

struct Inbox: View {
  var body: some View {
    NavigationView { Text("Inbox").navigationBarHidden(true) }.navigationViewStyle(.stack).task { await Self.ask() }
  }

  @MainActor private static func ask() async {
    await Answers.pause()
    let scene = UIApplication.shared.connectedScenes.first as? UIWindowScene
    var red: CGFloat = 0
    _ = scene?.keyWindow?.tintColor.getRed(&red, green: nil, blue: nil, alpha: nil)
    Answers.note("A SwiftUI app keeps its red accent colour", assumed: true, seen: red > 0.9)
    NavTape.flush()
  }
}
