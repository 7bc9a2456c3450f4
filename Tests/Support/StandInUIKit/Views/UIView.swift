@MainActor open class UIResponder: NSObject {
  var associatedObjects: [UnsafeRawPointer: Any] = [:]

  public override init() {}

  open var next: UIResponder? { nil }

  /// Key-value coding, for getters only.
  public func value(forKey key: String) -> Any? {
    let flagGetter = "is" + key.prefix(1).uppercased() + key.dropFirst()
    let isFlag = class_getInstanceMethod(type(of: self), Selector(name: flagGetter)) != nil
    return isFlag ? Message(self, flagGetter).send() as Bool : Message(self, key).send() as AnyObject?
  }
}

@MainActor open class UIView: UIResponder {
  open var frame: CGRect
  open var alpha: CGFloat = 1
  open var backgroundColor: UIColor?
  public private(set) var subviews: [UIView] = []
  public private(set) weak var superview: UIView?
  weak var controller: UIViewController?
  /// Those that an appearance proxy leaves alone.
  nonisolated(unsafe) var directSetters: Set<String> = []
  private var storedHidden: Bool = false
  private var storedTint: UIColor?

  public init(frame: CGRect) { self.frame = frame }

  public override convenience init() { self.init(frame: .zero) }

  open override var next: UIResponder? { controller ?? superview }
  public var bounds: CGRect { CGRect(origin: .zero, size: frame.size) }
  public var window: UIWindow? { self as? UIWindow ?? superview?.window }
  public var traitCollection: UITraitCollection { StandIn.scene.traitCollection }
  public var layer: CALayer { CALayer(of: self) }

  open var isHidden: Bool {
    get { storedHidden }
    set { Message(self, "setHidden:", from: Overrides.stockClass(of: self)).send(newValue) as Void }
  }

  open var tintColor: UIColor! {
    get { storedTint ?? superview?.tintColor ?? .systemBlue }
    set { Message(self, "setTintColor:").send(newValue as AnyObject?) as Void }
  }

  /// A child controller's view appears by itself when it joins a container that is on screen.
  open func addSubview(_ view: UIView) {
    attach(view)
    guard let child = view.controller, child.parent?.appearance == .appeared, child.appearance == .disappeared,
      window != nil
    else { return }
    child.beginAppearanceTransition(true, animated: false)
    MainLoop.layoutWork.append { child.endAppearanceTransition() }
  }

  open func removeFromSuperview() {
    let leaving = controller?.appearance == .appeared ? controller : nil
    leaving?.beginAppearanceTransition(false, animated: false)
    detach()
    leaving?.endAppearanceTransition()
  }

  public func isDescendant(of view: UIView) -> Bool { self === view || superview?.isDescendant(of: view) == true }

  public func convert(_ rect: CGRect, to view: UIView?) -> CGRect {
    let (own, other) = (originInWindow, view?.originInWindow ?? .zero)
    return rect.offsetBy(dx: own.x - other.x, dy: own.y - other.y)
  }

  public static func animate(withDuration: TimeInterval, animations: () -> Void) { animations() }

  func attach(_ view: UIView) {
    view.detach()
    subviews.append(view)
    view.superview = self
    if window != nil { view.enterWindow() }
  }

  func enterWindow() { for view in subviews { view.enterWindow() } }

  func detach() {
    superview?.subviews.removeAll { $0 === self }
    superview = nil
  }

  func storeHidden(_ isHidden: Bool) { storedHidden = isHidden }

  private var originInWindow: CGPoint {
    let outer = superview?.originInWindow ?? .zero
    return CGPoint(x: outer.x + frame.minX, y: outer.y + frame.minY)
  }

  nonisolated static func defineViewMethods() {
    let methods = MethodsOf<UIView>()
    methods.define("setHidden:") { $0.storeHidden($1) }
    methods.define("setTintColor:") { (view, color: AnyObject?) in view.storedTint = color as? UIColor }
  }
}

/// Nothing is animated here, so a layer is always drawn where its view is.
@MainActor public struct CALayer {
  private let view: UIView

  init(of view: UIView) { self.view = view }

  public var frame: CGRect { view.frame }
  public var opacity: Float { Float(view.alpha) }
  public var isHidden: Bool { view.isHidden }

  public func presentation() -> CALayer? { self }
}

@MainActor open class UIScrollView: UIView {
  open var contentSize: CGSize = .zero
  open var contentOffset: CGPoint = .zero
  open var isScrollEnabled: Bool = true
  public let adjustedContentInset: UIEdgeInsets = UIEdgeInsets()
  public let panGestureRecognizer: UIPanGestureRecognizer = UIPanGestureRecognizer()

  public override init(frame: CGRect) {
    super.init(frame: frame)
    panGestureRecognizer.view = self
  }
}

@MainActor open class UILabel: UIView {
  open var text: String?
}

@MainActor public final class UIAction {
  public let title: String
  let handler: @MainActor (UIAction) -> Void

  public init(title: String = "", handler: @escaping @MainActor (UIAction) -> Void) {
    self.title = title
    self.handler = handler
  }
}

@MainActor open class UIButton: UIView {
  public enum ButtonType: Sendable { case custom, system }

  var action: UIAction?

  public convenience init(type: ButtonType = .system, primaryAction: UIAction?) {
    self.init(frame: .zero)
    action = primaryAction
  }
}
