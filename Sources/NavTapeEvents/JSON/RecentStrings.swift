/// A cache of decoded strings. A log repeats its ids, and finding one is quicker than
/// checking and copying its bytes.
final class RecentStrings {
  private let slots: UnsafeMutablePointer<(short: ShortString, text: String)> = .allocate(capacity: 256)

  init() { slots.initialize(repeating: (.none, ""), count: 256) }

  deinit { slots.deinitialize(count: 256).deallocate() }

  func string(_ token: JSONToken, in scanner: JSONScanner) -> String {
    guard let short = scanner.shortString(token) else { return scanner.string(token) }
    let slot = slots + Int(short.hash)
    if slot.pointee.short != short { slot.pointee = (short, scanner.string(token)) }
    return slot.pointee.text
  }
}
