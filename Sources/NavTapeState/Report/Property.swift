import NavTapeEvents

/// Something that `why` can explain, such as `navigationBar.hidden`.
package enum Property: Equatable, Sendable, CustomStringConvertible {
  case bar(BarKind, BarProperty)
  case statusBar(StatusBarProperty)
  /// How much of the bar is on screen.
  case visible(BarKind)
  case screen(ScreenProperty)

  package static var all: [Property] {
    BarKind.allCases.flatMap { kind in kind.properties.map { Property.bar(kind, $0) } + [Property.visible(kind)] }
      + StatusBarProperty.allCases.map(Property.statusBar) + ScreenProperty.allCases.map(Property.screen)
  }

  package init?(_ name: String) {
    let parts = name.split(separator: ".", maxSplits: 1).map(String.init)
    guard parts.count == 2 else { return nil }
    if parts[0] == "statusBar", let property = StatusBarProperty(rawValue: parts[1]) {
      self = .statusBar(property)
    } else if let kind = BarKind.allCases.first(where: { $0.propertyPrefix == parts[0] }),
      let property = BarProperty(key: parts[1])
    {
      self = .bar(kind, property)
    } else if let kind = BarKind.allCases.first(where: { Property.visible($0).description == name }) {
      self = .visible(kind)
    } else if let property = ScreenProperty(rawValue: name) {
      self = .screen(property)
    } else {
      return nil
    }
  }

  package var description: String {
    switch self {
    case .bar(let kind, let property): "\(kind.propertyPrefix).\(property.key)"
    case .statusBar(let property): "statusBar.\(property.rawValue)"
    case .visible(let kind): "\(kind.propertyPrefix).visible"
    case .screen(let property): property.rawValue
    }
  }
}

package enum StatusBarProperty: String, CaseIterable, Sendable {
  case style, hidden, text, height, background, animation
}

extension State {
  package func reading(_ property: StatusBarProperty, in scene: Scene) -> Reading {
    switch property {
    case .style: statusBar(.style, in: scene)
    case .hidden: statusBar(.hidden, in: scene)
    case .text: statusBarText(in: scene)
    case .height: statusBarHeight(in: scene)
    case .background: statusBarBackground(in: scene)
    case .animation: statusBarAnimation(in: scene)
    }
  }

  /// The controllers that own a bar of this kind, oldest first.
  package func owners(of kind: BarKind) -> [Controller] {
    tree.controllers.filter { controller in
      controller.kind == (kind == .tab ? .tab : .navigation) || controller.barEntries.contains { $0.kind == kind }
    }.sorted { $0.since < $1.since }
  }

  /// The nearest bar of this kind above a column's front screen.
  package func bar(_ kind: BarKind, in column: Column) -> BarID? {
    column.chain.last { tree[$0]?.kind == (kind == .tab ? .tab : .navigation) }.map { BarID(kind, of: $0) }
  }

  /// The bar that a user means: the nearest above `front`, else in another column, else above a screen beneath
  /// `front`, else the only one.
  package func nearestBar(_ kind: BarKind, in scene: Scene) -> BarID? {
    let owners = Set(owners(of: kind).map(\.id))
    let beneath = scene.frontChain.first.map { root in
      sequence(first: root) { self.tree[$0]?.presenter.map(self.tree.root) }.dropFirst()
        .flatMap { tree.shownChain(from: $0).reversed() }
    }
    let beside: [String] = scene.sideBySide.reversed().flatMap { $0.chain.reversed() }
    let owner = (scene.frontChain.reversed() + beside + (beneath ?? [])).first(where: owners.contains)
    return (owner ?? (owners.count == 1 ? owners.first : nil)).map { BarID(kind, of: $0) }
  }
}
