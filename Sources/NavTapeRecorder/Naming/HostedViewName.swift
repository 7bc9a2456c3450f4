#if NAVTAPE_HOOKS
  import SwiftUI

  /// Finds the app's own view inside SwiftUI's wrappers, such as `AnyView` and modifiers.
  ///
  /// Those are not documented, so it follows only what plainly holds one view, and gives up otherwise: no name is
  /// better than the name of a part. It evaluates no `body`.
  @MainActor enum HostedViewName {
    /// Each step looks at one value, so this bounds both the depth and the time.
    private static let mostSteps: Int = 64
    /// Fields that lead to the content without being a view themselves.
    private static let paths: Set<String> = ["storage", "view", "content", "root", "list", "item", "type", "some"]
    private static var types: [ObjectIdentifier: TypeName] = [:]

    static func find(in root: Any) -> String? {
      var pending: [Any] = [root]
      for _ in 0..<mostSteps {
        guard let value = pending.popLast() else { return nil }
        let valueType: Any.Type = value as? Any.Type ?? type(of: value)
        let name = typeName(of: valueType)
        if name.isFromApp {
          if valueType is any View.Type { return name.viewName }
        } else if name.isLazy {
          return name.viewName ?? route(in: value)
        } else if value is Any.Type {
          if let viewName = name.viewName { return viewName }
        } else {
          pending += contents(of: value).reversed()
        }
      }
      return nil
    }

    private static func contents(of value: Any) -> [Any] {
      let mirror = Mirror(reflecting: value)
      return mirror.children.prefix(8).compactMap { label, child in
        let isContent = mirror.displayStyle == .enum || child is any View || paths.contains(label ?? "")
        return isContent && label != "modifier" ? child : nil
      }
    }

    /// A destination that switches over an enum holds all its views' types, but only one case: `Route.profile`.
    private static func route(in destination: Any) -> String? {
      for (_, value) in Mirror(reflecting: destination).children.prefix(8) {
        let (mirror, name) = (Mirror(reflecting: value), typeName(of: type(of: value)))
        guard mirror.displayStyle == .enum, name.isFromApp else { continue }
        if let label = mirror.children.first?.label { return "\(name.path).\(label)" }
        // A description of the app's own could hold a user's data.
        let describesItself =
          value is any CustomStringConvertible || value is any CustomDebugStringConvertible
          || value is any TextOutputStreamable
        return describesItself ? nil : "\(name.path).\(value)"
      }
      return nil
    }

    private static func typeName(of type: Any.Type) -> TypeName {
      if let known = types[ObjectIdentifier(type)] { return known }
      let name = TypeName(String(reflecting: type))
      types[ObjectIdentifier(type)] = name
      return name
    }
  }
#endif
