// As much of SwiftUI as the recorder and its tests need. The wrappers' fields are named as dd-sdk-ios finds them.
@_exported import UIKit

@MainActor public protocol View {
  associatedtype Body: View
  var body: Body { get }
}

extension Never: View {
  public var body: Never { fatalError("a primitive view has no body") }
}

/// A view that SwiftUI draws itself.
@MainActor public protocol PrimitiveView: View where Body == Never {
  var parts: [any View] { get }
}

extension PrimitiveView {
  public var body: Never { fatalError("a primitive view has no body") }
}

public struct Text: PrimitiveView {
  public var parts: [any View] { [] }

  public init(_: String) {}
}

public struct AnyView: PrimitiveView {
  private final class Storage<Content: View> {
    let view: Content

    init(_ view: Content) { self.view = view }
  }

  private let storage: AnyObject
  private let open: () -> any View

  public var parts: [any View] { [open()] }

  public init(_ view: some View) { (storage, open) = (Storage(view), { view }) }
}

public struct ModifiedContent<Content: View, Modifier>: PrimitiveView {
  let content: Content
  let modifier: Modifier

  public var parts: [any View] { [content] + [modifier as? any View].compactMap { $0 } }
}

public struct TupleView<First: View, Second: View>: PrimitiveView {
  let value: (First, Second)

  public var parts: [any View] { [value.0, value.1] }

  public init(_ first: First, _ second: Second) { value = (first, second) }
}

public struct ConditionalContent<True: View, False: View>: PrimitiveView {
  public enum Storage {
    case trueContent(True)
    case falseContent(False)
  }

  let storage: Storage

  public init(_ storage: Storage) { self.storage = storage }

  public var parts: [any View] {
    switch storage {
    case .trueContent(let view): [view]
    case .falseContent(let view): [view]
    }
  }
}

/// What `navigationDestination` pushes.
public struct ParameterizedLazyView<Value, Content: View>: PrimitiveView {
  let value: Value
  let content: (Value) -> Content

  public var parts: [any View] { [content(value)] }

  public init(_ value: Value, content: @escaping (Value) -> Content) { (self.value, self.content) = (value, content) }
}

public struct NavigationView<Content: View>: PrimitiveView {
  let content: Content

  public var parts: [any View] { [content] }

  public init(content: () -> Content) { self.content = content() }
}

public enum NavigationViewStyle { case stack }

struct BarHidden: PrimitiveView {
  let isHidden: Bool

  var parts: [any View] { [] }
}

extension View {
  public func navigationBarHidden(_ isHidden: Bool) -> some View {
    ModifiedContent(content: self, modifier: BarHidden(isHidden: isHidden))
  }

  public func background(_ view: some View) -> some View { ModifiedContent(content: self, modifier: view) }
  public func navigationViewStyle(_ style: NavigationViewStyle) -> some View {
    ModifiedContent(content: self, modifier: style)
  }
  public func task(_ work: @escaping @Sendable () async -> Void) -> some View {
    ModifiedContent(content: self, modifier: work)
  }
}

public struct UIViewRepresentableContext {}

@MainActor public protocol UIViewRepresentable: PrimitiveView {
  associatedtype UIViewType: UIView
  typealias Context = UIViewRepresentableContext

  func makeUIView(context: Context) -> UIViewType
  func updateUIView(_ view: UIViewType, context: Context)
}

extension UIViewRepresentable {
  public var parts: [any View] { [] }

  func makeView() -> UIView {
    let view = makeUIView(context: Context())
    updateUIView(view, context: Context())
    return view
  }
}
