extension UIBarAppearance {
  func painted(_ color: UIColor?) -> Self {
    guard let color else { return self }
    configureWithTransparentBackground()
    backgroundColor = color
    return self
  }
}
