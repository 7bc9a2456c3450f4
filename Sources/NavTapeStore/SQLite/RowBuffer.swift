/// Rows on their way into one table, with all their texts end to end, so that binding them allocates nothing.
///
/// A row's first cell is its key, less a base that is given when they are inserted.
struct RowBuffer: Sendable {
  enum Cell: Sendable {
    case null
    case key(Int64)
    case integer(Int64)
    case real(Double)
    case text(start: Int, count: Int)
  }

  private(set) var cells: [Cell] = []
  private(set) var texts: ByteBuffer = ByteBuffer()
  private(set) var count: Int = 0

  mutating func beginRow(key: Int64) {
    if count == 0 { cells.reserveCapacity(1024) }
    add(.key(key))
    count += 1
  }

  mutating func add(_ cell: Cell) { cells.append(cell) }

  mutating func add(_ flag: Bool) { add(.integer(flag ? 1 : 0)) }

  mutating func add(_ text: String?) {
    guard let text else { return add(.null) }
    let start = texts.count
    texts.append(text)
    add(.text(start: start, count: texts.count - start))
  }
}
