/// Writes events as JSON objects, leaving out what the format lets a reader assume.
package struct EventEncoder {
  private var writer: JSONWriter = JSONWriter()
  private let includesSeq: Bool

  /// Without `seq` a reader counts the events, which is right for a whole recording in order.
  package init(includesSeq: Bool = false) { self.includesSeq = includesSeq }

  /// One event, with no line break.
  package mutating func encode(_ event: Event) -> ArraySlice<UInt8> {
    writer.removeAll()
    writer.put(literal: "{\"t\":")
    writer.write(event.t)
    if includesSeq { put(.seq, event.seq) }
    if let type = event.payload.type { put(.type, word: type) } else { put(.type, event.payload.typeName) }
    put(event.payload)
    put(.line, event.line)
    switch event.inferred {
    case .nothing: break
    case .everything: put(.inferred, true)
    case .fields(let fields): put(.inferred, list: fields)
    }
    if event.isRestated { put(.restated, true) }
    writer.put("}")
    return writer.bytes
  }

  /// The events as JSON Lines.
  package static func lines(_ events: some Sequence<Event>) -> String {
    var encoder = EventEncoder()
    return events.map { String(decoding: encoder.encode($0), as: UTF8.self) + "\n" }.joined()
  }

  private mutating func put(_ payload: Payload) {
    switch payload {
    case .recording(let header): put(header)
    case .environment(let change): put(change)
    case .window(let change): put(change)
    case .controller(let change): put(change)
    case .children(let controller, let children, let selected):
      put(.controller, controller)
      put(.children, list: children)
      put(.selected, selected)
    case .lifecycle(let controller, let callback, let animated):
      put(.controller, controller)
      put(.callback, word: callback)
      put(.animated, animated)
    case .navigationCall(let call):
      put(.method, call.method)
      put(.target, call.target)
      put(.controller, call.controller)
      put(.animated, call.animated)
      put(call.writer)
    case .transitionBegin(let begin): put(begin)
    case .transitionProgress(let id, let fraction):
      put(.id, id)
      put(.fraction, json: fraction?.json)
    case .transitionRelease(let id, let cancelled), .transitionEnd(let id, let cancelled):
      put(.id, id)
      put(.cancelled, cancelled)
    case .transitionGrab(let id): put(.id, id)
    case .barSet(let request):
      put(request.bar, owner: request.owner, request.settings)
      put(.animated, request.animated)
      if !request.was.isEmpty {
        var was = JSONObject()
        was.members = request.was.map { ($0.property.rawValue, $0.value.json) }
        put(.was, json: was.json)
      }
      put(request.writer)
    case .barSeen(let observation):
      put(observation.bar, owner: observation.owner, observation.settings)
      put(.appearanceFrom, observation.appearanceFrom?.rawValue)
    case .statusBarUpdate(let writer): put(writer)
    case .statusBarSet(let style, let hidden, let writer):
      put(.style, style?.rawValue)
      put(.hidden, hidden)
      put(writer)
    case .statusBarSeen(let style, let hidden, let frame, let scene):
      put(.style, style?.rawValue)
      put(.hidden, hidden)
      put(.frame, json: frame?.json)
      put(.scene, scene)
    case .popGesture(let change):
      put(.navigation, change.navigation)
      put(.enabled, change.enabled)
      put(.delegate, word: change.delegate)
      put(.winsOverScrolling, change.winsOverScrolling)
    case .swipe(let navigation, let recognizer):
      put(.navigation, navigation)
      put(.recognizer, recognizer.rawValue)
    case .warning(let message): put(.message, message)
    case .mark(let label): put(.label, label)
    case .dropped(let count): put(.count, count)
    case .unknown: break
    }
  }

  private mutating func put(_ header: RecordingHeader) {
    put(.format, Event.format)
    put(.id, header.id)
    put(.start, header.start?.description)
    put(.timeZone, header.timeZone)
    put(.source, header.source?.rawValue)
    put(.app, header.app)
    put(.os, header.os)
    put(.sdk, header.sdk)
    put(.device, header.device)
    put(.idiom, header.idiom)
    put(.screen, json: header.screen?.json)
    put(.controllerBasedStatusBar, header.controllerBasedStatusBar)
    put(.hooks, json: header.hooks?.json)
    put(.cutFrom, header.cutFrom)
  }

  private mutating func put(_ change: EnvironmentChange) {
    put(.scene, change.scene)
    put(.role, word: change.role)
    put(.screen, change.screen)
    put(.orientation, word: change.orientation)
    put(.appearance, word: change.appearance)
    put(.safeArea, change.safeArea)
    put(.active, change.active)
  }

  private mutating func put(_ change: WindowChange) {
    put(.id, change.id)
    put(.class, change.className)
    put(.root, change.root)
    put(.frame, change.frame)
    put(.level, change.level)
    put(.hidden, change.hidden)
    put(.key, change.key)
    put(.scene, change.scene)
    put(.system, change.system)
  }

  private mutating func put(_ change: ControllerChange) {
    put(.id, change.id)
    put(.class, change.className)
    put(.kind, word: change.kind)
    put(.title, change.title)
    put(.system, change.system)
    put(.statusBarStyle, word: change.statusBarStyle)
    put(.statusBarHidden, change.statusBarHidden)
    put(.statusBarAnimation, word: change.statusBarAnimation)
    put(.childForStyle, change.childForStyle)
    put(.childForHidden, change.childForHidden)
    put(.capturesStatusBar, change.capturesStatusBar)
    put(.hidesBottomBar, change.hidesBottomBar)
    put(.customBackButton, change.customBackButton)
    put(.scrollsSideways, change.scrollsSideways)
    put(.standInBar, change.standInBar)
    put(change.writer)
  }

  private mutating func put(_ begin: TransitionBegin) {
    put(.id, begin.id)
    put(.kind, word: begin.kind)
    put(.container, begin.container)
    put(.from, begin.from)
    put(.to, begin.to)
    put(.animated, begin.animated)
    if begin.interactive { put(.interactive, true) }
    put(.style, begin.style?.rawValue)
    put(.children, json: begin.children?.json)
  }

  private mutating func put(_ bar: BarKind, owner: String, _ settings: [BarSetting]) {
    if bar != .navigation { put(.bar, bar.rawValue) }
    put(.owner, owner)
    for setting in settings {
      writer.put(key: setting.property.rawValue)
      if let flag = setting.value.flag { writer.write(flag) } else { writer.write(setting.value.json) }
    }
  }

  private mutating func put(_ source: Writer) {
    put(.by, source.by)
    put(.during, source.during)
    put(.site, source.site)
    put(.module, source.module)
    if source.origin != .app { put(.origin, source.origin.rawValue) }
    if !source.frames.isEmpty { put(.frames, json: source.frames.json) }
  }

  // MARK: Fields

  private mutating func put(_ field: Field, word: some RawRepresentable<String>) {
    writer.put(key: field.rawValue)
    writer.put(word: word.rawValue)
  }

  @inline(__always)
  private mutating func put(_ field: Field, _ text: String?) {
    guard let text else { return }
    writer.put(key: field.rawValue)
    writer.write(text)
  }

  @inline(__always)
  private mutating func put(_ field: Field, _ flag: Bool?) {
    guard let flag else { return }
    writer.put(key: field.rawValue)
    writer.write(flag)
  }

  private mutating func put(_ field: Field, _ number: Int?) {
    guard let number else { return }
    writer.put(key: field.rawValue)
    writer.write(number)
  }

  private mutating func put(_ field: Field, list: [String]) {
    writer.put(key: field.rawValue)
    writer.put("[")
    for index in list.indices {
      if index > 0 { writer.put(",") }
      writer.write(list[index])
    }
    writer.put("]")
  }

  @inline(__always)
  private mutating func put(_ field: Field, json: JSONValue?) {
    guard let json else { return }
    writer.put(key: field.rawValue)
    writer.write(json)
  }

  @inline(__always)
  private mutating func put<Value: JSONRepresentable>(_ field: Field, _ update: Update<Value>) {
    if update.isGiven { put(field, json: update.value.json) }
  }

  @inline(__always)
  private mutating func put<Word: RawRepresentable<String>>(_ field: Field, word update: Update<Word>) {
    if let word = update.value { put(field, word: word) } else if update.isGiven { put(field, json: .null) }
  }
}

extension Writer.Frame: JSONRepresentable {
  package var json: JSONValue { .of(["image": image, "uuid": uuid, "offset": offset]) }
}
