import NavTapeEvents

/// One part of a drawn phone. Its colours are the app's, so they do not follow the reader's light or dark mode.
enum Sprite: Hashable {
  struct Bar: Hashable {
    var title: String
    var hasBackButton: Bool = false
    /// Nil when the log does not show whether the bar is there.
    var background: String?
    var titleColor: String = Sprite.ink
    var tint: String = "#0A6CFF"
    var backdrop: String?
  }

  case page(name: String, color: Int)
  case navigationBar(Bar)
  case standInBar
  case tabBar(count: Int, selected: Int, background: String)
  case toolbar(background: String)
  case statusBar(color: String)
  case dimming
  case window(name: String)
  case finger
  case highlight(Highlight)

  static let width: Int = 180
  static let height: Int = 360
  static let barHeight: Int = 62
  static let bottomBarHeight: Int = 44
  static let ink: String = "#15181E"
  /// Mid tones, on which a white bar and both colours of the status bar's text stand out. Red is kept for highlights.
  private static let pageColors: [String] = ["#6FA8F0", "#F0B552", "#6CC79B", "#B197EC", "#5FC3D1", "#B5C25A"]

  /// The definitions that every drawing needs, then those of `sprites`, which are called `s0`, `s1` and so on.
  static func definitions(_ sprites: some Sequence<(offset: Int, element: Sprite)>) -> String {
    """
    <defs><clipPath id="glass"><rect width="\(width)" height="\(height)" rx="24"/></clipPath>
    <pattern id="hatch" width="9" height="9" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">\
    <rect width="3.5" height="9" fill="#E5172F" opacity=".4"/></pattern>
    <g id="bezel"><rect x="-3" y="-3" width="\(width + 6)" height="\(height + 6)" rx="27" fill="none" \
    stroke="var(--bezel)" stroke-width="6"/><rect x="66" y="7" width="48" height="13" rx="6.5" fill="#0B0C0F"/></g>
    \(sprites.map { "<g id=\"s\($0.offset)\">\($0.element.svg)</g>" }.joined(separator: "\n"))</defs>
    """
  }

  private var svg: String {
    switch self {
    case .page(let name, let color):
      let lines = [(226, 124), (246, 96), (266, 110)].map { box(28, $0, $1, 9, "#FFFFFF", #"rx="4.5" opacity=".45""#) }
      return box(-3, 0, 3, Self.height, "#000000", #"opacity=".18""#)
        + box(0, 0, Self.width, Self.height, Self.pageColors[color % Self.pageColors.count])
        + label(name.shortened(to: 26), y: 196, size: name.span > 17 ? 10 : 15, Self.ink) + lines.joined()
    case .navigationBar(let bar): return svg(of: bar)
    case .standInBar:
      return box(0, 0, Self.width, Self.barHeight + 16, "#DDE1E8") + label("copy of the bar", y: 74, size: 9, "#4A5160")
    case .tabBar(let count, let selected, let background):
      let tabs = min(max(count, 1), 5)
      let icons = (0..<tabs).map {
        box(Self.width * (2 * $0 + 1) / (2 * tabs) - 8, 10, 16, 16, $0 == selected ? "#0A6CFF" : "#A5ABB8", #"rx="5""#)
      }
      return box(0, 0, Self.width, Self.bottomBarHeight, background) + icons.joined()
    case .toolbar(let background):
      return box(0, 0, Self.width, Self.bottomBarHeight, background) + label("toolbar", y: 22, size: 10, "#0A6CFF")
    case .statusBar(let color):
      return label("9:41", x: 36, y: 18, size: 11, color) + box(126, 13, 3, 5, color) + box(131, 10, 3, 8, color)
        + box(141, 10, 18, 8, color, #"rx="2.5""#)
    case .dimming: return box(0, 0, Self.width, Self.height, "#000000", #"opacity=".55""#)
    case .window(let name):
      return box(5, 5, Self.width - 10, Self.height - 10, "none", ##"rx="20" stroke="#15181E" stroke-dasharray="5 4""##)
        + box(20, 290, 140, 22, Self.ink, #"rx="11""#) + label(name.shortened(to: 22), y: 305, size: 10, "#FFFFFF")
    case .finger:
      return
        ##"<circle r="14" fill="#FFFFFF" fill-opacity=".7" stroke="#15181E" stroke-opacity=".6" stroke-width="2"/>"##
    case .highlight(let highlight): return svg(of: highlight)
    }
  }

  private func svg(of bar: Bar) -> String {
    guard let background = bar.background else {
      return box(0, Self.barHeight, Self.width, 1, Self.ink, #"opacity=".4""#)
        + label("bar unknown", y: 48, size: 10, Self.ink)
    }
    let back =
      #"<path d="M20 37l-7 7 7 7" fill="none" stroke="\#(bar.tint)" stroke-width="2.5" stroke-linecap="round"/>"#
    return box(0, 0, Self.width, Self.barHeight, background)
      + (background == "none" ? "" : box(0, Self.barHeight, Self.width, 2, "#000000", #"opacity=".2""#))
      + (bar.backdrop.map { box(0, 0, Self.width, 26, $0) } ?? "") + (bar.hasBackButton ? back : "")
      + label(bar.title.shortened(to: 18), y: 48, size: 12, bar.titleColor)
  }

  private func svg(of highlight: Highlight) -> String {
    let (y, height, labelY): (Int, Int, Int) =
      switch highlight.region {
      case .navigationBar: (2, Self.barHeight, Self.barHeight + 22)
      case .statusBar: (2, 25, Self.barHeight + 10)
      case .bottomBar: (Self.height - Self.bottomBarHeight, Self.bottomBarHeight - 2, Self.height - 76)
      case .screen: (2, Self.height - 4, 110)
      }
    let width = highlight.label.span * 7 + 22
    return box(
      2, y, Self.width - 4, height, highlight.isAbsence ? "url(#hatch)" : "none",
      ##"rx="4" stroke="#E5172F" stroke-width="4""##)
      + box((Self.width - width) / 2, labelY, width, 24, "#E5172F", #"rx="12""#)
      + label(highlight.label, y: labelY + 16, size: 12, "#FFFFFF")
  }

  private func box(_ x: Int, _ y: Int, _ width: Int, _ height: Int, _ fill: String, _ more: String = "") -> String {
    #"<rect x="\#(x)" y="\#(y)" width="\#(width)" height="\#(height)" fill="\#(fill.xml)" \#(more)/>"#
  }

  private func label(_ text: String, x: Int = Sprite.width / 2, y: Int, size: Int, _ fill: String) -> String {
    #"<text x="\#(x)" y="\#(y)" font-size="\#(size)" font-weight="600" text-anchor="middle" fill="\#(fill.xml)">"#
      + text.xml + "</text>"
  }
}

/// A sprite at a place.
struct Layer: Hashable {
  var sprite: Sprite
  var x: Int = 0
  var y: Int = 0
}
