import NavTapeEvents
import NavTapeState

/// How the bars above a screen were, just before the user began to leave it.
typealias SavedBars = Boxed<SavedBarsFields>

struct SavedBarsFields: Equatable, Sendable, Packable {
  struct Value: Equatable, Sendable, Packable {
    var bar: BarID = .blank
    var property: BarProperty = .hidden
    var value: PropertyValue?

    static var blank: Value { Value() }

    mutating func transfer(_ archive: inout Archive) { archive.transfer(&bar, &property, &value) }
  }

  var sceneIndex: Int = 0
  var screen: String = ""
  /// The event that began the move.
  var seq: Int = 0
  var t: Time = .zero
  /// The screen and the containers above it.
  var owners: [String] = []
  /// Only the properties that some event had touched.
  var values: [Value] = []
  /// Before a swipe, each tab bar's `hidden` as it showed, which need not be what was last asked of it.
  var tabBars: [Value] = []
  var statusBarStyle: PropertyValue = .notSet
  var statusBarHidden: PropertyValue = .notSet

  static var blank: SavedBarsFields { SavedBarsFields() }

  mutating func transfer(_ archive: inout Archive) {
    archive.transfer(&screen, &seq, &t, &owners)
    archive.transfer(&values, &statusBarStyle, &statusBarHidden, &sceneIndex)
    archive.transfer(&tabBars)
  }
}

extension SavedBars {
  @inline(__always)
  init?(_ scene: Scene, sceneIndex: Int, in state: State, before event: Event) {
    guard let front = scene.front else { return nil }
    var values: [SavedBarsFields.Value] = []
    for owner in scene.frontChain.dropLast() {
      let entries = state.tree.barEntries(of: owner)
      for index in entries.indices where entries[index].property.isSettable || entries[index].property == .alpha {
        let bar = BarID(entries[index].kind, of: owner)
        values.append(
          SavedBarsFields.Value(bar: bar, property: entries[index].property, value: entries[index].restingValue))
      }
    }
    let (style, hidden) = scene.statusBar.answers
    self.init(
      SavedBarsFields(
        sceneIndex: sceneIndex, screen: front, seq: event.seq, t: event.t, owners: scene.frontChain, values: values,
        statusBarStyle: style, statusBarHidden: hidden))
    if state.mayBeAheadOfMove { leaveOutWritesAheadOfMove(scene, state) }
    if case .transitionBegin(let begin) = event.payload, begin.interactive { noteTabBars(in: state) }
  }

  /// What was set for the next screen just before the move is not how the user knew this one.
  private mutating func leaveOutWritesAheadOfMove(_ scene: Scene, _ state: State) {
    func valueBefore(_ write: Write?) -> PropertyValue? {
      write.flatMap { $0.isAheadOfMove && $0.seq > scene.movedSeq ? $0.before : nil }
    }
    for (index, saved) in self.values.enumerated() {
      self.values[index].value = valueBefore(state.entry(saved.property, of: saved.bar)?.standingWrite) ?? saved.value
    }
    guard state.platform.obeysStatusBarSetters else { return }
    self.statusBarStyle = valueBefore(state.statusBarWrite(.style, in: scene)) ?? self.statusBarStyle
    self.statusBarHidden = valueBefore(state.statusBarWrite(.hidden, in: scene)) ?? self.statusBarHidden
  }

  private mutating func noteTabBars(in state: State) {
    for owner in self.owners.dropLast() where state.tree[owner]?.kind == .tab {
      let bar = BarID(.tab, of: owner)
      let shown = state.reading(.hidden, of: bar)
      guard shown.seq != nil, shown.basis != .inferred else { continue }
      self.tabBars.append(SavedBarsFields.Value(bar: bar, property: .hidden, value: shown.value))
    }
  }

  /// The property is part of a bar's look, and that bar was hidden.
  func wasUnseen(_ property: BarProperty, of bar: BarID) -> Bool {
    property.isLook && self.values.contains { $0.bar == bar && $0.property.isVisibility && $0.value == .flag(true) }
  }

  func statusBar(_ aspect: StatusBarAspect) -> PropertyValue {
    aspect == .style ? self.statusBarStyle : self.statusBarHidden
  }

  /// What the entry's value was; nil if that is unknown, or is a colour from the other of light and dark mode.
  func value(of entry: BarEntry, owner: String, in scene: Scene) -> PropertyValue? {
    if entry.property.isColor && scene.environment.appearanceSeq > self.seq { return nil }
    let kept = self.values.first { $0.property == entry.property && $0.bar.kind == entry.kind && $0.bar.owner == owner }
    if let kept { return kept.value }
    return self.owners.contains(owner) ? entry.initial : nil
  }
}
