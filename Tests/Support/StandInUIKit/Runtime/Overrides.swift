/// Finds the methods that an app's class declares, which Objective-C would list and Swift on Linux does not.
///
/// A class overrides a method when that method's slot in its virtual table differs from its superclass's. The slot is
/// found by comparing `UIViewController` with a probe class that overrides only that method.
enum Overrides {
  static func declared(by type: AnyClass) -> [String: IMP] {
    guard !isStandIn(type), let parent = _getSuperclass(type) else { return [:] }
    var found: [String: IMP] = [:]
    if type is UIViewController.Type {
      controllerMethods { name, implementation in
        if let slot = slots[name], word(slot, of: type) != word(slot, of: parent) { found[name] = implementation }
      }
    }
    for command in commandSlots where Self.inherits(type, from: command.base) {
      // Swift calls these itself, so all that matters of them is where they are.
      let code = word(command.slot, of: type)
      if code != word(command.slot, of: parent) { found[command.name] = IMP((), code: Int(code)) }
    }
    // An optional requirement is a default implementation here, so a class that conforms has them all.
    if type is any UINavigationControllerDelegate.Type && !(parent is any UINavigationControllerDelegate.Type) {
      delegateMethods { found[$0] = $1 }
    }
    animatorMethods(of: type, under: parent) { found[$0] = $1 }
    if type is any UIGestureRecognizerDelegate.Type {
      found["gestureRecognizer:shouldBeRequiredToFailByGestureRecognizer:"] = IMP(())
    }
    return found
  }

  /// The class in which a call to `super` leaves the app's code.
  static func stockClass(of object: AnyObject) -> AnyClass {
    var type: AnyClass = Swift.type(of: object)
    while MethodTable.isAppClass(type), let parent = _getSuperclass(type) { type = parent }
    return type
  }

  static func isStandIn(_ type: AnyClass) -> Bool {
    ["UIKit.", "Foundation."].contains(where: String(reflecting: type).hasPrefix)
  }

  private static func controllerMethods(_ add: (String, IMP) -> Void) {
    withoutActuallyEscaping(add) { add in
      let methods = MethodsOf<UIViewController>(isBuiltIn: false, add: add)
      methods.define("viewDidLoad") { $0.viewDidLoad() }
      methods.define("viewWillAppear:") { $0.viewWillAppear($1) }
      methods.define("viewIsAppearing:") { $0.viewIsAppearing($1) }
      methods.define("viewDidAppear:") { $0.viewDidAppear($1) }
      methods.define("viewWillDisappear:") { $0.viewWillDisappear($1) }
      methods.define("viewDidDisappear:") { $0.viewDidDisappear($1) }
      methods.define("preferredStatusBarStyle") { $0.preferredStatusBarStyle.rawValue }
      methods.define("prefersStatusBarHidden") { $0.prefersStatusBarHidden }
      methods.define("preferredStatusBarUpdateAnimation") { $0.preferredStatusBarUpdateAnimation.rawValue }
      methods.define("childViewControllerForStatusBarStyle") { $0.childForStatusBarStyle as AnyObject? }
      methods.define("childViewControllerForStatusBarHidden") { $0.childForStatusBarHidden as AnyObject? }
    }
  }

  private static func delegateMethods(_ add: (String, IMP) -> Void) {
    withoutActuallyEscaping(add) { add in
      let methods = MethodsOf<any UINavigationControllerDelegate>(isBuiltIn: false, add: add)
      for verb in ["will", "did"] {
        methods.define("navigationController:\(verb)ShowViewController:animated:") {
          (delegate, stack: AnyObject?, shown: AnyObject?, animated: Bool) in
          guard let stack = stack as? UINavigationController, let shown = shown as? UIViewController else { return }
          if verb == "will" { return delegate.navigationController(stack, willShow: shown, animated: animated) }
          delegate.navigationController(stack, didShow: shown, animated: animated)
        }
      }
    }
  }

  private static let slots: [String: Int] = {
    let probes: [String: AnyClass] = [
      "viewDidLoad": DidLoad.self, "viewWillAppear:": WillAppear.self, "viewIsAppearing:": IsAppearing.self,
      "viewDidAppear:": DidAppear.self, "viewWillDisappear:": WillDisappear.self,
      "viewDidDisappear:": DidDisappear.self, "preferredStatusBarStyle": Style.self,
      "prefersStatusBarHidden": Hidden.self, "preferredStatusBarUpdateAnimation": Animation.self,
      "childViewControllerForStatusBarStyle": StyleChild.self,
      "childViewControllerForStatusBarHidden": HiddenChild.self,
    ]
    return probes.compactMapValues { slot(of: $0, beside: Nothing.self) }
  }()

  /// The methods that an app both calls and overrides.
  private static let commandSlots: [(name: String, base: AnyClass, slot: Int)] = {
    let probes: [(String, AnyClass, AnyClass)] = [
      ("dismissViewControllerAnimated:completion:", Dismiss.self, Nothing.self),
      ("popViewControllerAnimated:", Pop.self, PlainStack.self),
      ("setHidden:", Hide.self, PlainView.self),
    ]
    return probes.compactMap { name, probe, plain in
      guard let base = _getSuperclass(probe), let slot = slot(of: probe, beside: plain) else { return nil }
      // A property's setter follows its getter.
      return (name, base, name.hasPrefix("set") ? slot + 1 : slot)
    }
  }()

  /// `probe` overrides one method, and `plain`, which has the same superclass, none.
  private static func slot(of probe: AnyClass, beside plain: AnyClass) -> Int? {
    guard let base = _getSuperclass(probe) else { return nil }
    return (0...).first { word($0, of: plain) == word($0, of: base) && word($0, of: probe) != word($0, of: base) }
  }

  private static func inherits(_ type: AnyClass, from base: AnyClass) -> Bool {
    _getSuperclass(type).map { $0 == base || inherits($0, from: base) } ?? false
  }

  private static func word(_ index: Int, of type: AnyClass) -> UInt {
    Swift.unsafeBitCast(type, to: UnsafePointer<UInt>.self)[index]
  }

  private class Nothing: UIViewController {}
  private class PlainStack: UINavigationController {}
  private class PlainView: UIView {}
  private class Dismiss: UIViewController { override func dismiss(animated: Bool, completion: (() -> Void)?) {} }
  private class Pop: UINavigationController {
    override func popViewController(animated: Bool) -> UIViewController? { nil }
  }
  private class Hide: UIView {
    override var isHidden: Bool {
      get { super.isHidden }
      set {}
    }
  }
  private class DidLoad: UIViewController { override func viewDidLoad() {} }
  private class WillAppear: UIViewController { override func viewWillAppear(_: Bool) {} }
  private class IsAppearing: UIViewController { override func viewIsAppearing(_: Bool) {} }
  private class DidAppear: UIViewController { override func viewDidAppear(_: Bool) {} }
  private class WillDisappear: UIViewController { override func viewWillDisappear(_: Bool) {} }
  private class DidDisappear: UIViewController { override func viewDidDisappear(_: Bool) {} }
  private class Style: UIViewController { override var preferredStatusBarStyle: UIStatusBarStyle { .default } }
  private class Hidden: UIViewController { override var prefersStatusBarHidden: Bool { false } }
  private class StyleChild: UIViewController { override var childForStatusBarStyle: UIViewController? { nil } }
  private class HiddenChild: UIViewController { override var childForStatusBarHidden: UIViewController? { nil } }
  private class Animation: UIViewController {
    override var preferredStatusBarUpdateAnimation: UIStatusBarAnimation { .none }
  }
}
