// The standard library's search needs iOS 16, and compares whole characters: a quote that a combining mark follows
// would be missed, and so not escaped. These compare bytes.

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
    var (text, needle) = (String(self), needle)
    return text.withUTF8 { text in
      needle.withUTF8 { needle in
        guard let start = text.baseAddress, let wanted = needle.baseAddress, !needle.isEmpty else { return [] }
        var (found, done): ([Int], Int) = ([], 0)
        while found.count < limit, let match = memmem(start + done, text.count - done, wanted, needle.count) {
          found.append(match - start)
          done = match - start + needle.count
        }
        return found
      }
    }
  }
}

/// The C library's, on Linux and on Apple's systems. Swift's Glibc module does not declare it.
@_silgen_name("memmem")
private func memmem(
  _ text: UnsafePointer<UInt8>, _ textCount: Int, _ needle: UnsafePointer<UInt8>, _ needleCount: Int
) -> UnsafePointer<UInt8>?
