extension UIViewController {
  func setStandInBar(_ isThere: Bool) {
    for copy in view.subviews where copy is UINavigationBar { copy.removeFromSuperview() }
    let frame = CGRect(x: 0, y: 60, width: view.bounds.width, height: 60)
    if isThere { view.addSubview(UINavigationBar(frame: frame)) }
  }
}
