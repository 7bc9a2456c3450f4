#if NAVTAPE_HOOKS
  import NavTapeEvents

  /// An event that has no number yet, and whose writer is still a list of addresses.
  struct Entry: Sendable {
    var t: Time
    var payload: Payload
    var inferred: Guess = .nothing
    var callStack: CallStack?
    /// Present in a controller's first event.
    var appClassNames: [String]?

    var isIntroduction: Bool { appClassNames != nil }

    /// It only says who a controller or its delegate is, which can come at any point of a turn.
    var isLabel: Bool {
      guard case .controller(let change) = payload else { return false }
      return isIntroduction || change.traits[.name] != nil || change.traits.entries.map(\.trait) == [.delegate]
    }

    /// Later events make no sense without it.
    var isStructural: Bool {
      switch payload {
      case .recording, .controller, .children, .window, .environment, .popGesture, .transitionBegin, .transitionEnd:
        true
      default: false
      }
    }
  }

  extension BarRequest {
    var isLayout: Bool { settings.first?.property == .frame || settings.first?.property == .alpha }

    var movesStatusBar: Bool {
      guard case .navigation = bar, let setting = settings.first else { return false }
      switch setting.property {
      case .hidden, .style: return was.first?.value != setting.value
      default: return false
      }
    }
  }
#endif
