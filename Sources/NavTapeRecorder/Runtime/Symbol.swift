#if NAVTAPE_HOOKS
  import NavTapeEvents
  import NavTapeText
  import UIKit

  /// The return addresses of the current thread's innermost calls.
  final class CallStack: @unchecked Sendable {
    /// Enough for the recorder's own frames in a debug build, and a few of the caller's.
    private static let depth: Int = 32

    /// The selector of the hooked method.
    let method: String
    /// Where each override, swizzle or wrapper that stands between a caller and the hook begins, innermost first.
    let wrappers: [Int]
    private let storage: UnsafeMutablePointer<Int> = .allocate(capacity: depth)
    private let count: Int

    init(calling method: String, wrappers: [Int]) {
      self.method = method
      self.wrappers = wrappers
      let buffer = UnsafeMutableRawPointer(storage)
      count = Int(systemBacktrace?(buffer, Int32(Self.depth)) ?? 0)
    }

    deinit { storage.deallocate() }

    var addresses: [Int] { (0..<count).map { storage[$0] } }
  }

  /// What the dynamic linker knows of an address.
  struct Symbol: Sendable {
    var name: String = ""
    /// Where its function begins. On a device that is all there is to tell the system's functions apart.
    var start: Int = 0
    var imagePath: String = ""
    var imageAddress: Int = 0

    /// Nil for code that belongs to no image, such as an implementation made from a block.
    init?(at address: Int) {
      var info = Dl_info()
      let found = withUnsafeMutablePointer(to: &info) { dladdr(UnsafeRawPointer(bitPattern: address), $0) }
      guard found != 0, let path = info.dli_fname else { return nil }
      name = info.dli_sname.map { String(cString: $0) } ?? ""
      start = Int(bitPattern: info.dli_saddr)
      imagePath = String(cString: path)
      imageAddress = Int(bitPattern: info.dli_fbase)
    }

    var image: String { imagePath.split(separator: "/").last.map(String.init) ?? "" }
    var isSystem: Bool { Self.isSystemImage(imagePath) }

    /// A simulator's system images lie under its runtime's folder, so the path need not start this way.
    static func isSystemImage(_ path: String) -> Bool {
      path.includes("/System/Library/") || path.includes("/usr/lib/")
    }

    /// Reads `LC_UUID` from a loaded 64-bit Mach-O image.
    static func uuid(ofImageAt header: UnsafeRawPointer) -> String? {
      func word(_ offset: Int) -> UInt32 { header.loadUnaligned(fromByteOffset: offset, as: UInt32.self) }
      guard word(0) == 0xFEED_FACF else { return nil }
      var command = 32
      for _ in 0..<word(16) {
        guard word(command) == 0x1B else {
          command += Int(word(command + 4))
          continue
        }
        return UnsafeRawBufferPointer(start: header + command + 8, count: 16).enumerated().map { index, byte in
          ([4, 6, 8, 10].contains(index) ? "-" : "") + String(byte, radix: 16, uppercase: true).zeroPadded(to: 2)
        }.joined()
      }
      return nil
    }
  }
#endif
