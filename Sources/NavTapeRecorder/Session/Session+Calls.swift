#if NAVTAPE_HOOKS
  import NavTapeEvents
  import UIKit

  /// A hooked method that is running.
  enum Scope {
    /// `by` is nil for a delegate that is no controller.
    case callback(Callback, receiver: ObjectIdentifier, by: Screen?)
    case navigationCall
    case setter
  }

  extension Session {
    /// An appearance callback. A class, its superclasses and UIKit each pass it on; only the outermost is logged.
    func enter(_ callback: Callback, of controller: UIViewController, animated: Bool?) -> Afterwards? {
      guard !isRunning(callback, on: controller), let screen = meet(controller) else { return nil }
      switch callback {
      case .viewDidLoad:
        closeSettledTransitions()
      case .viewWillAppear, .viewWillDisappear:
        closeSettledTransitions()
        detectTransition(Cue(isAppearing: callback == .viewWillAppear, animated: animated ?? false), at: controller)
        screen.phase = callback == .viewWillAppear ? .appearing : .disappearing
      case .viewDidAppear:
        screen.phase = .appeared
        // UIKit has asked the root about the status bar by now.
        if windows.contains(where: { $0.root === screen }) { sample(.tree) }
      case .viewDidDisappear:
        screen.phase = .disappeared
      default: break
      }
      for transition in transitions { transition.note(callback, of: screen) }
      add(.lifecycle(controller: screen.id, callback: callback, animated: animated))
      return open(.callback(callback, receiver: ObjectIdentifier(controller), by: screen))
    }

    /// `willShow` or `didShow`.
    func enter(_ callback: Callback, of shown: UIViewController, toDelegate delegate: AnyObject, animated: Bool?)
      -> Afterwards?
    {
      guard !isRunning(callback, on: delegate), let screen = meet(shown) else { return nil }
      let author = meet(delegate as? UIViewController)
      add(.lifecycle(controller: screen.id, callback: callback, animated: animated))
      return open(.callback(callback, receiver: ObjectIdentifier(delegate), by: author))
    }

    func navigate(_ call: Call, as method: String, on target: UIViewController) -> Afterwards? {
      if case .navigationCall = scopes.last { return nil }
      guard let container = meet(target) else { return nil }
      let argument = meet(call.object as? UIViewController)
      // Filling a container that has never been shown, as `init(rootViewController:)` does, navigates nowhere.
      guard target.isViewLoaded || NavigationCall.isModal(method) else { return nil }
      if scopes.isEmpty { closeSettledTransitions() }
      let request = NavigationCall(
        method: method, target: container.id, controller: argument?.id, animated: call.animated, writer: currentWriter)
      add(.navigationCall(request), callStack: call.callStack)
      return open(.navigationCall)
    }

    /// Setters call each other; only the outermost is logged.
    func write(_ call: Call, _ payload: (Writer) -> Payload) -> Afterwards? {
      guard beginsWrite() else { return nil }
      add(payload(currentWriter), callStack: call.callStack)
      return open(.setter)
    }

    /// Where `value` gives nil, the value is read from the bar once the setter has run.
    func write(
      _ call: Call, _ property: BarProperty, of bar: Bar, animated: Bool?, value: (Palette) -> PropertyValue?
    ) -> Afterwards? {
      guard beginsWrite(), let owner = meet(bar.owner) else { return nil }
      let callStack = call.callStack
      let writer = currentWriter
      let leave = open(.setter)
      let was = bar.value(of: property, palette).map { [BarSetting(property, $0)] } ?? []
      let log: @MainActor @Sendable (PropertyValue) -> Void = { [self] value in
        owner.seenInBars.forget(property, of: bar.kind)
        let request = BarRequest(
          bar: bar.kind, owner: owner.id, [BarSetting(property, value)], animated: animated, was: was, writer: writer)
        add(.barSet(request), callStack: callStack)
      }
      if let value = value(palette) {
        log(value)
        return leave
      }
      return { [self] in
        log(bar.value(of: property, palette) ?? .notSet)
        leave()
      }
    }

    func open(_ scope: Scope) -> Afterwards {
      let depth = scopes.count
      scopes.append(scope)
      return { [self] in
        if scopes.count > depth { scopes.removeLast(scopes.count - depth) }
      }
    }

    private func beginsWrite() -> Bool {
      if case .setter = scopes.last { return false }
      if scopes.isEmpty { closeSettledTransitions() }
      return true
    }

    private func isRunning(_ callback: Callback, on receiver: AnyObject) -> Bool {
      guard case .callback(callback, ObjectIdentifier(receiver), _) = scopes.last else { return false }
      return true
    }

    /// The callback that the call was made in, if any. Never one that has already returned.
    private var currentWriter: Writer {
      for case .callback(let callback, _, let author) in scopes.reversed() {
        return Writer(by: author?.id, during: callback.rawValue)
      }
      return Writer()
    }
  }
#endif
