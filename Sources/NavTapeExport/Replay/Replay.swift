import NavTapeDiagnosis
import NavTapeEvents
import NavTapeReproduction
import NavTapeState
import NavTapeText

/// One offline page that plays the films. Its script only places what is drawn and worded here.
struct Replay {
  private let films: ExportFilms
  private var pictures: Pool<Picture> = Pool()
  private var devices: Pool<Device> = Pool()
  private var texts: Pool<String> = Pool()
  private var tables: Pool<[[String]]> = Pool()
  private var views: [JSONValue] = []

  init(_ films: ExportFilms) {
    self.films = films
    if let bug = films.bug {
      var tracks = [track(bug, "The bug", tone: "bad")]
      if let fixed = films.fixed {
        tracks.append(
          track(fixed, films.fixLabel, tone: films.reproduction?.fix?.isVerified == true ? "good" : "bad"))
      }
      addView(
        tracks.count > 1 ? "The bug beside its fix" : "The bug", bug, tracks,
        "Simulated from the log, in the fewest steps.")
    }
    let film = films.recorded
    let cut: String = film.isShortened ? " Only the last \(Film.mostEvents) events are shown." : ""
    let frames: String = hasFrames ? " A moving bar is placed by \(films.originOfFrames)." : ""
    addView(
      "As logged", film, [track(film, "As logged", tone: film.findings.isEmpty ? "plain" : "bad")],
      "The log's own events (\(films.provenance)).\(frames)\(cut)")
    // What a device drew is better evidence than the model, so the page opens on that.
    if films.showsLoggedFrames && films.header.source != .simulated { views.reverse() }
  }

  private var hasFrames: Bool { films.recorded.frames.contains(where: \.isFromLoggedFrame) }

  var html: String {
    let data = JSONValue.of([
      "views": views, "texts": texts.values, "tables": tables.values, "lanes": Caption.Lane.allCases.map(\.rawValue),
      "devices": devices.values.map { [$0.width, $0.height] },
    ])
    // No "<" is left, so nothing in the data can close its element or open a comment.
    // By bytes, since "<" can be part of a longer `Character`.
    let json = String(decoding: Array(data.compactText.utf8).replacing("<".utf8, with: "\\u003c".utf8), as: UTF8.self)
    return ReplayFiles.replayHtml.fillingSlots(with: [
      "title": films.title.xml, "environment": films.environment.xml, "stepsAndFix": stepsAndFix,
      "definitions": Picture.definitions(pictures.values, devices: devices.values),
      "disclaimer": films.disclaimer(withFrames: hasFrames).xml,
      "styles": "<style>\n\(ReplayFiles.replayCss)</style>", "script": "<script>\n\(ReplayFiles.replayJs)</script>",
      "data": #"<script id="data" type="application/json">\#(json)</script>"#,
    ])
  }

  /// The steps and the fix, or why there are none.
  private var stepsAndFix: String {
    guard let reproduction = films.reproduction else { return "" }
    let finding = reproduction.finding
    let steps = reproduction.reason.map { "<p>It does not reproduce in navtape's model. \($0.xml)</p>" }
    let list = "<ol>" + reproduction.steps.map { "<li>\($0.xml)</li>" }.joined() + "</ol>"
    let verdict = reproduction.fix.map { $0.failure.map { "Not verified: \($0)." } ?? "Verified by simulation." }
    return "<section><h2>Steps</h2>\(steps ?? list)</section>"
      + "<section><h2>Fix</h2><p>\((reproduction.fix?.description ?? finding.fix).xml)</p>"
      + "<p class=\"soft\">\((verdict ?? "Not tried.").xml)</p></section>"
  }

  private mutating func addView(_ name: String, _ film: Film, _ tracks: [JSONValue], _ note: String) {
    let opening = film.worstFrame.flatMap { worst in
      film.frames.firstIndex { $0.clock == worst.clock && $0.event == worst.event }
    }
    views.append(.of(["name": name, "note": note, "tracks": tracks, "opening": opening ?? 0]))
  }

  private mutating func track(_ film: Film, _ name: String, tone: String) -> JSONValue {
    var frames: [JSONValue] = []
    var marks: [JSONValue] = []
    var panels = (event: -1, tree: 0, writers: 0, caption: texts.index(of: ""))
    for (place, frame) in film.frames.enumerated() {
      if frame.event != panels.event {
        let (event, state) = (film.events[frame.event], film.state(of: frame))
        panels.event = frame.event
        if place == 0 || event.payload.type != .barDrawn {
          panels.tree = texts.index(of: state.outline.joined(separator: "\n"))
          panels.writers = tables.index(of: state.lastWriters)
        }
        if let caption = Caption(event, state) {
          panels.caption = texts.index(of: caption.text.printable)
          let role =
            film.findings.contains { $0.culprit.seq == event.seq }
            ? 2 : film.findings.contains { $0.cites(event.seq) } ? 1 : 0
          marks.append([place, Caption.Lane.allCases.firstIndex(of: caption.lane) ?? 0, panels.caption, role].json)
        }
      }
      let layers: [[Int]] = frame.layers.map { numbers(of: $0) }
      let fields: [any JSONRepresentable] = [
        (frame.clock * 1e4).rounded() / 1e4, frame.t.description, layers, texts.index(of: frame.moment.printable),
        texts.index(of: frame.look), frame.highlight == nil ? 0 : 1, frame.move?.seq ?? 0, panels.tree, panels.writers,
        devices.index(of: frame.device),
      ]
      frames.append(.array(fields.map(\.json)))
    }
    return .of(["name": name, "tone": tone, "frames": frames, "marks": marks])
  }

  /// The picture and its place; then its opacity and its column's edges, where it needs them.
  private mutating func numbers(of layer: Layer) -> [Int] {
    let placed: [Int] = [pictures.index(of: layer.picture), layer.x, layer.y]
    guard let column = layer.column else { return layer.opacity < 100 ? placed + [layer.opacity] : placed }
    return placed + [layer.opacity, column.lowerBound, column.upperBound]
  }
}

extension State {
  /// For the bars in front: the property, its value, and who made it so.
  fileprivate var lastWriters: [[String]] {
    let scene = defaultScene
    var rows: [[String]] = []
    let stacks: [BarID] = frontStacks.map { BarID(.navigation, of: $0) }
    let nearest: [BarID] = BarKind.allCases.compactMap { nearestBar($0, in: scene) }
    for bar in stacks.count > 1 ? stacks + nearest.filter({ $0.kind != .navigation }) : nearest {
      let kind: BarKind = bar.kind
      let column: String? = stacks.count > 1 && kind == .navigation ? front(beside: bar.owner) : nil
      for property in kind.properties
      where (property == .hidden && kind != .toolbar) || entry(property, of: bar)?.write != nil {
        let reading = reading(property, of: bar)
        let write = entry(property, of: bar)?.standingWrite
        let author = write.map { $0.author + ($0.writer.site.map { " (\($0))" } ?? "") }
        rows.append([
          Property.bar(kind, property).description + (column.map { " (\(tree.name($0)))" } ?? ""),
          reading.value?.description ?? "unknown",
          author ?? (reading.seq == nil && reading.value != nil ? "UIKit's default" : reading.basis.rawValue),
        ])
      }
    }
    for aspect in StatusBarAspect.allCases {
      let reading = statusBar(aspect, in: scene)
      let asked = statusBarOwner(aspect, in: scene).map { "UIKit asked \(tree.name($0))" }
      let author = reading.basis == .observed ? nil : asked ?? statusBarWrite(aspect, in: scene)?.author
      rows.append([
        "statusBar.\(aspect.rawValue)", reading.value?.description ?? "unknown", author ?? reading.basis.rawValue,
      ])
    }
    return rows.map { $0.map(\.printable) }
  }
}
