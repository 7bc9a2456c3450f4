import NavTapeState

/// The bars as each screen last had them.
struct SavedBarsByScreen: Equatable, Sendable, Packable {
  private var entries: [SavedBars] = []
  private var ids: IDTable = IDTable()

  static var blank: SavedBarsByScreen { SavedBarsByScreen() }

  mutating func keep(_ saved: SavedBars) {
    guard let place = ids.place(of: saved.screen) else {
      ids.append(saved.screen)
      return entries.append(saved)
    }
    entries[place] = saved
  }

  @discardableResult
  mutating func remove(_ screen: String) -> SavedBars? {
    guard let place = ids.place(of: screen) else { return nil }
    ids.remove(at: place)
    entries.swapAt(place, entries.count - 1)
    return entries.removeLast()
  }

  mutating func transfer(_ archive: inout Archive) {
    archive.transfer(&entries)
    if archive.isReading { ids = IDTable(entries.map { $0.screen }) }
  }
}
