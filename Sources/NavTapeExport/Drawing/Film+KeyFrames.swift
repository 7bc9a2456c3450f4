import NavTapeDiagnosis
import NavTapeEvents

extension Film {
  private static let mostKeyFrames: Int = 6

  /// The few frames that show the first finding, or else the first transition that moves.
  var keyFrames: [Frame] {
    let drawn = frames.indices.filter { !frames[$0].layers.isEmpty }
    guard let first = drawn.first, let last = drawn.last else { return [] }
    let picked =
      findings.first.map(keyFrameIndices) ?? frames.first { $0.move != nil }.map { framesAround($0.move?.seq) } ?? [
        last
      ]
    let places = Set(picked.map { max($0, first) }).sorted()
    let distinct = places.enumerated().filter { position, place in
      position == 0 || frames[places[position - 1]].layers != frames[place].layers
    }
    return distinct.map { frames[$0.element] }.suffix(Self.mostKeyFrames)
  }

  /// The frame to show to someone who looks only once.
  var worstFrame: Frame? {
    let highlighted = keyFrames.filter { $0.highlight != nil }
    return highlighted.last { $0.highlight == highlighted.first?.highlight } ?? keyFrames.last
  }

  /// For the key frames of another film of the same bug: those of this one that have come as far.
  func counterparts(of others: [Frame]) -> [Frame] {
    let own: [Frame] = keyFrames
    guard let first = own.first, let last = own.last else { return [] }
    let seq: Int? = own.last { $0.move != nil }?.move?.seq
    let moving: [Frame] = frames.filter { seq != nil && $0.move?.seq == seq }
    return others.enumerated().map { index, other in
      guard let goal = other.move?.fraction else { return index == 0 ? first : last }
      func distance(_ frame: Frame) -> Double { abs((frame.move?.fraction ?? 0) - goal) }
      return moving.reversed().min { distance($0) < distance($1) } ?? last
    }
  }

  private func keyFrameIndices(of finding: Finding) -> [Int] {
    if finding.isAboutMotion {
      return framesAround(frames.last { $0.move.map { finding.cites($0.seq) } == true }?.move?.seq)
    }
    let shown = frames.firstIndex { $0.highlight != nil } ?? frames.count - 1
    let end = frames[shown...].prefix { $0.highlight != nil }.indices.last ?? shown
    let opening = frames.lastIndex { events[$0.event].seq < finding.firstSeq && $0.move == nil } ?? 0
    let move = frames[min(opening, end)...end].last { $0.move != nil }?.move?.seq
    return [opening] + framesAround(move, through: [0.35, 0.7]).filter { $0 <= end }.prefix(3) + [end]
  }

  /// A glitch can last one display frame, which even steps would miss. `even` are such steps.
  private func worstLoggedFrames(among inside: [Int], or even: [Int]) -> [Int] {
    let bad: [Int] = inside.filter { frames[$0].highlight != nil && frames[$0].isFromLoggedFrame }
    guard let first = bad.first, let last = bad.last else { return even }
    let worst: Int = (even + bad).first { frames[$0].highlight?.isAbsence == true } ?? first
    var picked: Set<Int> = [worst]
    for index in even.filter(bad.contains) + [last, bad[bad.count / 2], first] + even where picked.count < even.count {
      if picked.allSatisfy({ frames[$0].layers != frames[index].layers }) { picked.insert(index) }
    }
    return picked.sorted()
  }

  /// Just before a transition, on its way, and just after it.
  private func framesAround(_ seq: Int?, through shares: [Double] = [0.2, 0.4, 0.6, 0.8]) -> [Int] {
    let inside = frames.indices.filter { seq != nil && frames[$0].move?.seq == seq }
    guard let first = inside.first, let last = inside.last else { return [] }
    // By the way travelled, since a cancelled swipe goes out and comes back.
    var travelled = [0.0]
    for (one, next) in zip(inside, inside.dropFirst()) {
      travelled.append(
        (travelled.last ?? 0) + abs((frames[next].move?.fraction ?? 0) - (frames[one].move?.fraction ?? 0)))
    }
    var middle = shares.map { share in inside[travelled.firstIndex { $0 >= share * (travelled.last ?? 0) - 0.01 } ?? 0]
    }
    if !middle.contains(where: { frames[$0].highlight != nil }),
      let bad = inside.last(where: { frames[$0].highlight != nil })
    {
      middle[middle.count - 1] = bad
    }
    if inside.contains(where: { frames[$0].isFromLoggedFrame }) {
      middle = worstLoggedFrames(among: inside, or: middle)
    }
    return [max(first - 1, 0)] + middle + [min(last + 1, frames.count - 1)]
  }
}

extension Film.Frame {
  /// "swipe back 40%", "on HomeScreen".
  var moment: String {
    move.map { "\($0.noun) \(Int($0.fraction * 100 + 0.5))%" } ?? front.map { "on \($0)" } ?? "launch"
  }

  var look: String { highlight?.label ?? barText }
}
