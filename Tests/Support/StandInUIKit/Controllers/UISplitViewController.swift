/// Shows its children side by side on an iPad, and only the last on a phone.
@MainActor open class UISplitViewController: UIViewController {
  public enum Column: Sendable { case primary, secondary }

  private static let primaryWidth: CGFloat = 320
  private var isPrimaryHidden: Bool = UIDevice.current.userInterfaceIdiom == .phone

  open var viewControllers: [UIViewController] {
    get { children }
    set {
      for child in children { child.removeFromParent() }
      for child in newValue { addChild(child) }
    }
  }

  open func show(_ column: Column) {
    guard column == .primary, isPrimaryHidden, let primary = children.first else { return }
    isPrimaryHidden = false
    layOutColumns()
    view.addSubview(primary.view)
  }

  open func hide(_ column: Column) {
    guard column == .primary, !isPrimaryHidden else { return }
    isPrimaryHidden = true
    children.first?.view.removeFromSuperview()
    layOutColumns()
  }

  override var stockClass: AnyClass { UISplitViewController.self }

  override func prepareToAppear() {
    layOutColumns()
    for child in shownChildren { view.attach(child.view) }
  }

  private var shownChildren: [UIViewController] { isPrimaryHidden ? children.suffix(1) : children }

  private func layOutColumns() {
    var x: CGFloat = 0
    for child in shownChildren {
      let width = child === children.last ? view.bounds.width - x : Self.primaryWidth
      child.view.frame = CGRect(x: x, y: 0, width: width, height: view.bounds.height)
      x += width
    }
  }
}
