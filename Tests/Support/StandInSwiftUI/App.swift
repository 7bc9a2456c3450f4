@MainActor public protocol Scene {}

/// Only its shape, for the self-test's app to be type-checked.
@MainActor public protocol App {
  associatedtype Body: Scene
  var body: Body { get }
  init()
}

extension App {
  public static func main() {}
}

public struct WindowGroup<Content: View>: Scene {
  public init(content: () -> Content) {}
}
