extension UInt8 {
  @inlinable package var isDigit: Bool { self &- 0x30 < 10 }

  package var hexDigit: UInt8? {
    if isDigit { return self - 0x30 }
    let letter = (self | 0x20) &- 0x61
    return letter < 6 ? letter + 10 : nil
  }
}
