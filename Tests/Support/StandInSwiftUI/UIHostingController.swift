/// Sets the bar as public reports show SwiftUI to: once the screen's own `viewWillAppear` has run, to what its view asks
/// for or else to shown, and never back when it leaves.
open class UIHostingController<Content: View>: UIViewController {
  public var rootView: Content

  public init(rootView: Content) {
    self.rootView = rootView
    super.init(nibName: nil, bundle: nil)
  }

  public required init?(coder: NSCoder) { nil }

  open override func viewDidLoad() {
    super.viewDidLoad()
    for case let part as any UIViewRepresentable in Self.views(in: rootView) { view.addSubview(part.makeView()) }
  }

  open override func viewIsAppearing(_ animated: Bool) {
    super.viewIsAppearing(animated)
    let isHidden = Self.views(in: rootView).contains { ($0 as? BarHidden)?.isHidden == true }
    navigationController?.setNavigationBarHidden(isHidden, animated: animated)
  }

  private static func views(in view: any View) -> [any View] {
    let parts: [any View] = (view as? any PrimitiveView)?.parts ?? [view.body]
    return [view] + parts.flatMap { views(in: $0) }
  }
}

/// What a `NavigationStack` pushes.
public final class NavigationStackHostingController<Content: View>: UIHostingController<Content> {}
