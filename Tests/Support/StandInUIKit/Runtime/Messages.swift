/// Sends a message through the method tables, as `objc_msgSend` does.
struct Message {
  private let receiver: AnyObject
  private let selector: Selector
  private let implementation: IMP

  /// `type` is where the search starts, as in a call to `super`.
  init(_ receiver: AnyObject, _ name: String, from type: AnyClass? = nil) {
    self.receiver = receiver
    selector = Selector(name: name)
    guard let found = class_getMethodImplementation(type ?? Swift.type(of: receiver), selector) else {
      fatalError("\(Swift.type(of: receiver)) does not recognise \(name)")
    }
    implementation = found
  }

  func send<R>() -> R { unsafeBitCast(implementation, to: ((AnyObject, Selector) -> R).self)(receiver, selector) }

  func send<A, R>(_ a: A) -> R {
    unsafeBitCast(implementation, to: ((AnyObject, Selector, A) -> R).self)(receiver, selector, a)
  }

  func send<A, B, R>(_ a: A, _ b: B) -> R {
    unsafeBitCast(implementation, to: ((AnyObject, Selector, A, B) -> R).self)(receiver, selector, a, b)
  }

  func send<A, B, C, R>(_ a: A, _ b: B, _ c: C) -> R {
    unsafeBitCast(implementation, to: ((AnyObject, Selector, A, B, C) -> R).self)(receiver, selector, a, b, c)
  }

  func send<A, B, C, D, R>(_ a: A, _ b: B, _ c: C, _ d: D) -> R {
    unsafeBitCast(implementation, to: ((AnyObject, Selector, A, B, C, D) -> R).self)(receiver, selector, a, b, c, d)
  }
}

/// Makes implementations for one class. Like UIKit's, they run on whatever thread calls them.
struct MethodsOf<Receiver> {
  var isBuiltIn: Bool = true
  var add: (String, IMP) -> Void = { name, implementation in
    guard let type = Receiver.self as? AnyClass else { return }
    MethodTable.methods[ObjectIdentifier(type), default: [:]][name] = Method(implementation)
  }

  func define<R>(_ name: String, _ body: @escaping @MainActor (Receiver) -> R) {
    let call = Swift.unsafeBitCast(body, to: ((Receiver) -> R).self)
    store(name, { (this: AnyObject, _: Selector) -> R in call(Self.cast(this)) })
  }

  func define<A, R>(_ name: String, _ body: @escaping @MainActor (Receiver, A) -> R) {
    let call = Swift.unsafeBitCast(body, to: ((Receiver, A) -> R).self)
    store(name, { (this: AnyObject, _: Selector, a: A) -> R in call(Self.cast(this), a) })
  }

  func define<A, B, R>(_ name: String, _ body: @escaping @MainActor (Receiver, A, B) -> R) {
    let call = Swift.unsafeBitCast(body, to: ((Receiver, A, B) -> R).self)
    store(name, { (this: AnyObject, _: Selector, a: A, b: B) -> R in call(Self.cast(this), a, b) })
  }

  func define<A, B, C, R>(_ name: String, _ body: @escaping @MainActor (Receiver, A, B, C) -> R) {
    let call = Swift.unsafeBitCast(body, to: ((Receiver, A, B, C) -> R).self)
    store(name, { (this: AnyObject, _: Selector, a: A, b: B, c: C) -> R in call(Self.cast(this), a, b, c) })
  }

  func define<A, B, C, D, R>(_ name: String, _ body: @escaping @MainActor (Receiver, A, B, C, D) -> R) {
    let call = Swift.unsafeBitCast(body, to: ((Receiver, A, B, C, D) -> R).self)
    store(name, { (this: AnyObject, _: Selector, a: A, b: B, c: C, d: D) -> R in call(Self.cast(this), a, b, c, d) })
  }

  private func store(_ name: String, _ function: Any) { add(name, IMP(function, isBuiltIn: isBuiltIn)) }

  private static func cast(_ object: AnyObject) -> Receiver {
    guard let receiver = object as? Receiver else { fatalError("\(type(of: object)) is no \(Receiver.self)") }
    return receiver
  }
}

/// A value on its way through a method that takes an object.
final class Boxed<Value> {
  let value: Value

  init(_ value: Value) { self.value = value }
}

func boxed<Value>(_ value: Value?) -> AnyObject? { value.map(Boxed.init) }

func unboxed<Value>(_ object: AnyObject?) -> Value? { (object as? Boxed<Value>)?.value }

func defineBuiltInMethods() {
  MethodsOf<NSObject>().define("allowsWeakReference") { _ in true }
  UIView.defineViewMethods()
  UIWindow.defineWindowMethods()
  UIApplication.defineApplicationMethods()
  UIGestureRecognizer.defineRecognizerMethods()
  UINavigationItem.defineItemMethods()
  UINavigationBar.defineBarMethods()
  UITabBar.defineBarMethods()
  UIToolbar.defineBarMethods()
  UIViewController.defineControllerMethods()
  UINavigationController.defineNavigationMethods()
  UITabBarController.defineTabMethods()
}
