import NavTapeDiagnosis
import NavTapeEvents
import NavTapeState
import NavTapeText

/// An event as the replay and the trace label it.
struct Caption {
  enum Lane: String, CaseIterable {
    case moves = "Moves"
    case callbacks = "Callbacks"
    case bars = "Bars"
    case statusBar = "Status bar"
    case notes = "Notes"
  }

  var lane: Lane
  var text: String
  /// The app made this call.
  var isCall: Bool = false

  /// `state` is that after the event. Nil for one that only sets the stage, or that the drawing shows well enough.
  init?(_ event: Event, _ state: State) {
    func name(_ id: String) -> String { state.tree.name(id).description }
    func call(_ writer: Writer, _ action: String) -> String {
      let author = [writer.by.map(name) ?? writer.module, writer.during].compactMap { $0 }.joined(separator: ".")
      return "\(author.isEmpty ? writer.origin == .system ? "UIKit" : "Unknown code" : author) \(action)"
    }
    func values(_ style: StatusBarStyle?, _ hidden: Bool?) -> String {
      [style?.rawValue, hidden.map { $0 ? "hidden" : "shown" }].compactMap { $0 }.joined(separator: " and ")
    }
    if event.isRestated { return nil }
    switch event.payload {
    case .transitionBegin: (lane, text) = (.moves, "Begins: \(state.transitions.last?.name.description ?? "a move")")
    case .transitionRelease(_, let cancelled):
      (lane, text) = (.moves, "The finger lifts" + (cancelled ? " to cancel" : ""))
    case .transitionGrab: (lane, text) = (.moves, "The finger catches it again")
    case .transitionEnd(_, let cancelled):
      (lane, text) = (.moves, cancelled ? "The move is cancelled" : "The move ends")
    case .swipe(let id, let recognizer, _):
      (lane, text) = (.moves, "The \(recognizer.rawValue) swipe begins on \(name(id))")
    case .navigationCall(let request): (lane, text) = (.moves, call(request.writer, "calls \(request.method)"))
    case .children(let id, let children, _, _):
      (lane, text) = (
        .moves, "\(name(id)) holds " + (children.isEmpty ? "no child" : children.map(name).joined(separator: ", "))
      )
    case .window(let change): (lane, text) = (.moves, "The window \(change.id) changes")
    case .lifecycle(let id, let callback, _): (lane, text) = (.callbacks, "\(name(id)).\(callback.rawValue)")
    case .barSet(let request):
      let actions = request.settings.map { request.bar.action(setting: $0.property, to: $0.value) }
      (lane, text, isCall) = (.bars, call(request.writer, actions.joined(separator: " and ")), true)
    case .barSeen(let seen):
      let values = seen.settings.map { "\($0.property.key) \($0.value)" }
      (lane, text) = (.bars, "The \(seen.bar.noun) is seen: " + values.joined(separator: ", "))
    case .controller(let change) where change.writer != Writer():
      (lane, text, isCall) = (.statusBar, call(change.writer, "changes what \(name(change.id)) answers"), true)
    case .statusBarUpdate(let writer):
      (lane, text, isCall) = (.statusBar, call(writer, "asks for a status bar update"), true)
    case .statusBarSet(let style, let hidden, let writer):
      (lane, text, isCall) = (.statusBar, call(writer, "sets the app's status bar to \(values(style, hidden))"), true)
    case .statusBarSeen(let style, let hidden, _, _):
      (lane, text) = (.statusBar, "The status bar is seen: \(values(style, hidden))")
    case .warning(let message): (lane, text) = (.notes, "UIKit warns: \(message)")
    case .mark(let label, _): (lane, text) = (.notes, label.isEmpty ? "A mark" : "Mark: \(label)")
    case .dropped(let count): (lane, text) = (.notes, "\(counted(count, "event")) lost")
    default: return nil
    }
  }
}

extension State {
  /// The controllers of each window, indented by depth.
  var outline: [String] {
    func lines(_ id: String, depth: Int, prefix: String = "") -> [String] {
      guard let controller = tree[id] else { return [] }
      let indent = String(repeating: "  ", count: depth)
      let mark = id == defaultScene.front ? "  ← front" : ""
      let modal = controller.presented.map { modal in
        lines(modal, depth: depth + 1, prefix: "presents (\(tree[modal]?.presentationStyle?.rawValue ?? "modal")) ")
      }
      return [indent + prefix + controller.name.description.printable + mark]
        + controller.children.flatMap { lines($0, depth: depth + 1) } + (modal ?? [])
    }
    return windows.filter { !$0.isSystem }.flatMap { window in
      [window.label.printable + (window.isHidden ? " (hidden)" : "")] + (window.root.map { lines($0, depth: 1) } ?? [])
    }
  }
}
