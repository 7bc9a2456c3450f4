import NavTapeEvents

package struct BarID: Equatable, Sendable, Packable {
  package var kind: BarKind
  /// The navigation or tab bar controller.
  package var owner: String

  package static var blank: BarID { BarID(.navigation, of: "") }

  package init(_ kind: BarKind, of owner: String) {
    self.kind = kind
    self.owner = owner
  }

  package mutating func transfer(_ archive: inout Archive) { archive.transfer(&kind, &owner) }
}

/// A property of a bar that some event has touched. The others keep their defaults and take no room.
package struct BarEntry: Equatable, Sendable, Packable {
  package var kind: BarKind = .navigation
  package var property: BarProperty = .hidden
  package var reading: Reading = .unknown
  /// `reading` comes from an observation, which may itself be a guess.
  package var isSighting: Bool = false
  /// It was seen while a transition ran, so it may be one frame of an animation.
  var isSeenInMotion: Bool = false
  /// The value before any event touched it, as far as that can be told.
  package var initial: PropertyValue?
  /// The last write that changed it.
  package var write: Write?
  /// The screens that have asked for the present value, the last few of them.
  package var wantedBy: [String] = []
  /// The `seq` at which UIKit took back a cancelled swipe's change, if nothing has changed it since.
  package var rolledBackAt: Int?
  /// Who last asked for a value, whether or not that changed it.
  var lastRequest: Boxed<Write.Shared>?
  /// Where `write` was made at rest, who last asked for the value that it replaced.
  var overturnedRequest: Boxed<Write.Shared>?

  package static var blank: BarEntry { BarEntry() }

  /// `write`, if the value is still the one that it asked for.
  package var standingWrite: Write? { write?.value == reading.value ? write : nil }

  /// The request that `write` overturned, if that was made at rest.
  package var overturned: Write? {
    guard let shared = overturnedRequest, let value = write?.before else { return nil }
    return Write(shared: shared, value: value)
  }

  /// The value, unless only a frame of a transition showed it.
  package var restingValue: PropertyValue? {
    isSighting && isSeenInMotion && standingWrite == nil ? nil : reading.value
  }

  mutating func note(request: Write, for screen: String?) {
    if request.before != request.value {
      // An observation may have come between the two, and shown that the earlier request no longer held.
      let held = request.transitionID == nil && (write == nil || write?.value == request.before)
      overturnedRequest = held ? lastRequest : nil
      write = request
      wantedBy = []
      rolledBackAt = nil
    }
    if let screen { note(wishOf: screen) }
    // A library that repeats a screen's request as it appears must not hide that the screen asked.
    if request.by != nil || request.before != request.value || request.transitionID == nil {
      lastRequest = request.shared
    }
    reading = Reading(request.value, request.isInferred ? .inferred : .derived, seq: request.seq)
    isSighting = false
  }

  mutating func note(wishOf screen: String) {
    if !wantedBy.contains(screen) { wantedBy = wantedBy.isEmpty ? [screen] : wantedBy.suffix(3) + [screen] }
  }

  mutating func rename(_ name: ControllerName, since: Int) { write?.rename(name, since: since) }

  package mutating func transfer(_ archive: inout Archive) {
    archive.transfer(&kind, &property, &reading, &isSighting)
    archive.transfer(&initial, &write, &wantedBy, &rolledBackAt)
    archive.transfer(&isSeenInMotion, &lastRequest, &overturnedRequest)
  }
}

extension [BarEntry] {
  func index(of property: BarProperty, _ kind: BarKind) -> Int? {
    indices.first { self[$0].property == property && self[$0].kind == kind }
  }
}

extension BarKind {
  /// "navigation bar".
  package var noun: String { self == .toolbar ? "toolbar" : "\(rawValue) bar" }

  /// As `why` spells it: "navigationBar".
  package var propertyPrefix: String { self == .toolbar ? "toolbar" : "\(rawValue)Bar" }

  func defaultReading(of property: BarProperty, startsUnknown: Bool) -> Reading {
    startsUnknown ? .unknown : Reading(property.defaultValue(in: self), .derived)
  }
}
