import NavTapeEvents
import NavTapeText

/// Writes the events of a made-up app in UIKit's callback orders. A screen's class is its id, capitalised.
///
///     let app = ScriptedApp().launch()
///     app.on("detail", .viewWillAppear) { $0.setBar(hidden: true) }
///     app.push("detail")
package final class ScriptedApp {
  package enum Ending { case button, swipe, cancelledSwipe }

  package private(set) var events: [Event] = []
  package private(set) var stacks: [String: [String]] = [:]
  package private(set) var modals: [(id: String, presenter: String, style: PresentationStyle)] = []
  private var selected: [String: String] = [:]
  private var alive: Set<String> = []
  private var root = ""
  private let os: Int?
  private var now = Time.zero
  private var behaviours: [String: [Callback: (ScriptedApp) -> Void]] = [:]
  private var running: (id: String, callback: Callback, animated: Bool)?

  package init(id: String? = "run", os: String? = "16.4", _ adjust: (inout RecordingHeader) -> Void = { _ in }) {
    var header = RecordingHeader(id: id, start: Timestamp("2026-05-04T08:30:00Z"), source: .written)
    (header.os, header.idiom, header.screen) = (os, "phone", Size(width: 390, height: 844))
    adjust(&header)
    self.os = header.os.flatMap { Int($0.prefix { $0 != "." }) }
    add(.recording(header))
  }

  package var text: String { EventEncoder.lines(events) }

  // MARK: Single events

  package func add(_ payload: Payload, inferred: Guess = .nothing) {
    events.append(Event(seq: events.count + 1, t: now, payload, inferred: inferred))
  }

  /// `fields` is the inside of a JSON object, in which `'` stands for a double quote.
  package func add(_ type: String, _ fields: String = "") {
    let json = "{'type':'\(type)'\(fields.isEmpty ? "" : ",")\(fields)}".replacingAll("'", with: "\"")
    var decoder = EventDecoder()
    do {
      let event = try decoder.decode(ArraySlice(json.utf8))
      add(event.payload, inferred: event.inferred)
    } catch {
      fatalError("\(json): \(error)")
    }
  }

  package func wait(_ milliseconds: Int64 = 1000) { now += Time(milliseconds: milliseconds) }

  /// Lets time pass where the rules can see it.
  package func rest(_ milliseconds: Int64 = 1000, label: String = "rest") {
    wait(milliseconds)
    add(.mark(label: label))
  }

  /// Inside a callback, the screen that runs it is the writer.
  package func writer(_ id: String? = nil, _ method: String = "update") -> Writer {
    let by = id ?? running?.id
    return Writer(
      by: by, during: id == nil ? running?.callback.rawValue : method, site: by.map { "/src/\($0).swift:7" })
  }

  package func setBar(hidden: Bool, animated: Bool? = nil, owner: String = "nav", by id: String? = nil) {
    setBar(.hidden, .flag(hidden), animated: animated, owner: owner, by: id)
  }

  package func setBar(
    _ property: BarProperty, _ value: PropertyValue, animated: Bool? = nil, owner: String = "nav", by id: String? = nil
  ) {
    let animated = animated ?? running?.animated ?? true
    add(.barSet(BarRequest(owner: owner, [BarSetting(property, value)], animated: animated, writer: writer(id))))
  }

  // MARK: Setting up

  package func on(_ id: String, _ callback: Callback, _ body: @escaping (ScriptedApp) -> Void) {
    behaviours[id, default: [:]][callback] = body
  }

  /// `fields` are those of a `controller` event, as `add` takes them.
  package func screen(_ id: String, _ fields: String = "") {
    alive.insert(id)
    let className = String(id.prefix { $0 != "#" })
    add(
      "controller", "'id':'\(id)','class':'\(className.prefix(1).uppercased() + className.dropFirst())'" + comma(fields)
    )
  }

  package func stack(_ id: String, _ children: [String], _ fields: String = "") {
    container(id, "'class':'UINavigationController','kind':'navigation'" + comma(fields), children)
    stacks[id] = children
  }

  package func tabs(_ id: String, _ children: [String]) {
    container(id, "'class':'UITabBarController','kind':'tab'", children, selected: children[0])
    selected[id] = children[0]
  }

  /// With no root, a stack called `nav` that holds `home`.
  @discardableResult
  package func launch(_ root: String? = nil) -> ScriptedApp {
    if root == nil { stack("nav", ["home"]) }
    self.root = root ?? "nav"
    introduce(self.root)
    add("window", "'id':'main','root':'\(self.root)','frame':[0,0,390,844],'key':true")
    for callback in [Callback.viewWillAppear, .viewDidAppear] { send(callback, self.root, animated: false) }
    return self
  }

  // MARK: Moves

  package func push(_ id: String, on nav: String = "nav", animated: Bool = true, meanwhile: () -> Void = {}) {
    introduce(id)
    move(.push, nav, to: id, animated: animated, ending: .button, meanwhile)
    stacks[nav]?.append(id)
  }

  package func pop(
    _ ending: Ending = .button, on nav: String = "nav", depth: Int = 1, animated: Bool = true,
    meanwhile: () -> Void = {}
  ) {
    let stack = stacks[nav] ?? []
    move(.pop, nav, to: stack[stack.count - 1 - depth], animated: animated, ending: ending, meanwhile)
    guard ending != .cancelledSwipe else { return }
    stacks[nav]?.removeLast(depth)
    stack.suffix(depth).reversed().forEach(deallocate)
  }

  package func present(_ id: String, _ style: PresentationStyle = .fullScreen, animated: Bool = true) {
    introduce(id)
    let presenter = modals.last?.id ?? root
    let covered = style.removesPresenter ? presenter : nil
    let name = begin(.present, presenter, from: shown(presenter).last, to: id, animated: animated, style: style)
    play(.present, name, leaving: covered, arriving: id, animated: animated)
    modals.append((id, presenter, style))
  }

  package func dismiss(animated: Bool = true) {
    let (id, presenter, style) = modals.removeLast()
    let name = begin(.dismiss, presenter, from: id, to: shown(presenter).last, animated: animated, style: style)
    play(.dismiss, name, leaving: id, arriving: style.removesPresenter ? presenter : nil, animated: animated)
    deallocate(id)
  }

  package func select(_ id: String, in tabs: String = "tabs") {
    let name = begin(.tab, tabs, from: selected[tabs], to: id, animated: false)
    play(.tab, name, leaving: selected[tabs], arriving: id, animated: false)
    selected[tabs] = id
  }

  @discardableResult
  package func begin(
    _ kind: TransitionKind, _ container: String, from: String?, to: String?, animated: Bool = true,
    interactive: Bool = false, style: PresentationStyle? = nil, after pause: Int64 = 1000
  ) -> String {
    wait(pause)
    let name = "t\(events.count)"
    add(
      .transitionBegin(
        TransitionBegin(
          id: name, kind: kind, container: container, from: from, to: to, animated: animated, interactive: interactive,
          style: style)))
    return name
  }

  private func move(
    _ kind: TransitionKind, _ nav: String, to: String, animated: Bool, ending: Ending, _ meanwhile: () -> Void
  ) {
    let from = stacks[nav]?.last ?? ""
    let name = begin(kind, nav, from: from, to: to, animated: animated, interactive: ending != .button)
    play(kind, name, leaving: from, arriving: to, animated: animated, ending: ending, meanwhile)
  }

  private func play(
    _ kind: TransitionKind, _ name: String, leaving: String?, arriving: String?, animated: Bool,
    ending: Ending = .button, _ meanwhile: () -> Void = {}
  ) {
    func send(_ entries: [CallbackOrder.Entry]) {
      for (callback, recipient) in entries where callback != .viewIsAppearing {
        guard recipient != .delegate || kind.changesStack else { continue }
        self.send(callback, recipient == .leaving ? leaving : arriving, animated: animated)
      }
    }
    let order = CallbackOrder(kind, os: os)
    send(order.opening)
    meanwhile()
    if ending != .button {
      wait(200)
      add(.transitionProgress(id: name, fraction: 0.3))
      wait(100)
      add(.transitionRelease(id: name, cancelled: ending == .cancelledSwipe))
    }
    wait(animated ? 400 : 5)
    send(order.closing(cancelled: ending == .cancelledSwipe))
    add(.transitionEnd(id: name, cancelled: ending == .cancelledSwipe))
  }

  private func send(_ callback: Callback, _ target: String?, animated: Bool) {
    guard let target else { return }
    for id in callback == .willShow || callback == .didShow ? [target] : shown(target) {
      wait(1)
      add(.lifecycle(controller: id, callback: callback, animated: animated))
      running = (id, callback, animated)
      behaviours[String(id.prefix { $0 != "#" })]?[callback]?(self)
      running = nil
    }
  }

  private func shown(_ id: String) -> [String] {
    Array(sequence(first: id) { self.stacks[$0]?.last ?? self.selected[$0] })
  }

  private func container(_ id: String, _ fields: String, _ children: [String], selected: String? = nil) {
    children.forEach(introduce)
    alive.insert(id)
    add("controller", "'id':'\(id)',\(fields)")
    add(.children(controller: id, children: children, selected: selected))
  }

  private func introduce(_ id: String) { if !alive.contains(id) { screen(id) } }

  private func deallocate(_ id: String) {
    add(.lifecycle(controller: id, callback: .deinit, animated: nil))
    alive.remove(id)
    stacks.removeValue(forKey: id)?.forEach(deallocate)
  }

  private func comma(_ fields: String) -> String { fields.isEmpty ? "" : "," + fields }
}
