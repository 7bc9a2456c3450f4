import NavTapeEvents
import NavTapeState

/// What happened to one tab bar around screens that hide it.
struct TabBarHistory: Equatable, Sendable, Packable {
  /// The last push that began with the tab bar shown.
  var pushSeq: Int = 0
  var pushTime: Time = .zero
  /// The screen that then took the tab bar away.
  var hider: ControllerName?
  /// The app keeps it hidden by some means that the log does not show.
  var isKeptHidden: Bool = false

  static var blank: TabBarHistory { TabBarHistory() }

  static func notePush(on stack: String, _ event: Event, _ state: State, _ histories: inout [String: TabBarHistory]) {
    guard case .transitionBegin(let begin) = event.payload, let pushed = begin.to.flatMap({ state.tree[$0] }),
      pushed.hidesBottomBar,
      let tabs = sequence(first: stack, next: state.tree.parent).first(where: { state.tree[$0]?.kind == .tab }),
      histories[tabs]?.isKeptHidden != true, state.isShown(BarID(.tab, of: tabs))
    else { return }
    histories[tabs] = TabBarHistory(pushSeq: event.seq, pushTime: event.t, hider: pushed.name)
  }

  /// Seen while no screen has `hidesBottomBarWhenPushed`, the tab bar shows whether the app hides it by other means.
  static func note(_ sighting: BarSighting, _ state: State, _ histories: inout [String: TabBarHistory]) {
    guard state.screenHidingTabBar(of: sighting.bar.owner) == nil else { return }
    histories[sighting.bar.owner] = sighting.reading.flag == true ? TabBarHistory(isKeptHidden: true) : nil
  }

  mutating func transfer(_ archive: inout Archive) { archive.transfer(&pushSeq, &pushTime, &hider, &isKeptHidden) }
}
