#if NAVTAPE_HOOKS
  /// A Swift type's full name, taken apart: `SwiftUI.ModifiedContent<Shop.Cart, SwiftUI._PaddingLayout>`.
  struct TypeName {
    private static let systemModules: Set<String> = [
      "Swift", "SwiftUI", "SwiftUICore", "Foundation", "NavTapeRecorder",
    ]

    /// Without the module and the generic arguments: `Settings.Root`.
    let path: String
    let isFromApp: Bool
    /// The app's view that a value of this type shows, where the type alone tells.
    let viewName: String?

    /// It holds a closure that makes its last generic argument, as a navigation destination does.
    var isLazy: Bool { !isFromApp && path.hasSuffix("LazyView") }

    init(_ text: String, depth: Int = 0) {
      let (head, arguments) = Self.split(text)
      // A private type's path holds a part such as "(unknown context at $1f4)".
      let parts = head.split(separator: ".").filter { !$0.hasPrefix("(") }
      let module = String(parts.first ?? "")
      let path = parts.dropFirst().joined(separator: ".")
      let isFromApp = !text.hasPrefix("(") && !module.hasPrefix("_") && !Self.systemModules.contains(module)
      func name(_ argument: String?) -> String? {
        depth < 32 ? argument.flatMap { TypeName($0, depth: depth + 1).viewName } : nil
      }
      (self.path, self.isFromApp) = (path, isFromApp)
      if isFromApp {
        viewName = path + (name(arguments.last).map { "<\($0)>" } ?? "")
      } else if path == "ModifiedContent" || path == "Optional" {
        viewName = name(arguments.first)
      } else {
        viewName = path.hasSuffix("LazyView") ? name(arguments.last) : nil
      }
    }

    private static func split(_ text: String) -> (head: String, arguments: [String]) {
      var (head, arguments): ([UInt8], [[UInt8]]) = ([], [])
      var (depth, last): (Int, UInt8) = (0, 0)
      for byte in text.utf8 {
        defer { last = byte }
        let closes = byte == UInt8(ascii: ")") || (byte == UInt8(ascii: ">") && last != UInt8(ascii: "-"))
        if depth > 0 && closes {
          depth -= 1
          if depth == 0 { continue }
        }
        if byte == UInt8(ascii: "<") && depth == 0 || byte == UInt8(ascii: ",") && depth == 1 {
          depth = 1
          arguments.append([])
        } else if depth == 0 {
          head.append(byte)
        } else {
          if byte == UInt8(ascii: "<") || byte == UInt8(ascii: "(") { depth += 1 }
          arguments[arguments.count - 1].append(byte)
        }
      }
      let texts = arguments.map { String(decoding: $0.drop { $0 == UInt8(ascii: " ") }, as: UTF8.self) }
      return (String(decoding: head, as: UTF8.self), texts)
    }
  }
#endif
