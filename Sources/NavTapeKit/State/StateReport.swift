import NavTapeEvents
import NavTapeState

/// The screens and bars at one moment.
public struct StateReport: Sendable {
  package var recording: Recording
  package var time: Time
  package var state: State
  package var scene: Scene

  /// Seconds since the recording began.
  public var seconds: Double { time.seconds }
  /// The class of the screen that the user is on.
  public var front: String? { state.front(in: scene)?.description }
  /// The classes of the screens on the way back, with `front` last.
  public var screens: [String] { state.screens(in: scene).map(\.name.description) }

  /// Whether the navigation bar nearest to `front` is hidden; nil if there is none, or the log does not show.
  public var isNavigationBarHidden: Bool? { navigationBar?.isHidden.value }

  /// The navigation bar nearest to `front`.
  public var navigationBar: Bar? { nearestBar(.navigation) }
  /// The tab bar nearest to `front`.
  public var tabBar: Bar? { nearestBar(.tab) }
  /// The toolbar nearest to `front`.
  public var toolbar: Bar? { nearestBar(.toolbar) }
  public var statusBar: StatusBar { StatusBar(state: state, scene: scene) }

  /// Every navigation bar, tab bar and toolbar, including those that are not on screen.
  public var bars: [Bar] {
    BarKind.allCases.flatMap { kind in state.owners(of: kind).map { Bar(state: state, id: BarID(kind, of: $0.id)) } }
  }

  /// Everything, as `navtape state --json` prints it.
  public var json: String {
    var object = JSONObject([
      "recording": recording.id, "source": recording.sourceName, "t": time, "seq": state.seq,
    ])
    object.members += state.json(of: scene, at: time).members
    return object.json.prettyText
  }

  private func nearestBar(_ kind: BarKind) -> Bar? {
    state.nearestBar(kind, in: scene).map { Bar(state: state, id: $0) }
  }
}
