extension UIViewController {
  /// The child that is `shown` covers this screen. If there is none, they all share it.
  func embedChildren(_ names: [String], showing shown: String?) {
    let wanted = names.map { Repro.screen($0) }
    for child in children where !wanted.contains(child) {
      child.willMove(toParent: nil)
      child.view.removeFromSuperview()
      child.removeFromParent()
    }
    for (name, child) in zip(names, wanted) {
      let isNew = child.parent !== self
      if isNew { addChild(child) }
      if shown == nil || shown == name {
        child.view.frame = shown == nil ? CGRect(x: 24, y: 300, width: 200, height: 120) : view.bounds
        view.addSubview(child.view)
      } else {
        child.viewIfLoaded?.removeFromSuperview()
      }
      if isNew { child.didMove(toParent: self) }
    }
  }
}
