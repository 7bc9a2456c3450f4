import NavTapeState

/// At most one look for each screen.
struct LooksByScreen: Equatable, Sendable, Packable {
  private var looks: [Look] = []
  private var ids: IDTable = IDTable()

  static var blank: LooksByScreen { LooksByScreen() }

  mutating func keep(_ look: Look) {
    guard let place = ids.place(of: look.screen) else {
      ids.append(look.screen)
      return looks.append(look)
    }
    looks[place] = look
  }

  @discardableResult
  mutating func remove(_ screen: String) -> Look? {
    guard let place = ids.place(of: screen) else { return nil }
    ids.remove(at: place)
    looks.swapAt(place, looks.count - 1)
    return looks.removeLast()
  }

  mutating func transfer(_ archive: inout Archive) {
    archive.transfer(&looks)
    if archive.isReading { ids = IDTable(looks.map { $0.screen }) }
  }
}
