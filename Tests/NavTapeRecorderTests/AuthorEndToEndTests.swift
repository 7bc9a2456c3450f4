import NavTapeEvents
import NavTapeRecorder
import SwiftUI
import Testing
import UIKit

private struct PhotoView: View {
  var body: some View { Text("Photo").navigationBarHidden(true) }
}

private struct ProfileView: View {
  var body: some View { Text("Profile") }
}

private final class ShopHost: UIHostingController<ProfileView> {
  override func viewWillAppear(_ animated: Bool) {
    super.viewWillAppear(animated)
    navigationController?.setNavigationBarHidden(true, animated: animated)
  }
}

@MainActor private struct Coordinator {
  let stack: UINavigationController

  func showPhoto() {
    stack.setNavigationBarHidden(true, animated: true)
    stack.pushViewController(Detail(), animated: true)
    StandIn.wait()
  }

  func goBack(restoringBar: Bool) {
    if restoringBar { stack.setNavigationBarHidden(false, animated: true) }
    stack.popViewController(animated: true)
    StandIn.wait()
  }
}

private class BaseScreen: UIViewController {
  override func viewWillAppear(_ animated: Bool) {
    navigationController?.setNavigationBarHidden(false, animated: animated)
  }
  override func viewWillDisappear(_ animated: Bool) {
    if navigationController?.topViewController is Start {
      navigationController?.setNavigationBarHidden(true, animated: animated)
    }
  }
}

private final class Start: UIViewController {
  override func viewWillAppear(_ animated: Bool) {
    navigationController?.setNavigationBarHidden(false, animated: animated)
  }
}

private final class Cart: BaseScreen {}
private final class Help: BaseScreen {}

private final class Rooms: UIViewController {
  func scrollViewDidScroll() { navigationController?.setNavigationBarHidden(true, animated: true) }
}

private final class ShowsTabBarOnLeaving: UIViewController {
  override func viewDidLoad() { tabBarController?.tabBar.isHidden = true }
  override func viewWillDisappear(_ animated: Bool) { tabBarController?.tabBar.isHidden = false }
}

/// From an app on the stand-in, through the recorder's log, to what the real binary says.
@MainActor struct AuthorEndToEndTests {
  @Test func aSwiftUIViewLeavesTheBarHidden() async throws {
    let recording = try record {
      StandIn.launch(stack: Home())
      StandIn.push(UIHostingController(rootView: AnyView(PhotoView())))
      StandIn.tapBack()
    }
    #expect(recording.writes.map(\.request.writer) == [Writer(module: "SwiftUI", origin: .system)])
    #expect(recording.findings.contains("bar-not-restored"))
    let (diagnosis, moves) = (try await recording.navtape("diagnose"), try await recording.navtape("transitions"))
    #expect(diagnosis.contains("PhotoView") && moves.contains("PhotoView"))
    #expect(!diagnosis.contains("AnyView") && !moves.contains("AnyView"))
    let id = try #require(recording.findings.firstIndex(of: "bar-not-restored")) + 1
    let reproduction = try JSONValue(parsing: await recording.navtape("reproduce", "--finding", "F\(id)", "--json"))
    #expect(reproduction["reproduced"] == .bool(true))
  }

  @Test func swiftUIOverridesAHostingSubclass() async throws {
    let recording = try record {
      StandIn.launch(stack: Home())
      StandIn.push(ShopHost(rootView: ProfileView()))
    }
    #expect(recording.verdicts == ["problem bar-overridden"])
    #expect(try await recording.navtape("diagnose").contains(".toolbar(.hidden, for: .navigationBar)"))
  }

  @Test func anAppOfHostedViewsThatEachSayWhatTheyWantHasNoProblem() throws {
    let recording = try record {
      StandIn.launch(stack: NavigationStackHostingController(rootView: AnyView(PhotoView())))
      for _ in 1...2 {
        StandIn.push(NavigationStackHostingController(rootView: AnyView(ProfileView())))
        StandIn.swipeBack(cancelled: true)
        StandIn.swipeBack()
      }
    }
    #expect(recording.verdicts == [])
  }

  @Test(arguments: [false, true]) func aCoordinatorSetsTheBarBeforeEachMove(restores: Bool) async throws {
    let recording = try record {
      let coordinator = Coordinator(stack: StandIn.launch(stack: Home()))
      coordinator.showPhoto()
      coordinator.goBack(restoringBar: restores)
    }
    #expect(recording.verdicts.filter { $0.hasPrefix("problem") } == (restores ? [] : ["problem bar-not-restored"]))
    guard !restores else { return }
    let id = try #require(recording.findings.firstIndex(of: "bar-not-restored")) + 1
    #expect(try await recording.navtape("diagnose").contains("showPhoto"))
    let reproduction = try JSONValue(parsing: await recording.navtape("reproduce", "--finding", "F\(id)", "--json"))
    #expect(reproduction["fix"]?["verified"] == .bool(true))
  }

  @Test func oneLineOfABaseClassIsOneEntry() async throws {
    let recording = try record {
      StandIn.launch(stack: Start())
      for screen in [Cart(), Help()] {
        StandIn.push(screen)
        StandIn.tapBack()
      }
    }
    #expect(recording.findings == ["bar-flicker", "bar-flicker"])
    let text = try await recording.navtape("diagnose")
    #expect(text.components(separatedBy: "  bar-flicker").count == 2, "\(text)")
    #expect(text.contains("Cart") && text.contains("Help") && text.contains("BaseScreen"))
  }

  @Test func aCoveredScreenHidesTheBarOfTheOtherColumn() async throws {
    let recording = try record(idiom: .pad) {
      let (split, rooms) = (UISplitViewController(), Rooms())
      split.viewControllers = [rooms.inStack, Detail().inStack]
      StandIn.launch(root: split)
      rooms.navigationController?.pushViewController(Deeper(), animated: true)
      StandIn.wait()
      rooms.scrollViewDidScroll()
      StandIn.wait()
    }
    #expect(
      recording.diagnosis.findings.contains {
        "\($0.rule) \($0.culprit.className ?? "")" == "bar-written-off-screen Rooms"
      })
    let state = try await recording.navtape("state")
    #expect(state.contains("Deeper") && state.contains("Detail"))
  }

  @Test func theRecordersSampleDoesNotHideATabBarThatStaysAfterACancel() throws {
    let recording = try record {
      StandIn.launch(tabs: Home().inStack, Deeper())
      StandIn.push(ShowsTabBarOnLeaving())
      StandIn.swipeBack(cancelled: true)
    }
    #expect(recording.verdicts == ["problem bar-wrong-after-cancel"])
  }

  @Test func adviceForAProxysColourIsTheProxy() async throws {
    let recording = try record {
      UINavigationBar.appearance().barTintColor = .red
      StandIn.launch(stack: Home())
    }
    #expect(recording.findings == ["bar-transparent-at-edge"])
    #expect(try await recording.navtape("diagnose").contains("UINavigationBar.appearance()"))
  }
}
