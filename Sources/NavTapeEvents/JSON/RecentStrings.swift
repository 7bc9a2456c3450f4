/// Hands out again the strings that it has lately made. A log repeats its ids, and finding one is quicker than
/// checking and copying its bytes.
final class RecentStrings {
  private let slots: UnsafeMutablePointer<(spelling: Spelling, text: String)> = .allocate(capacity: 256)

  init() { slots.initialize(repeating: (.none, ""), count: 256) }

  deinit { slots.deinitialize(count: 256).deallocate() }

  func string(_ token: JSONToken, in scanner: JSONScanner) -> String {
    guard let spelling = scanner.spelling(token) else { return scanner.string(token) }
    let slot = slots + Int(spelling.hash)
    if slot.pointee.spelling != spelling { slot.pointee = (spelling, scanner.string(token)) }
    return slot.pointee.text
  }
}
