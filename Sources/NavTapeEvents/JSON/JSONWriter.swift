/// Appends JSON text to a buffer of its own. Each method reserves its room first.
final class JSONWriter {
  private var capacity: Int = 256
  private var buffer: UnsafeMutablePointer<UInt8> = .allocate(capacity: 256)
  private var count: Int = 0

  deinit { buffer.deallocate() }

  var text: String { String(decoding: UnsafeBufferPointer(start: buffer, count: count), as: UTF8.self) }

  /// Moves the text to the start of `bytes`, which grows if it must, and returns its length.
  func move(into bytes: inout [UInt8]) -> Int {
    if bytes.count < count { bytes = Array(repeating: 0, count: capacity) }
    bytes.withUnsafeMutableBufferPointer { $0.baseAddress?.update(from: buffer, count: count) }
    defer { count = 0 }
    return count
  }

  func write(_ text: String) {
    var text = text
    let isPlain = text.withUTF8 { bytes in
      let out = room(for: bytes.count &+ 2)
      for index in bytes.indices {
        guard JSONEscapes.isPlain(bytes[index]) else { return false }
        out[index &+ 1] = bytes[index]
      }
      (out[0], out[bytes.count &+ 1]) = (0x22, 0x22)
      count &+= bytes.count &+ 2
      return true
    }
    if !isPlain { put(verbatim: "\"" + JSONEscapes.encode(text) + "\"") }
  }

  func write(_ flag: Bool) { if flag { put(literal: "true") } else { put(literal: "false") } }

  func write(_ number: Int) {
    if number < 0 { put("-") }
    put(digitsOf: UInt64(number.magnitude))
  }

  func write(_ number: Double) {
    guard number.isFinite else { return put(literal: "null") }
    if let whole = Int(exactly: number) { write(whole) } else { put(verbatim: number.description) }
  }

  /// As seconds, exactly and with no trailing zeros.
  func write(_ time: Time) {
    if time.microseconds < 0 { put("-") }
    let (seconds, millionths) = time.microseconds.magnitude.quotientAndRemainder(dividingBy: 1_000_000)
    put(digitsOf: seconds)
    guard millionths > 0 else { return }
    put(".")
    put(millionths, length: 6)
    while buffer[count &- 1] == 0x30 { count &-= 1 }
  }

  func put(_ character: Unicode.Scalar) {
    room(for: 1).pointee = UInt8(ascii: character)
    count &+= 1
  }

  @inline(__always)
  func put(literal: StaticString) {
    put(UnsafeBufferPointer(start: literal.utf8Start, count: literal.utf8CodeUnitCount))
  }

  func put(verbatim text: String) {
    var text = text
    text.withUTF8 { put($0) }
  }

  @inline(__always)
  func put<Word>(_ word: Word, from keys: EncodedKeys<Word>) {
    let encoded = keys[word]
    UnsafeMutableRawPointer(room(for: 32)).storeBytes(of: encoded, as: SIMD32<UInt8>.self)
    count &+= Int(encoded[31])
  }

  @inline(__always)
  private func put(_ bytes: UnsafeBufferPointer<UInt8>) {
    guard let source = bytes.baseAddress else { return }
    room(for: bytes.count).initialize(from: source, count: bytes.count)
    count &+= bytes.count
  }

  private func put(digitsOf number: UInt64) {
    var (length, power): (Int, UInt64) = (1, 10)
    while length < 19, power <= number { (length, power) = (length &+ 1, power &* 10) }
    put(number, length: length)
  }

  @inline(__always)
  private func put(_ number: UInt64, length: Int) {
    let out = room(for: length)
    var rest = number
    for index in (0..<length).reversed() {
      out[index] = 0x30 &+ UInt8(truncatingIfNeeded: rest % 10)
      rest /= 10
    }
    count &+= length
  }

  private func room(for length: Int) -> UnsafeMutablePointer<UInt8> {
    if count &+ length > capacity { grow(by: length) }
    return buffer + count
  }

  @inline(never)
  private func grow(by length: Int) {
    capacity = capacity * 2 + length
    let larger = UnsafeMutablePointer<UInt8>.allocate(capacity: capacity)
    larger.initialize(from: buffer, count: count)
    buffer.deallocate()
    buffer = larger
  }
}
