import NavTapeEvents

/// A controller that a log has shown or implied. When it leaves the tree, a later one of its class takes over its id.
typealias InferredScreen = Arena<InferredScreenFields>.Handle

struct InferredScreenFields {
  var id: String
  var key: ScreenKey
  var kind: ControllerKind = .plain
  var parent: InferredScreen?
  var children: [InferredScreen] = []
  /// In any container but a stack, the child that covers it.
  var selected: InferredScreen?
  /// For the window's root 0, and for a presented controller the number of those beneath it.
  var layer: Int?
  var style: PresentationStyle = .fullScreen
  /// A container that the log never names.
  var isImplied: Bool = false
  /// It was put here to repair the tree, or by callbacks that did not tell how it came.
  var isPlacedByGuess: Bool = false
  /// It has disappeared, and the log did not show what took its place.
  var isAway: Bool = false
  /// For a stack, the value of `hidden` that was last asked for.
  var isBarHidden: Bool?
  /// An event has declared its id.
  var isDeclared: Bool = false
  var isSpare: Bool = false
  /// It is among the pool's recently released screens.
  var isRecent: Bool = false
}

extension InferredScreen {
  var root: InferredScreen { self.parent?.root ?? self }
  var shownChild: InferredScreen? {
    self.children.isEmpty ? nil : self.selected ?? (self.kind == .navigation ? self.children.last : nil)
  }
  /// The screen that this one shows, down through its containers.
  var visible: InferredScreen { shownChild?.visible ?? self }
  /// A child that is only a part of its parent's screen.
  var isEmbedded: Bool {
    self.parent.map { ($0.kind == .plain || $0.kind == .hosting) && $0.selected != self } ?? false
  }

  /// The child that is or holds `screen`.
  func branch(to screen: InferredScreen) -> InferredScreen? {
    screen.parent == self ? screen : screen.parent.flatMap(branch)
  }

  func nearestContainer(_ kind: ControllerKind) -> InferredScreen? {
    self.parent.flatMap { $0.kind == kind ? $0 : $0.nearestContainer(kind) }
  }

  /// Searches what is shown first, and then the way back.
  func first(where isWanted: (InferredScreen) -> Bool) -> InferredScreen? {
    let shown = shownChild
    if let found = shown?.first(where: isWanted) { return found }
    if isWanted(self) { return self }
    for child in self.children.reversed() where child != shown {
      if let found = child.first(where: isWanted) { return found }
    }
    return nil
  }
}
