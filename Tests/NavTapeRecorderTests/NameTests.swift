import NavTapeEvents
import SwiftUI
import Testing
import UIKit

@testable import NavTapeRecorder

struct TopicsView: View {
  var body: some View { Text("Topics") }
}

private struct Spinner: View {
  var body: some View { Text("…") }
}

private struct Framed<Content: View>: View {
  var body: some View { Text("Frame") }
}

private struct Tagged: View {
  var body: some View { Text("Mail").navTapeName("Inbox") }
}

private enum Settings {
  struct Root: View {
    var body: some View { Text("Settings") }
  }
}

private enum Route {
  case profile(user: String)
  case help
}

private enum TalkativeRoute: CustomStringConvertible {
  case help

  var description: String { "Secret" }
}

private final class TopicsHost: UIHostingController<TopicsView> {}
private final class RNSScreen: UIViewController {}

@MainActor struct NameTests {
  private func destination<Value>(_ value: Value) -> some View {
    ParameterizedLazyView(value) { _ in ConditionalContent<TopicsView, Spinner>(.trueContent(TopicsView())) }
  }

  @Test func aHostedViewIsFoundThroughSwiftUIsWrappers() {
    let deep = (1...100).reduce(AnyView(TopicsView())) { view, _ in AnyView(view) }
    let views: [(any View, String?)] = [
      (TopicsView(), "TopicsView"), (Settings.Root(), "Settings.Root"), (Framed<Spinner>(), "Framed<Spinner>"),
      (AnyView(AnyView(TopicsView().navigationBarHidden(true)).background(Spinner())), "TopicsView"),
      (AnyView(ConditionalContent<TopicsView, Spinner>(.falseContent(Spinner()))), "Spinner"),
      (AnyView(ParameterizedLazyView(7) { _ in TopicsView().background(Spinner()) }), "TopicsView"),
      (AnyView(destination(Route.profile(user: "Secret"))), "Route.profile"), (destination(Route.help), "Route.help"),
      // No name is better than a part's, or than one made from data.
      (destination(TalkativeRoute.help), nil), (destination("Secret"), nil), (deep, nil),
      (Text("Title").background(Spinner()), nil), (AnyView(TupleView(Spinner(), TopicsView())), nil),
    ]
    #expect(views.map { HostedViewName.find(in: $0.0) } == views.map(\.1))
  }

  @Test func hostingControllersAreNamedUnlessTheirClassTells() throws {
    let recording = try record {
      StandIn.launch(stack: UIHostingController(rootView: AnyView(TopicsView())))
      StandIn.push(NavigationStackHostingController(rootView: AnyView(Text("Inline"))))
      StandIn.push(TopicsHost(rootView: TopicsView()))
    }
    #expect(recording.trait(.name, of: "") == ["TopicsView"])
  }

  @Test func theAppsNamesBeatTheRecorders() throws {
    let recording = try record {
      $0.screenName = { $0 is Detail || $0 is Deeper ? "FromClosure" : nil }
    } _: {
      let (home, deeper) = (Home(), Deeper())
      NavTape.name(home, "Start")
      NavTape.name(deeper, "Given")
      StandIn.launch(stack: home)
      for screen in [Detail(), deeper, UIHostingController(rootView: Tagged())] { StandIn.push(screen) }
      NavTape.name(home, nil)
    }
    #expect(recording.trait(.name, of: "Home") == ["Start", "not set"])
    #expect(recording.trait(.name, of: "De") == ["FromClosure", "Given"])
    #expect(recording.trait(.name, of: "UIHosting").last == "Inbox")
  }

  @Test func aNameGivenLateInATurnStandsBeforeThatTurnsCalls() throws {
    let recording = try record {
      StandIn.launch(stack: Home())
      StandIn.push(
        Scripted { screen, callback, animated in
          guard callback == "viewWillAppear" else { return }
          screen.navigationController?.setNavigationBarHidden(true, animated: animated)
          NavTape.name(screen, "Late")
        })
    }
    let order = recording.events.compactMap { event -> String? in
      if case .controller(let change) = event.payload, change.traits[.name] != nil { return "name" }
      return [.navigationCall, .transitionBegin, .barSet].contains(event.payload.type) ? event.payload.typeName : nil
    }
    #expect(order == ["name", "navigation.call", "transition.begin", "bar.set"])
  }

  /// The closure that the manual gives for React Navigation.
  @Test func aRouteNameIsFoundInATestID() throws {
    let recording = try record { configuration in
      configuration.screenName = { controller in
        guard String(describing: type(of: controller)) == "RNSScreen" else { return nil }
        var views = [controller.viewIfLoaded].compactMap { $0 }
        for _ in 1...6 {
          let ids = views.compactMap(\.accessibilityIdentifier)
          if let id = ids.first(where: { $0.hasPrefix("route:") }) { return String(id.dropFirst(6)) }
          views = views.flatMap(\.subviews)
        }
        return nil
      }
    } _: {
      let (screen, wrapper, content) = (RNSScreen(), UIView(), UIView())
      content.accessibilityIdentifier = "route:Profile"
      wrapper.addSubview(content)
      screen.view.addSubview(wrapper)
      StandIn.launch(stack: screen)
    }
    #expect(recording.trait(.name, of: "") == ["Profile"])
  }
}
