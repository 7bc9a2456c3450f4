import NavTapeEvents
import NavTapeState

/// The outline of a drawn phone or iPad, upright or on its side.
struct Device: Hashable {
  static let phone: Device = Device(width: 180, height: 360, isPad: false)
  /// No iPhone is this many points wide.
  private static let narrowestPad: Double = 600
  private static let padLength: Double = 440

  let width: Int
  let height: Int
  let isPad: Bool

  /// The height of the strip for the status bar, which a phone on its side lacks.
  var statusHeight: Int { !isPad && width > height ? 0 : Sprite.statusHeight }
  var area: Area { Area(width: width, height: height) }
  /// What its clip path and its bezel are known by.
  var key: String { "\(width)x\(height)" }

  var definitions: String {
    let radius: Int = isPad ? 12 : 24
    let island: String =
      width < height && !isPad ? ##"<rect x="66" y="7" width="48" height="13" rx="6.5" fill="#0B0C0F"/>"## : ""
    return """
      <clipPath id="glass\(key)"><rect width="\(width)" height="\(height)" rx="\(radius)"/></clipPath>
      <g id="bezel\(key)"><rect x="-3" y="-3" width="\(width + 6)" height="\(height + 6)" rx="\(radius + 3)" \
      fill="none" stroke="var(--bezel)" stroke-width="6"/>\(island)</g>
      """
  }
}

extension Device {
  init(_ state: State) {
    let environment: Environment = state.defaultScene.environment
    let size: Size = environment.screen ?? Size(width: 0, height: 0)
    let (short, long) = (min(size.width, size.height), max(size.width, size.height))
    let isPad: Bool = !state.platform.isPhone || short >= Self.narrowestPad
    let proportion: Double = short > 0 ? max(short / long, 0.4) : 0.7
    let across: Int = isPad ? Int(Self.padLength * proportion) : Self.phone.width
    let along: Int = isPad ? Int(Self.padLength) : Self.phone.height
    // A log may tell of a rotation without giving the screen's new size.
    let isWide: Bool = environment.orientation == .landscape || size.width > size.height
    self.init(width: isWide ? along : across, height: isWide ? across : along, isPad: isPad)
  }
}

/// The part of a device that one controller fills.
struct Area {
  var x: Int = 0
  var y: Int = 0
  var width: Int
  var height: Int
  /// What moves past the edges of a column is cut off there.
  var column: Range<Int>?
  var isSheet: Bool = false

  func moved(x: Int = 0, y: Int = 0) -> Area {
    var area: Area = self
    (area.x, area.y) = (self.x + x, self.y + y)
    return area
  }

  /// Cut off at these edges, as well as at those that it has.
  func clipped(to edges: Range<Int>) -> Area {
    var area: Area = self
    area.column = column.map(edges.clamped) ?? edges
    return area
  }
}
