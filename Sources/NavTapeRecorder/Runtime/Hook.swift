#if NAVTAPE_HOOKS
  import UIKit

  /// One call of a hooked method. It never leaves the thread that made it.
  struct Call: @unchecked Sendable {
    var receiver: AnyObject
    var object: AnyObject?
    var flag: Bool = false
    var number: Int = 0
    var animated: Bool?
    var callStack: CallStack?
  }

  /// Runs when the hooked method has returned.
  typealias Afterwards = @MainActor @Sendable () -> Void

  /// Watches one method. The method always runs, once, with its own selector, arguments and result.
  final class Hook: Sendable {
    /// A method's arguments after the selector. Where a flag comes last of several, it is `animated`.
    enum Shape {
      case plain, flag, flagFlag, flagNumber, number, numberFlag, object, objectFlag, objectNumber, objectNumberNumber
      case show, pop, popTo, present, dismiss
    }

    /// The implementations that the recorder has made. Only the main thread uses this.
    nonisolated(unsafe) private static var own: Set<IMP> = []

    let name: String
    let shape: Shape
    let tracesCaller: Bool
    /// Runs first, on the main thread and during a recording only.
    let observe: @MainActor @Sendable (Session, Call) -> Afterwards?

    init(
      _ name: String, _ shape: Shape, tracesCaller: Bool = false,
      _ observe: @escaping @MainActor @Sendable (Session, Call) -> Afterwards?
    ) {
      self.name = name
      self.shape = shape
      self.tracesCaller = tracesCaller
      self.observe = observe
    }

    /// Where `type` only inherits the method it is given its own, so that no other class is touched.
    func install(on type: AnyClass) -> Bool {
      let selector = NSSelectorFromString(name)
      guard let method = class_getInstanceMethod(type, selector) else { return false }
      if installIfDeclared(by: type) { return true }
      let inherited = method_getImplementation(method)
      // Looked up at each call, since others may hook the superclass later.
      let body = implementation(selector, declared: nil) {
        class_getMethodImplementation(class_getSuperclass(type), selector) ?? inherited
      }
      Self.own.insert(body)
      return class_addMethod(type, selector, body, method_getTypeEncoding(method))
    }

    @discardableResult
    func installIfDeclared(by type: AnyClass) -> Bool {
      let selector = NSSelectorFromString(name)
      guard let method = class_getInstanceMethod(type, selector),
        method != class_getInstanceMethod(class_getSuperclass(type), selector)
      else { return false }
      let original = method_getImplementation(method)
      let body = implementation(selector, declared: original) { original }
      Self.own.insert(body)
      method_setImplementation(method, body)
      return true
    }

    /// What the receiver runs for `selector` before it gets to this hook: overrides, later swizzles, and the wrapper
    /// that UIKit puts on a setter for which an appearance proxy has a value.
    private static func wrappers(of selector: Selector, in type: AnyClass?) -> [Int] {
      guard let outer = class_getMethodImplementation(type, selector), !own.contains(outer),
        class_getInstanceMethod(type, selector) != nil
      else { return [] }
      let inner = wrappers(of: selector, in: class_getSuperclass(type))
      let entry = entryPoint(of: outer)
      return inner.last == entry ? inner : inner + [entry]
    }

    private func around<Result>(_ selector: Selector, _ given: Call, _ original: () -> Result) -> Result {
      guard pthread_main_np() != 0, let session = Session.currentOnMainThread else { return original() }
      var call = given
      // Here, so that few of the frames are the recorder's own.
      if tracesCaller {
        call.callStack = CallStack(calling: name, wrappers: Self.wrappers(of: selector, in: type(of: call.receiver)))
      }
      let afterwards = MainActor.assumeIsolated { [call] in observe(session, call) }
      let result = original()
      if let afterwards { MainActor.assumeIsolated(afterwards) }
      return result
    }

    private func implementation(_ selector: Selector, declared: IMP?, inherited: @escaping () -> IMP) -> IMP {
      func original<Function>(_: Function.Type) -> () -> Function {
        guard let declared else { return { unsafeBitCast(inherited(), to: Function.self) } }
        let function = unsafeBitCast(declared, to: Function.self)
        return { function }
      }
      switch shape {
      case .plain:
        let next = original(PlainIMP.self)
        let block: PlainBlock = { [self] this in around(selector, Call(receiver: this)) { next()(this, selector) } }
        return imp_implementationWithBlock(block)
      case .flag:
        let next = original(FlagIMP.self)
        let block: FlagBlock = { [self] this, flag in
          around(selector, Call(receiver: this, flag: flag)) { next()(this, selector, flag) }
        }
        return imp_implementationWithBlock(block)
      case .flagFlag:
        let next = original(FlagFlagIMP.self)
        let block: FlagFlagBlock = { [self] this, flag, animated in
          around(selector, Call(receiver: this, flag: flag, animated: animated)) {
            next()(this, selector, flag, animated)
          }
        }
        return imp_implementationWithBlock(block)
      case .flagNumber:
        let next = original(FlagNumberIMP.self)
        let block: FlagNumberBlock = { [self] this, flag, number in
          around(selector, Call(receiver: this, flag: flag, number: number)) {
            next()(this, selector, flag, number)
          }
        }
        return imp_implementationWithBlock(block)
      case .number:
        let next = original(NumberIMP.self)
        let block: NumberBlock = { [self] this, number in
          around(selector, Call(receiver: this, number: number)) { next()(this, selector, number) }
        }
        return imp_implementationWithBlock(block)
      case .numberFlag:
        let next = original(NumberFlagIMP.self)
        let block: NumberFlagBlock = { [self] this, number, animated in
          around(selector, Call(receiver: this, number: number, animated: animated)) {
            next()(this, selector, number, animated)
          }
        }
        return imp_implementationWithBlock(block)
      case .object:
        let next = original(ObjectIMP.self)
        let block: ObjectBlock = { [self] this, object in
          around(selector, Call(receiver: this, object: object)) { next()(this, selector, object) }
        }
        return imp_implementationWithBlock(block)
      case .objectFlag:
        let next = original(ObjectFlagIMP.self)
        let block: ObjectFlagBlock = { [self] this, object, animated in
          around(selector, Call(receiver: this, object: object, animated: animated)) {
            next()(this, selector, object, animated)
          }
        }
        return imp_implementationWithBlock(block)
      case .objectNumber:
        let next = original(ObjectNumberIMP.self)
        let block: ObjectNumberBlock = { [self] this, object, number in
          around(selector, Call(receiver: this, object: object)) {
            next()(this, selector, object, number)
          }
        }
        return imp_implementationWithBlock(block)
      case .objectNumberNumber:
        let next = original(ObjectNumberNumberIMP.self)
        let block: ObjectNumberNumberBlock = { [self] this, object, one, other in
          around(selector, Call(receiver: this, object: object)) {
            next()(this, selector, object, one, other)
          }
        }
        return imp_implementationWithBlock(block)
      case .show:
        let next = original(ShowIMP.self)
        let block: ShowBlock = { [self] this, stack, shown, animated in
          around(selector, Call(receiver: this, object: shown, animated: animated)) {
            next()(this, selector, stack, shown, animated)
          }
        }
        return imp_implementationWithBlock(block)
      case .pop:
        let next = original(PopIMP.self)
        let block: PopBlock = { [self] this, animated in
          around(selector, Call(receiver: this, animated: animated)) { next()(this, selector, animated) }
        }
        return imp_implementationWithBlock(block)
      case .popTo:
        let next = original(PopToIMP.self)
        let block: PopToBlock = { [self] this, object, animated in
          around(selector, Call(receiver: this, object: object, animated: animated)) {
            next()(this, selector, object, animated)
          }
        }
        return imp_implementationWithBlock(block)
      case .present:
        let next = original(PresentIMP.self)
        let block: PresentBlock = { [self] this, object, animated, completion in
          around(selector, Call(receiver: this, object: object, animated: animated)) {
            next()(this, selector, object, animated, completion)
          }
        }
        return imp_implementationWithBlock(block)
      case .dismiss:
        let next = original(DismissIMP.self)
        let block: DismissBlock = { [self] this, animated, completion in
          around(selector, Call(receiver: this, animated: animated)) {
            next()(this, selector, animated, completion)
          }
        }
        return imp_implementationWithBlock(block)
      }
    }
  }
#endif
