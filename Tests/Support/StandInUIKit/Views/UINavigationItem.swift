@MainActor open class UINavigationItem: StandInObject {
  public enum LargeTitleDisplayMode: Int, Sendable { case automatic, always, never }

  open var hidesBackButton: Bool = false
  open var leftItemsSupplementBackButton: Bool = false
  private var objects: [String: AnyObject] = [:]
  private var buttons: [String: [UIBarButtonItem]] = [:]
  private var mode: LargeTitleDisplayMode = .automatic

  open var title: String? {
    get { objects["Title"] as? String }
    set { Message(self, "setTitle:").send(newValue.map { NSString(string: $0) } as AnyObject?) as Void }
  }

  open var titleView: UIView? {
    get { objects["TitleView"] as? UIView }
    set { Message(self, "setTitleView:").send(newValue as AnyObject?) as Void }
  }

  open var largeTitleDisplayMode: LargeTitleDisplayMode {
    get { mode }
    set { Message(self, "setLargeTitleDisplayMode:").send(newValue.rawValue) as Void }
  }

  open var standardAppearance: UINavigationBarAppearance? {
    get { objects["StandardAppearance"] as? UINavigationBarAppearance }
    set { Message(self, "setStandardAppearance:").send(newValue as AnyObject?) as Void }
  }

  open var scrollEdgeAppearance: UINavigationBarAppearance? {
    get { objects["ScrollEdgeAppearance"] as? UINavigationBarAppearance }
    set { Message(self, "setScrollEdgeAppearance:").send(newValue as AnyObject?) as Void }
  }

  open var leftBarButtonItems: [UIBarButtonItem]? {
    get { buttons["Left"] }
    set { Message(self, "setLeftBarButtonItems:").send(newValue.map { NSArray(array: $0) } as AnyObject?) as Void }
  }

  open var rightBarButtonItems: [UIBarButtonItem]? {
    get { buttons["Right"] }
    set { Message(self, "setRightBarButtonItems:").send(newValue.map { NSArray(array: $0) } as AnyObject?) as Void }
  }

  open var leftBarButtonItem: UIBarButtonItem? {
    get { leftBarButtonItems?.first }
    set { Message(self, "setLeftBarButtonItem:").send(newValue as AnyObject?) as Void }
  }

  open var rightBarButtonItem: UIBarButtonItem? {
    get { rightBarButtonItems?.first }
    set { Message(self, "setRightBarButtonItem:").send(newValue as AnyObject?) as Void }
  }

  nonisolated static func defineItemMethods() {
    let methods = MethodsOf<UINavigationItem>()
    for name in ["Title", "TitleView", "StandardAppearance", "ScrollEdgeAppearance"] {
      methods.define("set\(name):") { (item, value: AnyObject?) in item.objects[name] = value }
    }
    methods.define("setLargeTitleDisplayMode:") { (item, mode: Int) in
      item.mode = LargeTitleDisplayMode(rawValue: mode) ?? .automatic
    }
    for side in ["Left", "Right"] {
      for name in ["set\(side)BarButtonItem:", "set\(side)BarButtonItems:"] {
        methods.define(name) { (item, value: AnyObject?) in Message(item, name + "animated:").send(value, false) as Void
        }
        methods.define(name + "animated:") { (item, value: AnyObject?, _: Bool) in
          item.buttons[side] = value as? [UIBarButtonItem] ?? (value as? UIBarButtonItem).map { [$0] }
        }
      }
    }
  }
}
