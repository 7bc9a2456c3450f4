import NavTapeEvents

/// What a controller is called, which outlives the controller.
package struct ControllerName: Equatable, Sendable, Packable, JSONRepresentable, CustomStringConvertible {
  package var id: String
  package var className: String?
  /// What its developer calls it. In a transition, a stock container has that of the screen that it shows.
  package var name: String?
  /// It hosts a SwiftUI view.
  package var isHosting: Bool

  package static var blank: ControllerName { ControllerName(id: "", className: nil) }

  package init(id: String, className: String?, name: String? = nil, isHosting: Bool = false) {
    self.id = id
    self.className = className
    self.name = name
    self.isHosting = isHosting
  }

  /// Its name, else its class: the same in any recording.
  package var label: String? { name ?? className }
  package var description: String { label ?? id }
  package var json: JSONValue { .of(["id": id, "class": className, "name": name]) }

  package mutating func transfer(_ archive: inout Archive) { archive.transfer(&id, &className, &name, &isHosting) }
}
