@MainActor open class UIBarAppearance: NSObject {
  open var backgroundEffect: UIBlurEffect? = UIBlurEffect()
  open var backgroundColor: UIColor?
  open var backgroundImage: UIImage?

  public override init() {}

  open func configureWithDefaultBackground() { (backgroundEffect, backgroundColor) = (UIBlurEffect(), nil) }
  open func configureWithOpaqueBackground() { (backgroundEffect, backgroundColor) = (nil, .systemBackground) }
  open func configureWithTransparentBackground() { (backgroundEffect, backgroundColor) = (nil, nil) }
}

@MainActor open class UINavigationBarAppearance: UIBarAppearance {
  open var titleTextAttributes: [NSAttributedString.Key: Any] = [:]
}

@MainActor open class UITabBarAppearance: UIBarAppearance {}

@MainActor open class UIToolbarAppearance: UIBarAppearance {}

@MainActor open class UIBarButtonItem: NSObject {
  open var title: String?
  let action: UIAction?

  public init(title: String? = nil, image: UIImage? = nil, primaryAction: UIAction? = nil) {
    self.title = title ?? primaryAction?.title
    action = primaryAction
  }
}

@MainActor open class UINavigationItem: NSObject {
  open var hidesBackButton: Bool = false
  open var leftItemsSupplementBackButton: Bool = false
  open var leftBarButtonItems: [UIBarButtonItem]?
  open var rightBarButtonItems: [UIBarButtonItem]?
  open var standardAppearance: UINavigationBarAppearance?
  open var scrollEdgeAppearance: UINavigationBarAppearance?

  public override init() {}

  open var leftBarButtonItem: UIBarButtonItem? {
    get { leftBarButtonItems?.first }
    set { leftBarButtonItems = newValue.map { [$0] } }
  }

  open var rightBarButtonItem: UIBarButtonItem? {
    get { rightBarButtonItems?.first }
    set { rightBarButtonItems = newValue.map { [$0] } }
  }
}
