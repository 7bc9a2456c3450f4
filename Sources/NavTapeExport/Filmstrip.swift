import NavTapeEvents
import NavTapeText

/// The bad transition as a row of frames, over the same frames with the fix.
struct Filmstrip {
  private static let margin: Int = 32
  private static let pitch: Int = Sprite.width + 26
  private static let rowHeight: Int = Sprite.height + 108

  private let films: ExportFilms
  private var sprites: Pool<Sprite> = Pool()
  private var body: [String] = []
  private var y: Int = 20
  private let width: Int

  init(_ films: ExportFilms) {
    self.films = films
    let pairs = films.pairs
    width = 2 * Self.margin + max(pairs.count, 3) * Self.pitch - (Self.pitch - Sprite.width)
    write(films.title, "title", size: 24)
    write(films.environment, "note", size: 15)
    y += 10
    let origin = films.bug == nil ? "As logged (\(films.provenance))" : "The bug (simulated from the log)"
    addRow(pairs.map(\.frame), origin, style: films.recorded.findings.isEmpty ? "title" : "bad")
    if pairs.isEmpty { write("The log shows no screen to draw.", "note", size: 15) }
    if let fix = films.reproduction?.fix, films.fixed != nil {
      addRow(pairs.compactMap(\.fixed), "\(films.fixLabel) (simulated)", style: fix.isVerified ? "good" : "bad")
      write(fix.description, "plain", size: 16)
    }
    write("Drawn by navtape from the calls in the log. These are not screenshots.", "note", size: 13)
  }

  var svg: String {
    """
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 \(width) \(y + 22)" role="img" \
    font-family="-apple-system, Inter, 'Helvetica Neue', Arial, sans-serif">
    <title>\(films.title.xml)</title>
    <style>
    svg { --page: #FFFFFF; --ink: #15181E; --soft: #5A6272; --bad: #D0122A; --good: #137A43; --bezel: #15181E }
    @media (prefers-color-scheme: dark) {
      svg { --page: #12151B; --ink: #ECEEF2; --soft: #9AA3B4; --bad: #FF6B79; --good: #55D48F; --bezel: #4A5160 }
    }
    .title, .bad, .good { font-weight: 700 }
    .title, .plain { fill: var(--ink) } .note { fill: var(--soft) }
    .bad { fill: var(--bad) } .good { fill: var(--good) }
    </style>
    \(Sprite.definitions(sprites.values.enumerated()))
    <rect width="100%" height="100%" rx="14" fill="var(--page)"/>
    \(body.joined(separator: "\n"))
    </svg>

    """
  }

  private mutating func write(_ text: String, _ style: String, size: Int) {
    for line in text.printable.wrapped(to: (width - 2 * Self.margin) * 100 / (size * 58)) {
      y += size * 14 / 10
      body.append(#"<text x="\#(Self.margin)" y="\#(y)" class="\#(style)" font-size="\#(size)">\#(line.xml)</text>"#)
    }
  }

  private mutating func addRow(_ frames: [Film.Frame], _ heading: String, style: String) {
    guard !frames.isEmpty else { return }
    y += 6
    write(heading, style, size: 19)
    for (column, frame) in frames.enumerated() {
      let layers = frame.layers.map {
        ##"<use href="#s\##(sprites.index(of: $0.sprite))" x="\##($0.x)" y="\##($0.y)"/>"##
      }
      func caption(_ text: String, _ style: String, line: Int) -> String {
        #"<text x="\#(Sprite.width / 2)" y="\#(Sprite.height + 8 + 20 * line)" class="\#(style)" font-size="14" "#
          + #"text-anchor="middle">\#(text.printable.shortened(to: 25).xml)</text>"#
      }
      body.append(
        #"<g class="frame" transform="translate(\#(Self.margin + column * Self.pitch) \#(y + 20))">"#
          + ##"<g clip-path="url(#glass)">\##(layers.joined())</g><use href="#bezel"/>"##
          + caption(frame.moment, "plain", line: 1)
          + caption(frame.look, frame.highlight == nil ? "note" : "bad", line: 2)
          + "</g>")
    }
    y += Self.rowHeight - 32
  }
}
