import NavTapeEvents
import NavTapeState

extension State {
  /// The screens that have been told that they appeared, containers before their children.
  var visibleScreens: [String] {
    var visible: [String] = []
    for window in windows where window.isInUse {
      var layers: [String] = []
      // Such a modal is reported to hear nothing when a full-screen one covers it.
      var overContext: [String] = []
      for root in sequence(state: window.root, next: nextLayer) {
        let style = tree[root]?.presentationStyle
        if let style, platform.tellsPresenter(of: style), style != .currentContext { layers = overContext }
        if style == .currentContext, let context = tree[root]?.presenter {
          layers.removeAll { tree.isInside($0, context) }
        }
        layers += shownScreens(from: root)
        if style == .overCurrentContext { overContext += shownScreens(from: root) }
      }
      visible += layers
    }
    return visible
  }

  /// The front screen of the column that shows `id`, or else of the scene.
  package func front(beside id: String?) -> String? {
    (id.flatMap(defaultScene.focused(onColumnOf:)) ?? defaultScene).front
  }

  /// The innermost stack of each column that has one.
  package var frontStacks: [String] {
    defaultScene.columns.compactMap { column in column.chain.last { tree[$0]?.kind == .navigation } }
      .reduce(into: []) { if !$0.contains($1) { $0.append($1) } }
  }

  /// The nearest container of this kind, counting the screen itself.
  func container(_ kind: ControllerKind, of id: String) -> String? {
    sequence(first: id, next: tree.parent).first { tree[$0]?.kind == kind }
  }

  /// `id` and all that it contains or presents.
  func family(of id: String) -> [String] {
    guard let controller = tree[id] else { return [] }
    return [id] + (controller.children + [controller.presented].compactMap { $0 }).flatMap(family)
  }

  private func nextLayer(_ layer: inout String?) -> String? {
    defer { layer = layer.flatMap(tree.presented(over:)) }
    return layer
  }

  private func shownScreens(from id: String) -> [String] {
    guard let controller = tree[id] else { return [] }
    let shown: [String] =
      controller.columns.isEmpty ? controller.top.map { [$0] } ?? controller.children : controller.columns
    return [id] + shown.flatMap(shownScreens)
  }
}
