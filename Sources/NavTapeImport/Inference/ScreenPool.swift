import NavTapeEvents

/// Hands out screens, and takes back those that have left, so that a long log needs few ids.
final class ScreenPool {
  /// Snapshots grow with the live ids, so all but this many of the screens that have left get a `deinit` event.
  private static let recentLimit: Int = 256

  private(set) var countInUse: Int = 0
  private var recent: [InferredScreen] = []
  private let names: NameTable
  private let writer: EventWriter
  /// By class name: the screens that have left the tree.
  private var spares: [Int32: [InferredScreen]] = [:]
  private let all: Arena<InferredScreenFields> = Arena()

  init(names: NameTable, writer: EventWriter) {
    self.names = names
    self.writer = writer
  }

  /// The caller declares it, and puts it in the tree or releases it.
  func take(_ key: ScreenKey) -> InferredScreen {
    countInUse += 1
    if let screen = Self.reuse(key, from: &spares[key.name.index, default: []]) { return screen }
    // An id this short lies inline in its `String`, which halves the cost of folding.
    return all.add(InferredScreenFields(id: "c\(all.count + 1)", key: key))
  }

  func declare(_ screen: InferredScreen, kind: ControllerKind, guess: Guess = .nothing) throws {
    let isImplied = guess == .everything
    if screen.isDeclared, screen.kind == kind, screen.isImplied == isImplied { return }
    (screen.isDeclared, screen.kind, screen.isImplied) = (true, kind, isImplied)
    let change = ControllerChange(id: screen.id, className: names.text(of: screen.key.name), kind: kind)
    try writer.write(.controller(change), inferred: screen.key.name == .unnamed ? .fields(["class"]) : guess)
  }

  /// Takes back a screen that has left the tree, and all in it.
  func release(_ screen: InferredScreen) throws {
    if !screen.children.isEmpty {
      // Whoever gets this id next must inherit neither children nor a bar.
      for child in screen.children { try release(child) }
      if screen.kind == .navigation || screen.isImplied {
        try forget(screen, inferred: .everything)
      } else if screen.isDeclared {
        try writer.write(.children(controller: screen.id, children: [], selected: nil), inferred: .everything)
      }
      (screen.children, screen.selected, screen.isBarHidden) = ([], nil, nil)
    }
    (screen.parent, screen.layer, screen.isPlacedByGuess, screen.isAway) = (nil, nil, false, false)
    countInUse -= 1
    spares[screen.key.name.index, default: []].append(screen)
    screen.isSpare = true
    guard !screen.isRecent else { return }
    screen.isRecent = true
    recent.append(screen)
    guard recent.count > Self.recentLimit else { return }
    let oldest = recent.removeFirst()
    oldest.isRecent = false
    if oldest.isSpare { try forget(oldest, inferred: .everything) }
  }

  func forget(_ screen: InferredScreen, inferred: Guess = .nothing) throws {
    guard screen.isDeclared else { return }
    screen.isDeclared = false
    try writer.write(.lifecycle(controller: screen.id, callback: .deinit, animated: nil), inferred: inferred)
  }

  /// The latest to leave the tree that has not been deallocated.
  func departed(_ key: ScreenKey) -> InferredScreen? {
    spares[key.name.index]?.suffix(16).last { $0.isDeclared && $0.key.matches(key) }
  }

  private static func reuse(_ key: ScreenKey, from spare: inout [InferredScreen]) -> InferredScreen? {
    guard !spare.isEmpty else { return nil }
    let same = key.address == 0 ? nil : spare.suffix(16).lastIndex { $0.key == key }
    let screen = spare.remove(at: same ?? spare.count - 1)
    (screen.key, screen.isSpare) = (key, false)
    return screen
  }
}
