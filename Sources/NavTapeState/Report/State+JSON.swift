import NavTapeEvents

extension State {
  /// The part of `state --json` that the fold knows. `time` may lie after the last event.
  package func json(of scene: Scene, at time: Time? = nil) -> JSONObject {
    let environment = scene.environment
    return JSONObject([
      "scene": scene.id.isEmpty ? nil : scene.id,
      "front": front(in: scene),
      "screens": screensJSON(screens(in: scene)),
      "columns": scene.columns.map { json(of: $0, in: scene) },
      "transitions": transitions.map { transition in
        JSONValue.of([
          "id": transition.name.id, "kind": transition.kind.rawValue, "from": transition.name.from,
          "to": transition.name.to, "interactive": transition.name.isInteractive, "fraction": transition.fraction,
          "cancelled": transition.isRollingBack, "animator": transition.animator,
          "caller": transition.caller.map(Culprit.init),
        ])
      },
      "navigationBars": barsJSON(.navigation, at: time), "tabBars": barsJSON(.tab, at: time),
      "toolbars": barsJSON(.toolbar, at: time),
      "statusBar": statusBarJSON(in: scene),
      "environment": startsUnknown && !facts.has(.environment)
        ? JSONValue.null
        : .of([
          "role": environment.role.rawValue, "screen": environment.screen,
          "orientation": environment.orientation.rawValue, "appearance": environment.appearance.rawValue,
          "safeArea": environment.safeArea, "active": environment.isActive,
        ]),
      "windows": windows.map { window in
        JSONValue.of([
          "id": window.id, "class": window.className, "scene": window.scene.isEmpty ? nil : window.scene,
          "frame": window.frame, "level": window.level, "hidden": window.isHidden, "key": window.isKey,
          "system": window.isSystem, "root": window.root.flatMap(treeJSON),
        ])
      },
    ])
  }

  package func front(in scene: Scene) -> ControllerName? {
    scene.frozenScreens?.last?.name ?? scene.front.map(tree.name)
  }

  private func screensJSON(_ screens: [ScreenOnPath]) -> [JSONValue] {
    screens.map { .of(["id": $0.name.id, "class": $0.name.className, "name": $0.name.name, "via": $0.via.rawValue]) }
  }

  private func json(of column: Column, in scene: Scene) -> JSONValue {
    let path: [ScreenOnPath] = scene.sideBySide.isEmpty ? screens(in: scene) : screens(in: column)
    return .of([
      "controller": column.root, "front": front(in: scene.focused(on: column)), "screens": screensJSON(path),
      "navigationBar": bar(.navigation, in: column)?.owner, "tabBar": bar(.tab, in: column)?.owner,
    ])
  }

  private func barsJSON(_ kind: BarKind, at time: Time?) -> JSONObject {
    var bars = JSONObject()
    bars.members = owners(of: kind).map { owner in
      var bar = JSONObject()
      bar.members = BarProperty.allCases.filter { kind.properties.contains($0) || owner.entry($0, of: kind) != nil }
        .map { ($0.key, reading($0, of: BarID(kind, of: owner.id)).json) }
      bar["visible"] = visibleInMotion(BarID(kind, of: owner.id), at: time)?.json
      return (owner.id, bar.json)
    }
    return bars
  }

  private func statusBarJSON(in scene: Scene) -> JSONObject {
    var statusBar = JSONObject()
    for property in StatusBarProperty.allCases {
      var value = reading(property, in: scene).json.object
      if let aspect = StatusBarAspect(rawValue: property.rawValue) {
        value?["owner"] = statusBarOwner(aspect, in: scene).json
        let isModelled = modelsStatusBar && scene.environment.role == .app
        value?["wanted"] = isModelled ? scene.statusBar[aspect].wanted.value.json : .null
      }
      statusBar[property.rawValue] = value.json
    }
    return statusBar
  }

  private func treeJSON(_ id: String) -> JSONValue? {
    guard let controller = tree[id] else { return nil }
    var node = JSONObject(["id": id, "class": controller.className, "kind": controller.kind.rawValue])
    node["name"] = controller.givenName.json
    node["title"] = controller.title?.json
    node["delegate"] = controller.traits[.delegate]?.json
    node["selected"] = controller.selected?.json
    if !controller.columns.isEmpty { node["shown"] = controller.columns.json }
    node["style"] = controller.presentationStyle?.rawValue.json
    if controller.kind == .navigation && facts.has(.popGesture) {
      let gesture = controller.popGesture
      node["popGesture"] = .of([
        "enabled": gesture.isEnabled, "delegate": gesture.delegate.rawValue,
        "winsOverScrolling": gesture.winsOverScrolling, "contentEnabled": gesture.isContentEnabled,
      ])
    }
    if controller.hasStandInBar { node["standInBar"] = .bool(true) }
    node["children"] = controller.children.compactMap(treeJSON).json
    node["presented"] = controller.presented.flatMap(treeJSON)
    return node.json
  }
}
