#if NAVTAPE_HOOKS
  import NavTapeEvents
  import UIKit

  enum SampleDepth: Comparable {
    /// Controllers, windows and the environment.
    case tree
    /// Also the bars, if no transition is moving them.
    case everything
    /// Nothing has changed for a while, so whatever differs from the log will not be explained by a transition.
    case settled
  }

  extension Session {
    func turnEnded() {
      // An exception, or a run loop run inside a callback, must not leave that callback to be blamed.
      scopes = []
      let wasWokenByAlarm = schedule.wasWokenByAlarm
      schedule.wasWokenByAlarm = false
      // UIKit reads the preferences after the request, so a change made later in the same turn counts.
      if let update = buffer.lastStatusBarUpdate { inserting(at: update) { reportPreferences() } }
      reportSwipes()
      closeFinishedTransitions()
      reportProgress()
      updateDisplayLink()

      let time = now
      if let due = schedule.settlesAt, due <= time {
        schedule.settlesAt = nil
        sample(.settled)
      } else if !transitions.isEmpty || time < schedule.barsReadyAt {
        // The screens are in motion, and are looked at when it is over.
        schedule.nextSample = transitions.isEmpty ? schedule.barsReadyAt : nil
      } else if schedule.needsSample || time >= schedule.nextSample ?? schedule.lastSample + Schedule.polling {
        sample(.everything)
      } else if !wasWokenByAlarm && schedule.nextSample == nil {
        schedule.nextSample = schedule.lastSample + Schedule.polling
      }
      handOver()

      let alarm = ([schedule.settlesAt, schedule.nextSample] + transitions.map(\.overdueAt)).compactMap { $0 }.min()
      guard alarm != schedule.alarm else { return }
      schedule.alarm = alarm
      watch?.wake(after: alarm.map { ($0 - time).seconds + 0.001 })
    }

    /// Logs what differs from what the log holds. Preferences come first, since a window or environment event makes
    /// the status bar be worked out again.
    func sample(_ depth: SampleDepth) {
      let leave = open(.setter)
      defer { leave() }
      let isAtRest = transitions.isEmpty && schedule.barsReadyAt <= now
      findWindows()
      for window in windows {
        if let root = register(window.window?.rootViewController) {
          reportTree(under: root, depth: isAtRest ? depth : .tree)
        }
      }
      reportEnvironments()
      reportWindows()
      guard depth > .tree else { return }

      if isAtRest { reportBars() }
      if isAtRest && schedule.settlesAt == nil { reportStatusBars(evenIfUnchanged: depth == .settled) }
      (schedule.needsSample, schedule.lastSample) = (false, now)
      schedule.nextSample = schedule.barsReadyAt > now ? schedule.barsReadyAt : nil
    }

    /// The records under every window, from the outside in.
    var screensInWindows: [ControllerRecord] {
      var found = windows.compactMap(\.root)
      var index = 0
      while index < found.count && index < Self.mostScreens {
        let screen = found[index]
        found += screen.children.filter { $0.phase != .disappeared || $0.isOnScreen }
        if let presented = screen.presented { found.append(presented) }
        index += 1
      }
      return found
    }

    /// A bound on every walk, whatever an app's overridden getters say of its tree.
    static let mostScreens: Int = 4096
  }
#endif
