// swift-format-ignore-file: AlwaysUseLowerCamelCase, TypeNamesShouldBeCapitalized
// On Linux the app, the recorder and the stand-in share one executable. These functions tell them apart by symbol, and
// answer as if the stand-in were a system framework.

public struct Dl_info {
  public var dli_fname: UnsafePointer<CChar>!
  public var dli_fbase: UnsafeMutableRawPointer!
  public var dli_sname: UnsafePointer<CChar>!
  public var dli_saddr: UnsafeMutableRawPointer!

  public init() {}
}

public func class_getImageName(_ type: AnyClass?) -> UnsafePointer<CChar>? {
  type.map {
    Overrides.isStandIn($0) ? Image.uiKit : String(reflecting: $0).hasPrefix("SwiftUI.") ? Image.swiftUI : Image.app
  }
}

public func dladdr(_ pointer: UnsafeRawPointer?, _ result: UnsafeMutablePointer<Dl_info>) -> Int32 {
  var info = Dl_info()
  defer { result.pointee = info }
  let address = Int(bitPattern: pointer)
  if let (start, name) = Executable.running?.symbol(at: address) {
    info.dli_saddr = UnsafeMutableRawPointer(bitPattern: start)
    info.dli_fbase = UnsafeMutableRawPointer(bitPattern: Executable.running?.base ?? 0)
    info.dli_fname = Image.holding(String(cString: name))
    // A device does not give the names of the system's own functions.
    info.dli_sname = info.dli_fname == Image.app ? name : Image.redacted
  } else if address < IMP.builtInLimit {
    info.dli_fname = Image.uiKit
  } else if address > Int(UInt32.max) {
    info.dli_fname = Image.runtime
  } else {
    return 0
  }
  return 1
}

func isThunk(at address: Int) -> Bool {
  guard let name = Executable.running?.symbol(at: address).map({ String(cString: $0.name) }) else { return false }
  return name.hasSuffix("TR") || name.hasSuffix("TA")
}

private enum Image {
  nonisolated(unsafe) static let app: UnsafePointer<CChar> = path("/containers/Bundle/StandIn.app/StandIn")
  nonisolated(unsafe) static let runtime: UnsafePointer<CChar> = path("/usr/lib/libobjc.A.dylib")
  nonisolated(unsafe) static let uiKit: UnsafePointer<CChar> = path(
    "/System/Library/PrivateFrameworks/UIKitCore.framework/UIKitCore")

  nonisolated(unsafe) static let coreFoundation: UnsafePointer<CChar> = path(
    "/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation")
  nonisolated(unsafe) static let swiftUI: UnsafePointer<CChar> = path(
    "/System/Library/Frameworks/SwiftUI.framework/SwiftUI")
  nonisolated(unsafe) static let redacted: UnsafePointer<CChar> = path("<redacted>")

  /// The stand-in's public methods do nothing but send a message, so they count as the runtime, like `Message`.
  static func holding(_ symbol: String) -> UnsafePointer<CChar> {
    if symbol.hasPrefix("$s7SwiftUI") { return symbol.hasSuffix("TA") ? runtime : swiftUI }
    guard symbol.hasPrefix("$s5UIKit") else { return app }
    if symbol.contains("NSInvocation") { return coreFoundation }
    if symbol.hasSuffix("TA") { return runtime }
    let name = demangle(symbol).prefix { $0 != ":" }
    let dispatch = [
      "UIKit.Message.", "UIKit.MethodsOf.", "imp_implementation", ".setter", ".modify", ".set", ".push", ".pop",
      ".present(", ".dismiss(", "invokeBlock",
    ]
    let isClosure = name.hasPrefix("closure") || name.hasPrefix("partial apply")
    let text = isClosure ? demangle(symbol)[...] : name
    return dispatch.prefix(isClosure ? 3 : dispatch.count).contains { text.contains($0) } ? runtime : uiKit
  }

  private static func path(_ text: String) -> UnsafePointer<CChar> { UnsafePointer(strdup(text)) }

  private static func demangle(_ symbol: String) -> String {
    typealias Demangle =
      @convention(c) (UnsafePointer<CChar>, Int, OpaquePointer?, OpaquePointer?, UInt32) -> UnsafeMutablePointer<CChar>?
    let function = Swift.unsafeBitCast(dlsym(nil, "swift_demangle"), to: Demangle.self)
    guard let text = function(symbol, symbol.utf8.count, nil, nil, 0) else { return symbol }
    defer { free(text) }
    return String(cString: text)
  }
}

/// The functions in this process's ELF file, private ones included.
private struct Executable: @unchecked Sendable {
  static let running: Executable? = Executable()

  let base: Int
  /// By the 4 KiB pages that they touch.
  private var functions: [Int: [(range: Range<Int>, name: UnsafePointer<CChar>)]] = [:]

  init?() {
    let descriptor = open("/proc/self/exe", O_RDONLY)
    defer { close(descriptor) }
    guard let file = mmap(nil, Int(lseek(descriptor, 0, SEEK_END)), PROT_READ, MAP_PRIVATE, descriptor, 0),
      file != MAP_FAILED
    else { return nil }
    func read<Number: FixedWidthInteger>(_: Number.Type, _ offset: Int) -> Int {
      Int(truncatingIfNeeded: file.loadUnaligned(fromByteOffset: offset, as: Number.self))
    }
    let mappings = (try? String(contentsOfFile: "/proc/self/maps", encoding: .utf8)) ?? ""
    base = Int(mappings.prefix { $0 != "-" }, radix: 16) ?? 0
    let sections = (0..<read(UInt16.self, 0x3C)).map { read(UInt64.self, 0x28) + $0 * 64 }
    guard let table = sections.first(where: { read(UInt32.self, $0 + 4) == 2 }) else { return nil }
    let names = file + read(UInt64.self, sections[read(UInt32.self, table + 40)] + 24)
    let first = read(UInt64.self, table + 24)
    for entry in stride(from: first, to: first + read(UInt64.self, table + 32), by: 24)
    where read(UInt8.self, entry + 4) & 0xF == 2 {
      let start = base + read(UInt64.self, entry + 8)
      let name = (names + read(UInt32.self, entry)).assumingMemoryBound(to: CChar.self)
      let range = start..<start + read(UInt64.self, entry + 16)
      for page in (start >> 12)...(range.upperBound >> 12) {
        functions[page, default: []].append((range, UnsafePointer(name)))
      }
    }
  }

  func symbol(at address: Int) -> (start: Int, name: UnsafePointer<CChar>)? {
    functions[address >> 12]?.first { $0.range.contains(address) }.map { ($0.range.lowerBound, $0.name) }
  }
}
