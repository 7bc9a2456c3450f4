/// Bytes that are gathered from many short pieces. Copying into spare room is quicker than `Array.append`.
struct ByteBuffer: Sendable {
  private var storage: [UInt8] = []
  private(set) var count: Int = 0

  init(reserving room: Int = 0) { if room > 0 { grow(by: room) } }

  subscript(range: Range<Int>) -> ArraySlice<UInt8> { storage[range] }

  mutating func append(_ bytes: ArraySlice<UInt8>) { bytes.withUnsafeBytes { append($0) } }

  mutating func append(_ text: String) {
    var text = text
    text.withUTF8 { append(UnsafeRawBufferPointer($0)) }
  }

  @inline(__always)
  mutating func append(_ bytes: UnsafeRawBufferPointer) {
    guard let source = bytes.baseAddress else { return }
    if count + bytes.count > storage.count { grow(by: max(bytes.count, 1024)) }
    let start = count
    storage.withUnsafeMutableBytes {
      $0.baseAddress?.advanced(by: start).copyMemory(from: source, byteCount: bytes.count)
    }
    count &+= bytes.count
  }

  /// Never a null pointer, which SQLite would bind as NULL.
  func withCharacters(_ body: (UnsafePointer<CChar>?) throws -> Void) rethrows {
    try (storage.isEmpty ? [0] : storage).withUnsafeBytes { try body($0.bindMemory(to: CChar.self).baseAddress) }
  }

  /// The added capacity stays uninitialised, since only the first `count` bytes are ever read.
  private mutating func grow(by room: Int) {
    let capacity = storage.count * 2 + room
    storage = [UInt8](unsafeUninitializedCapacity: capacity) { [storage, count] larger, filled in
      _ = larger.initialize(fromContentsOf: storage[..<count])
      filled = capacity
    }
  }
}
