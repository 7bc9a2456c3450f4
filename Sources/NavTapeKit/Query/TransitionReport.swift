import NavTapeEvents
import NavTapeState
import NavTapeStore

/// One push, pop, presentation, dismissal or change of tab.
package struct TransitionReport {
  package let recording: Recording
  private let row: TransitionRow

  init(_ row: TransitionRow, in recording: Recording) { (self.row, self.recording) = (row, recording) }

  package var kind: String { row.kind }
  package var from: ControllerName? {
    row.fromID.map { ControllerName(id: $0, className: row.fromClass, name: row.fromName) }
  }
  package var to: ControllerName? { row.toID.map { ControllerName(id: $0, className: row.toClass, name: row.toName) } }
  package var began: Time { row.began }
  package var ended: Time? { row.ended }
  package var isAnimated: Bool { row.animated }
  package var isInteractive: Bool { row.interactive }
  package var isCancelled: Bool { row.cancelled }
  package var isInferred: Bool { row.inferred }

  package var json: JSONValue {
    .of([
      "id": row.id, "recording": recording.id, "seq": row.seq, "kind": kind, "from": from, "to": to, "start": began,
      "end": ended, "animated": isAnimated, "interactive": isInteractive, "cancelled": isCancelled,
      "basis": (isInferred ? Basis.inferred : .observed).rawValue,
    ])
  }
}
