final class StatusBackdropView: UIView {}

extension UINavigationBar {
  func setStatusBackdrop(_ color: UIColor?) {
    for old in subviews where old is StatusBackdropView { old.removeFromSuperview() }
    guard let color else { return }
    let above = CGRect(x: 0, y: -frame.minY, width: bounds.width, height: frame.minY)
    let backdrop = StatusBackdropView(frame: above)
    backdrop.backgroundColor = color
    addSubview(backdrop)
  }
}
