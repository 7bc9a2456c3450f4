/// A field of an event in which only the fields given change.
@usableFromInline
package enum Update<Value: Equatable & Sendable>: Equatable, Sendable {
  case keep
  /// `null` in JSON.
  case clear
  case set(Value)

  @inlinable package var value: Value? { if case .set(let value) = self { value } else { nil } }
  @inlinable package var isGiven: Bool { if case .keep = self { false } else { true } }

  @inlinable package func apply(to field: inout Value?) {
    if isGiven { field = value }
  }

  @inlinable package func apply(to field: inout Value, default initial: Value) {
    if isGiven { field = value ?? initial }
  }

  /// Sets `value`, or keeps the field when it is nil.
  package static func given(_ value: Value?) -> Update { value.map(Update.set) ?? .keep }
}

package struct EnvironmentChange: Equatable, Sendable {
  package var scene: String?
  package var role: Update<SceneRole> = .keep
  package var screen: Update<Size> = .keep
  package var orientation: Update<Orientation> = .keep
  package var appearance: Update<Appearance> = .keep
  /// Top, left, bottom, right.
  package var safeArea: Update<[Double]> = .keep
  package var active: Update<Bool> = .keep

  package init(scene: String? = nil) { self.scene = scene }
}

package struct WindowChange: Equatable, Sendable {
  package var id: String
  package var className: Update<String> = .keep
  package var root: Update<String> = .keep
  package var frame: Update<Rect> = .keep
  package var level: Update<Double> = .keep
  package var hidden: Update<Bool> = .keep
  package var key: Update<Bool> = .keep
  package var scene: Update<String> = .keep
  package var system: Update<Bool> = .keep
  /// Who set `root`.
  package var writer: Writer = Writer()

  package init(id: String, root: String? = nil, key: Bool? = nil) {
    self.id = id
    self.root = .given(root)
    self.key = .given(key)
  }
}

package struct ControllerChange: Equatable, Sendable {
  /// As `childForStyle` or `childForHidden`: a container's top or selected child.
  package static let topChild: String = "top"

  package var id: String
  package var className: Update<String> = .keep
  package var kind: Update<ControllerKind> = .keep
  /// Those that it gives. `.notSet` clears one.
  package var traits: TraitValues = TraitValues()
  package var writer: Writer = Writer()

  package init(id: String, className: String? = nil, kind: ControllerKind? = nil) {
    self.id = id
    self.className = .given(className)
    self.kind = .given(kind)
  }
}

package struct PopGestureChange: Equatable, Sendable {
  package var navigation: String
  package var enabled: Update<Bool> = .keep
  /// The recognizer that pops from anywhere in the content, from iOS 26.
  package var contentEnabled: Update<Bool> = .keep
  package var delegate: Update<GestureDelegate> = .keep
  package var winsOverScrolling: Update<Bool> = .keep

  package init(navigation: String) { self.navigation = navigation }
}
