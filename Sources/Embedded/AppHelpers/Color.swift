extension UIColor {
  convenience init(rgba: UInt32) {
    let parts = [24, 16, 8, 0].map { (shift: UInt32) in CGFloat((rgba >> shift) & 0xFF) / 255 }
    self.init(red: parts[0], green: parts[1], blue: parts[2], alpha: parts[3])
  }
}
