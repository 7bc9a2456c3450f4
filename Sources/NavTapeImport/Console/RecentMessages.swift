import NavTapeText

/// Remembers what messages said, since an app logs the same few over and over with only an address or a count changed.
/// Its own table is looked up by bytes in place, where a `Dictionary` would need a copy of each line.
struct RecentMessages {
  /// A message's text on either side of its first address or long number.
  struct Key {
    let head: Bytes
    let tail: Bytes
    let address: UInt64
    /// Where the text was left out; -1 if none was.
    let gap: Int
    let slot: Int

    @inline(__always)
    init(_ text: Bytes) {
      if let start = Self.startOfAddress(in: text) {
        head = text.prefix(start)
        (address, tail) = text.dropFirst(start).leadingHexNumber
      } else {
        let counter = Self.counter(in: text)
        (head, tail, address) = (text.prefix(counter.lowerBound), text.dropFirst(counter.upperBound), 0)
      }
      gap = head.count + tail.count < text.count ? head.count : -1
      slot = Int(truncatingIfNeeded: (head.quickHash &+ tail.quickHash &* 31) &>> 40) & (slotCount - 1)
    }

    @inline(__always)
    private static func startOfAddress(in text: Bytes) -> Int? {
      text.firstIndex(of: 0x78).flatMap { text[$0 - 1] == "0" ? $0 + 1 : text.find("0x").map { $0 + 2 } }
    }

    /// All but the first digit of a number that stands alone and is too long to be part of a name.
    @inline(__always)
    private static func counter(in text: Bytes) -> Range<Int> {
      let start = text.prefix { !$0.isDigit }.count
      let end = start + text.dropFirst(start).prefix { $0.isDigit }.count
      let standsAlone =
        (start == 0 || text[start - 1].isAny(of: " [(#")) && (end == text.count || text[end].isAny(of: " :])-"))
      return end - start >= 4 && standsAlone ? start + 1..<end : text.count..<text.count
    }
  }

  private struct Entry {
    var text: [UInt8] = []
    var gap: Int = -2
    var message: AppMessage = AppMessage()
  }

  private static var slotCount: Int { 4096 }

  private var entries: [Entry] = Array(repeating: Entry(), count: slotCount)

  @inline(__always)
  func message(for key: Key) -> AppMessage? {
    guard entries[key.slot].gap == key.gap, entries[key.slot].text.count == key.head.count + key.tail.count,
      key.head.stands(in: entries[key.slot].text, at: 0),
      key.tail.stands(in: entries[key.slot].text, at: key.head.count)
    else { return nil }
    var message = entries[key.slot].message
    if message.screen?.address != 0 { message.screen?.address = key.address }
    return message
  }

  mutating func remember(_ message: AppMessage, for key: Key) {
    let isKeyEnough = key.address == message.screen?.address ?? 0 && (key.address != 0 || !key.head.hasSuffix("0x"))
    guard isKeyEnough, key.head.count + key.tail.count <= 512 else { return }
    entries[key.slot].text.removeAll(keepingCapacity: true)
    key.head.append(to: &entries[key.slot].text)
    key.tail.append(to: &entries[key.slot].text)
    (entries[key.slot].gap, entries[key.slot].message) = (key.gap, message)
  }
}
