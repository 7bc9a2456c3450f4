extension UIViewController {
  /// The children that are `shown` cover this screen, side by side. With no such list, they all lie in a corner of it.
  func embedChildren(_ names: [String], showing shown: [String]?) {
    let wanted = names.map { Repro.screen($0) }
    for child in children where !wanted.contains(child) {
      child.willMove(toParent: nil)
      child.view.removeFromSuperview()
      child.removeFromParent()
    }
    for (name, child) in zip(names, wanted) {
      let isNew = child.parent !== self
      if isNew { addChild(child) }
      if let shown, let column = shown.firstIndex(of: name) {
        let width = view.bounds.width / CGFloat(shown.count)
        child.view.frame = CGRect(x: width * CGFloat(column), y: 0, width: width, height: view.bounds.height)
        view.addSubview(child.view)
      } else if shown == nil {
        child.view.frame = CGRect(x: 24, y: 300, width: 200, height: 120)
        view.addSubview(child.view)
      } else {
        child.viewIfLoaded?.removeFromSuperview()
      }
      if isNew { child.didMove(toParent: self) }
    }
  }
}
