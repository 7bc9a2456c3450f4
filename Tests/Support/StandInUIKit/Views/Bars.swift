/// What the three bars have in common. UIKit has no such class: there each declares these itself.
@MainActor open class StandInBar<Appearance: UIBarAppearance>: UIView {
  public internal(set) weak var delegate: AnyObject?
  var stored: (style: UIBarStyle, isTranslucent: Bool, tint: UIColor?, image: UIImage?) = (.default, true, nil, nil)
  private var standard: Appearance?
  private var scrollEdge: Appearance?

  open var barStyle: UIBarStyle {
    get { stored.style }
    set { Message(self, "setBarStyle:").send(newValue.rawValue) as Void }
  }

  open var isTranslucent: Bool {
    get { stored.isTranslucent }
    set { Message(self, "setTranslucent:").send(newValue) as Void }
  }

  open var barTintColor: UIColor? {
    get { stored.tint }
    set { Message(self, "setBarTintColor:").send(newValue as AnyObject?) as Void }
  }

  open var standardAppearance: Appearance {
    get {
      guard let appearance = standard else { fatalError("no appearance") }
      return appearance
    }
    set { Message(self, "setStandardAppearance:").send(newValue as AnyObject?) as Void }
  }

  open var scrollEdgeAppearance: Appearance? {
    get { scrollEdge }
    set { Message(self, "setScrollEdgeAppearance:").send(newValue as AnyObject?) as Void }
  }

  override func enterWindow() { AppearanceProxy.replay(on: self) }

  func prepare(_ appearance: Appearance) {
    standard = appearance
    attach(BarBackground(frame: bounds))
  }

  nonisolated static func defineSetters<Bar: StandInBar>(_ methods: MethodsOf<Bar>) {
    methods.define("setBarStyle:") { (bar, style: Int) in
      bar.stored.style = UIBarStyle(rawValue: style) ?? .black
      StandIn.scene.statusBarManager?.reread()
    }
    methods.define("setTranslucent:") { (bar, flag: Bool) in bar.stored.isTranslucent = flag }
    methods.define("setBarTintColor:") { (bar, color: AnyObject?) in bar.stored.tint = color as? UIColor }
    methods.define("setStandardAppearance:") { (bar, look: AnyObject?) in bar.standard = look as? Appearance }
    methods.define("setScrollEdgeAppearance:") { (bar, look: AnyObject?) in bar.scrollEdge = look as? Appearance }
  }
}

@MainActor final class BarBackground: UIView {}

@MainActor open class UINavigationBar: StandInBar<UINavigationBarAppearance> {
  public internal(set) var topItem: UINavigationItem?
  private var hasLargeTitles: Bool = false
  private var titleAttributes: [NSAttributedString.Key: Any]?

  public override init(frame: CGRect) {
    super.init(frame: frame)
    prepare(UINavigationBarAppearance())
  }

  public static func appearance() -> AppearanceProxy { AppearanceProxy(for: UINavigationBar.self) }

  open var compactAppearance: UINavigationBarAppearance?

  open var prefersLargeTitles: Bool {
    get { hasLargeTitles }
    set { Message(self, "setPrefersLargeTitles:").send(newValue) as Void }
  }

  open var titleTextAttributes: [NSAttributedString.Key: Any]? {
    get { titleAttributes }
    set { Message(self, "setTitleTextAttributes:").send(boxed(newValue)) as Void }
  }

  open func backgroundImage(for barMetrics: UIBarMetrics) -> UIImage? { barMetrics == .default ? stored.image : nil }

  open func setBackgroundImage(_ image: UIImage?, for barMetrics: UIBarMetrics) {
    Message(self, "setBackgroundImage:forBarMetrics:").send(image as AnyObject?, barMetrics.rawValue) as Void
  }

  nonisolated static func defineBarMethods() {
    let methods = MethodsOf<UINavigationBar>()
    defineSetters(methods)
    methods.define("setTitleTextAttributes:") { $0.titleAttributes = unboxed($1) }
    methods.define("setPrefersLargeTitles:") { (bar, flag: Bool) in bar.hasLargeTitles = flag }
    methods.define("setBackgroundImage:forBarMetrics:") { (bar, image: AnyObject?, metrics: Int) in
      Message(bar, "setBackgroundImage:forBarPosition:barMetrics:").send(image, 0, metrics) as Void
    }
    methods.define("setBackgroundImage:forBarPosition:barMetrics:") { (bar, image: AnyObject?, _: Int, metrics: Int) in
      if metrics == UIBarMetrics.default.rawValue { bar.stored.image = image as? UIImage }
    }
  }
}

@MainActor open class UITabBar: StandInBar<UITabBarAppearance> {
  public override init(frame: CGRect) {
    super.init(frame: frame)
    prepare(UITabBarAppearance())
  }

  open var backgroundImage: UIImage? {
    get { stored.image }
    set { Message(self, "setBackgroundImage:").send(newValue as AnyObject?) as Void }
  }

  nonisolated static func defineBarMethods() {
    let methods = MethodsOf<UITabBar>()
    defineSetters(methods)
    methods.define("setBackgroundImage:") { (bar, image: AnyObject?) in bar.stored.image = image as? UIImage }
  }
}

@MainActor open class UIToolbar: StandInBar<UIToolbarAppearance> {
  public override init(frame: CGRect) {
    super.init(frame: frame)
    prepare(UIToolbarAppearance())
  }

  nonisolated static func defineBarMethods() { defineSetters(MethodsOf<UIToolbar>()) }
}
