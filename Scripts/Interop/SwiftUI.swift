// The shapes of as much of SwiftUI as the self-test's app uses.
@_exported import UIKit

@MainActor public protocol View {
  associatedtype Body: View
  var body: Body { get }
}

@MainActor public protocol Scene {}

@MainActor public protocol App {
  associatedtype Body: Scene
  var body: Body { get }
  init()
}

extension App {
  public static func main() {}
}

extension Never: View {
  public var body: Never { fatalError() }
}

public struct WindowGroup<Content: View>: Scene {
  public init(content: () -> Content) {}
}

public struct Text: View {
  public var body: Never { fatalError() }

  public init(_: String) {}
}

public struct NavigationView<Content: View>: View {
  public var body: Never { fatalError() }

  public init(content: () -> Content) {}
}

public enum NavigationViewStyle { case stack }

extension View {
  public func navigationBarHidden(_: Bool) -> some View { self }
  public func navigationViewStyle(_: NavigationViewStyle) -> some View { self }
  public func task(_: @escaping @Sendable () async -> Void) -> some View { self }
}
