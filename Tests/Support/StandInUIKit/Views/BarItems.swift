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
  open var titleTextAttributes: [NSAttributedString.Key: Any] = [.foregroundColor: UIColor.label]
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
