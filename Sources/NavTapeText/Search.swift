#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

// The standard library's search needs iOS 16, and compares whole characters: a quote that a combining mark follows
// would be missed, and so not escaped. These compare bytes. A needle must not hold a NUL.

extension StringProtocol {
  /// The first place where `needle` stands.
  package func find(_ needle: String) -> Range<Index>? {
    guard let offset = offsets(of: needle, limit: 1).first else { return nil }
    let start = utf8.index(utf8.startIndex, offsetBy: offset)
    return start..<utf8.index(start, offsetBy: needle.utf8.count)
  }

  package func includes(_ needle: String) -> Bool { !offsets(of: needle, limit: 1).isEmpty }

  package func replacingAll(_ needle: String, with replacement: String) -> String {
    let bytes: [UInt8] = Array(utf8)
    var result: [UInt8] = []
    var done: Int = 0
    for offset in offsets(of: needle, limit: .max) {
      result += bytes[done..<offset]
      result += replacement.utf8
      done = offset + needle.utf8.count
    }
    return String(decoding: result + bytes[done...], as: UTF8.self)
  }

  private func offsets(of needle: String, limit: Int) -> [Int] {
    guard !needle.isEmpty else { return [] }
    return withCString { start in
      var (found, rest): ([Int], UnsafePointer<CChar>) = ([], start)
      while found.count < limit, rest - start < utf8.count {
        if let match = UnsafePointer(strstr(rest, needle)) {
          found.append(match - start)
          rest = match + needle.utf8.count
        } else {
          // A NUL in the text ends the search, which goes on after it.
          rest += strlen(rest) + 1
        }
      }
      return found
    }
  }
}
