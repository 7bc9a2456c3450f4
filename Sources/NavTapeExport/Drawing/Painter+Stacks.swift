import NavTapeEvents
import NavTapeState
import NavTapeText

// A log holds the calls, not the pixels. The motion drawn here is the one that screen recordings of these calls show.
extension Painter {
  mutating func drawStack(_ stack: Controller, x: Int, y: Int) {
    let bar = BarID(.navigation, of: stack.id)
    if let move = state.transitions.last(where: { $0.kind.changesStack && $0.container == stack.id }),
      let from = move.from, let to = move.to
    {
      drawMove(move, from: from, to: to, under: bar, x: x, y: y)
    } else if let top = stack.top {
      draw(top, x: x, y: y)
      drawBarBehindModal(bar, for: top, x: x, y: y)
    }
    let toolbar = BarID(.toolbar, of: stack.id)
    if state.isShown(toolbar) {
      add(.toolbar(background: paint(of: toolbar)), x: x, y: y + Sprite.height - Sprite.bottomBarHeight)
    }
  }

  private mutating func drawMove(_ move: Transition, from: String, to: String, under bar: BarID, x: Int, y: Int) {
    let progress = fraction(of: move)
    let isPop = move.kind == .pop
    let (lower, upper) = isPop ? (to, from) : (from, to)
    let uncovered = isPop ? progress : 1 - progress
    let (lowerX, upperX) = (x - Int((1 - uncovered) * 54), x + Int(uncovered * Double(Sprite.width)))
    let flips = flips(of: bar, in: move)
    let endsShown = flips.last.map { $0.value == .flag(false) } ?? false
    let ridesWithPages = flips.count == 1 && flips[0].animated
    draw(lower, x: lowerX, y: y)
    if ridesWithPages && endsShown == isPop { drawBar(bar, for: lower, x: lowerX, y: y) }
    draw(upper, x: upperX, y: y)
    if ridesWithPages {
      if endsShown != isPop { drawBar(bar, for: upper, x: upperX, y: y) }
      barText = "bar moves with its screen"
    } else if flips.count > 1 && flips.contains(where: \.animated) {
      drawFlicker(bar, in: move, for: to, endsShown: endsShown, x: x, y: y)
    } else {
      drawBarAtRest(bar, for: progress < 0.5 ? from : to, x: x, y: y)
      if flips.count % 2 == 1 && progress < 0.9 {
        glitches[move.seq] = Highlight(barThat: endsShown ? "bar snaps in" : "bar snaps away", isAbsence: !endsShown)
      }
    }
  }

  /// The first change takes the first half of the way, and the second then has to catch up.
  private mutating func drawFlicker(
    _ bar: BarID, in move: Transition, for screen: String, endsShown: Bool, x: Int, y: Int
  ) {
    let late = max(0, fraction(of: move) * 2 - 1)
    let offset = Int((endsShown ? 1 - late : late) * Double(Sprite.width)) * (endsShown == (move.kind == .pop) ? -1 : 1)
    if abs(offset) < Sprite.width { drawBar(bar, for: screen, x: x + offset, y: y) }
    let label = !endsShown ? "bar flashes" : late == 0 ? "bar missing" : "bar comes late"
    barText = late < 0.95 ? label : endsShown ? "bar shown" : "bar hidden"
    if late < 0.95 { glitches[move.seq] = Highlight(barThat: label, isAbsence: endsShown && late == 0) }
  }

  /// Outside a push or pop, an animated change slides the bar up or down, faster than a modal moves.
  private mutating func drawBarBehindModal(_ bar: BarID, for screen: String, x: Int, y: Int) {
    guard let move = state.transitions.last(where: { $0.kind.isModal && !flips(of: bar, in: $0).isEmpty }),
      let flip = flips(of: bar, in: move).last
    else { return drawBarAtRest(bar, for: screen, x: x, y: y) }
    let progress = fraction(of: move)
    let done = !flip.animated ? 1 : move.kind == .present ? min(1, progress * 3) : max(0, progress * 2 - 1)
    let isShowing = flip.value == .flag(false)
    let raised = Int((isShowing ? 1 - done : done) * Double(Sprite.barHeight + 2))
    if raised < Sprite.barHeight { drawBar(bar, for: screen, x: x, y: y - raised) }
    let isMissing = !isShowing && move.kind == .present
    barText = isMissing ? "bar vanishes" : "bar flashes"
    if progress > 0.02 && progress < 0.9 { glitches[move.seq] = Highlight(barThat: barText, isAbsence: isMissing) }
  }

  private mutating func drawBarAtRest(_ bar: BarID, for screen: String, x: Int, y: Int) {
    let hidden = state.reading(.hidden, of: bar).flag
    let isHidden = hidden == true || state.reading(.viewHidden, of: bar).flag == true
    barText = isHidden ? "bar hidden" : hidden == nil ? "bar unknown" : "bar shown"
    guard !isHidden else { return }
    if hidden == nil {
      add(.navigationBar(Sprite.Bar(title: "")), x: x, y: y)
    } else {
      drawBar(bar, for: screen, x: x, y: y)
    }
  }

  private mutating func drawBar(_ bar: BarID, for screen: String, x: Int, y: Int) {
    guard state.reading(.viewHidden, of: bar).flag != true else { return }
    func color(_ property: BarProperty) -> String? {
      state.reading(property, of: bar).value.flatMap { $0.isColor ? $0.text : nil }
    }
    let item = state.reading(.item, of: bar)
    let isItemCurrent = state.isAtRest && (item.seq ?? 0) > state.defaultScene.movedSeq
    let owner = (isItemCurrent ? item.value?.text : nil) ?? screen
    let name = String(state.tree.name(owner).description.split(separator: ".").last ?? "")
    var sprite = Sprite.Bar(title: (state.tree[owner]?.title ?? name).printable, background: paint(of: bar))
    sprite.hasBackButton = state.tree[bar.owner]?.children.first != owner
    let isBlack = state.reading(.style, of: bar).value == .text("black")
    sprite.titleColor = color(.titleColor) ?? (isBlack ? "#FFFFFF" : Sprite.ink)
    // White on the default background would look like no text at all.
    let hasWhiteText =
      sprite.titleColor.hasPrefix("#FFFFFF") || (hasLightStatusBar && !state.defaultScene.statusBar.isUnderCard)
    if hasWhiteText && sprite.background == "#FFFFFF" { sprite.background = "#A9B0BE" }
    sprite.tint = color(.tint) ?? sprite.tint
    sprite.backdrop = color(.statusBarBackdrop)
    add(.navigationBar(sprite), x: x, y: y)
  }

  /// The changes of `hidden` that shape the motion now. A cancel replays the first ones backwards, unless it flickers.
  private func flips(of bar: BarID, in move: Transition) -> [Write] {
    let all = move.writes.filter {
      $0.bar == bar && $0.property == .hidden && $0.isDuringMotion && $0.write.isEffective
    }
    let current = all.filter { $0.leg == move.leg }
    return (current.count > 1 ? current : all.filter { $0.leg == 0 }).map(\.write)
  }
}
