import NavTapeEvents

/// One bar in one display frame.
package struct DrawnFrame: Equatable, Sendable, Packable {
  package var seq: Int = 0
  package var t: Time = .zero
  /// Nil for a bar that is in no window.
  package var windowFrame: Rect?
  package var opacity: Double = 0
  /// `opacity` times the share of the bar that is inside its window.
  package var visible: Double = 0

  package static var blank: DrawnFrame { DrawnFrame() }

  package var isMostlyVisible: Bool { visible >= DrawnBar.mostlyVisible }

  package mutating func transfer(_ archive: inout Archive) {
    archive.transfer(&seq, &t, &windowFrame)
    archive.transfer(&opacity, &visible)
  }
}

/// What the frames of one transition showed of one bar. Its size does not depend on their number.
package struct DrawnBar: Equatable, Sendable, Packable {
  /// From this much of it, a bar counts as being there.
  package static let mostlyVisible: Double = 0.5

  package var bar: BarID = .blank
  /// Whether it was there as the transition began; nil if that is unknown, or an earlier change may still have been moving it.
  package var wasVisible: Bool?
  /// The size of its window at the first frame.
  package var windowSize: Size?
  /// Something else could move it too: another transition, or a change of the window's size.
  package var isDisturbed: Bool = false

  package private(set) var first: DrawnFrame = .blank
  package private(set) var last: DrawnFrame = .blank
  /// These and the rest leave out the frames that came after the screens had stopped.
  package private(set) var lowest: DrawnFrame = .blank
  package private(set) var highest: DrawnFrame = .blank
  /// The first frame in which it had gone after being there, and the first in which it had come after being away.
  package private(set) var departure: DrawnFrame?
  package private(set) var arrival: DrawnFrame?
  /// The `seq` of the last frame in which it came or went.
  package private(set) var lastCrossingSeq: Int = 0
  /// The frame that differs most from the one before it, and by how much.
  package private(set) var steepest: DrawnFrame?
  package private(set) var steepestChange: Double = 0

  package static var blank: DrawnBar { DrawnBar(.blank, first: .blank) }

  init(_ bar: BarID, first frame: DrawnFrame) {
    self.bar = bar
    (first, last, lowest, highest) = (frame, frame, frame, frame)
  }

  mutating func add(_ frame: DrawnFrame, isMoving: Bool) {
    defer { last = frame }
    guard isMoving else { return }
    if frame.visible < lowest.visible { lowest = frame }
    if frame.visible > highest.visible { highest = frame }
    let change: Double = abs(frame.visible - last.visible)
    if change > steepestChange { (steepest, steepestChange) = (frame, change) }
    guard frame.isMostlyVisible != last.isMostlyVisible else { return }
    lastCrossingSeq = frame.seq
    if frame.isMostlyVisible { arrival = arrival ?? frame } else { departure = departure ?? frame }
  }

  package mutating func transfer(_ archive: inout Archive) {
    archive.transfer(&bar, &wasVisible, &windowSize, &isDisturbed)
    archive.transfer(&first, &last, &lowest, &highest)
    archive.transfer(&departure, &arrival, &lastCrossingSeq)
    archive.transfer(&steepest, &steepestChange)
  }
}

extension Transition {
  /// Nil when the log holds no frame of the bar, which says nothing about how it was drawn.
  package func drawing(of bar: BarID) -> DrawnBar? { self.drawnBars.first { $0.bar == bar } }

  /// The writes in it that can take the bar off the screen or bring it back, in order.
  package func placingWrites(to bar: BarID) -> [BarWrite] {
    (self.writes + self.otherPlacingWrites).filter { $0.bar == bar }.sorted { $0.write.seq < $1.write.seq }
  }
}

extension BarProperty {
  /// Those that decide how much of a bar is on screen.
  package static let placing: [BarProperty] = [.hidden, .viewHidden, .alpha, .frame]

  var isPlacing: Bool { self == .hidden || self == .viewHidden || self == .alpha || self == .frame }
}

extension Rect {
  /// Nil for a value that is no rectangle.
  package init?(_ value: PropertyValue?) {
    guard case .list(let list)? = value else { return nil }
    let numbers: [Double] = list.compactMap(\.number)
    guard numbers.count == 4 else { return nil }
    self.init(x: numbers[0], y: numbers[1], width: numbers[2], height: numbers[3])
  }

  /// How much of it lies inside a window. Of a window whose size is unknown, only the top and left edges count.
  package func share(inside window: Size?) -> Double {
    func share(from start: Double, length: Double, limit: Double?) -> Double {
      guard length > 0 else { return 0 }
      let inside: Double = min(start + length, limit ?? .infinity) - max(start, 0)
      // Rounded, so that a bar that is wholly inside gives exactly 1.
      return (min(max(inside / length, 0), 1) * 10_000).rounded() / 10_000
    }
    return share(from: x, length: size.width, limit: window?.width)
      * share(from: y, length: size.height, limit: window?.height)
  }
}
