import NavTapeEvents
import NavTapeState

/// A swipe that was cancelled, until the next transition.
typealias CancelledSwipe = Boxed<CancelledSwipeFields>

struct CancelledSwipeFields: Equatable, Sendable, Packable {
  var name: TransitionName = .blank
  var before: SavedBars = .blank
  var endSeq: Int = 0
  var writes: [BarWrite] = []
  /// Properties that have been written or seen since, so that the swipe is no longer blamed for them.
  var closed: [SavedBarsFields.Value] = []

  static var blank: CancelledSwipeFields { CancelledSwipeFields() }

  mutating func transfer(_ archive: inout Archive) {
    archive.transfer(&name, &before, &endSeq)
    archive.transfer(&writes, &closed)
  }
}

extension CancelledSwipe {
  func isOpen(_ property: BarProperty, of bar: BarID) -> Bool {
    !self.closed.contains { $0.property == property && $0.bar == bar }
  }

  mutating func close(_ property: BarProperty, of bar: BarID, at seq: Int) {
    guard seq > self.endSeq && isOpen(property, of: bar) else { return }
    self.closed.append(SavedBarsFields.Value(bar: bar, property: property))
  }
}
