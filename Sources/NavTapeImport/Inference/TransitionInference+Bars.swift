import NavTapeEvents

extension TransitionInference {
  private static let ownerAlone: [String] = ["owner"]

  /// Writes a bar call that is part of a group.
  func write(_ call: BarCall, at index: Int, during move: InferredMove?, isAnimated: Bool, flipsCancelOut: Bool) throws
  {
    let caller = caller(at: index)
    let stack = (caller?.nearestContainer(.navigation)) ?? (move?.kind == .push ? move?.container : nil)
    let guess: Bool =
      switch call.animation {
      case .given, .passedOn: isAnimated
      case .unknown: move.map { $0.kind.changesStack && !flipsCancelOut } ?? true
      }
    try write(call, observations[index], by: caller, stack: stack, guess: guess)
  }

  /// `guess` stands for `animated` where the line does not give it.
  func write(
    _ call: BarCall, _ observation: Observation, by caller: InferredScreen?, stack: InferredScreen?, guess: Bool
  ) throws {
    let isNamed = observation.key.name != .unnamed
    if tree.layers.isEmpty { try tree.setRoot(tree.newScreen(observation.key)) }
    guard let front = tree.front else { return }
    // A screen that has been closed may still write; one that has yet to appear has no stack to write to.
    let isClosed = caller == nil && !loaded.contains(where: observation.key.matches)
    let by =
      caller ?? tree.find(observation.key) ?? (isClosed ? tree.pool.departed(observation.key) : nil)
      ?? (isNamed ? nil : front)
    let owner = try stack ?? tree.stack(of: caller.flatMap { $0.root.layer == nil ? nil : $0 } ?? front)
    if let by, !by.isDeclared { try tree.pool.declare(by, kind: by.kind) }
    var guesses = Self.ownerAlone
    if observation.isCallerGuessed || (!isNamed && by?.key.name != .unnamed) { guesses.append("by") }
    if observation.isCallerGuessed { guesses.append("during") }
    var animated = guess
    if case .given(let given) = call.animation { animated = given } else { guesses.append("animated") }
    let writer = Writer(
      by: by?.id, during: observation.during?.rawValue ?? call.method.map(tree.names.text),
      site: by == nil ? tree.names.text(of: observation.key.name) : nil)
    let request = BarRequest(
      owner: owner.id, [BarSetting(call.property, .flag(call.isHidden))], animated: animated, writer: writer)
    try tree.writer.write(.barSet(request), inferred: .fields(guesses))
    if call.property == .hidden { owner.isBarHidden = call.isHidden }
  }

  /// Unanimated flips that cancel out are harmless, and so is a single animated one. A call that does not say
  /// whether it is animated is given the harmless reading.
  func flipsCancelOut(on stack: InferredScreen?, in range: Range<Int>) -> Bool {
    var value = stack?.isBarHidden
    var flips = 0
    for index in range.prefix(while: { $0 < group.rollbackStart ?? group.firstDid ?? .max }) {
      guard let call = observations[index].barCall, call.property == .hidden else { continue }
      if value == !call.isHidden { flips += 1 }
      value = call.isHidden
    }
    return flips > 0 && flips % 2 == 0
  }
}
