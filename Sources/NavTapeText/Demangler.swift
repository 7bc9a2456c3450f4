/// A Swift class name (`_TtC4Shop4Home`) or symbol (`$s4Shop…`) as source code spells it. Other text is unchanged.
package func demangled(_ name: String) -> String {
  if name.hasPrefix("_Tt") {
    var reader = MangledClassName(rest: ArraySlice(name.utf8.dropFirst(3)))
    return reader.className() ?? name
  }
  // A Mach-O symbol table puts an underscore first.
  let symbol = name.hasPrefix("_$") ? String(name.dropFirst()) : name
  guard symbol.hasPrefix("$s") || symbol.hasPrefix("$S"), symbol.utf8.count <= 4096,
    let text = symbol.withCString({ runtimeDemangle($0, UInt(symbol.utf8.count), nil, nil, 0) })
  else { return name }
  defer { text.deallocate() }
  return String(cString: text)
}

@_silgen_name("swift_demangle")
private func runtimeDemangle(
  _ name: UnsafePointer<CChar>?, _ length: UInt, _ buffer: UnsafeMutablePointer<CChar>?,
  _ bufferSize: UnsafeMutablePointer<UInt>?, _ flags: UInt32
) -> UnsafeMutablePointer<CChar>?

/// The older mangling, which Objective-C class names still use and only Apple's Swift runtime reads.
private struct MangledClassName {
  private static let standardTypes: [Unicode.Scalar: String] = [
    "a": "Array", "b": "Bool", "d": "Double", "f": "Float", "i": "Int", "q": "Optional", "S": "String", "u": "UInt",
  ]

  var rest: ArraySlice<UInt8>
  /// The modules and types read so far, which `S_`, `S0_`… refer back to.
  var earlier: [String] = []

  /// Generic arguments that cannot be read are left out.
  mutating func className() -> String? {
    guard take("G") else { return type(depth: 0).flatMap { rest.isEmpty ? $0 : nil } }
    return type(depth: 0).map { base in types(depth: 0).map { "\(base)<\($0)>" } ?? base }
  }

  private mutating func type(depth: Int) -> String? {
    guard depth < 32, earlier.count < 256 else { return nil }
    if take("G") { return type(depth: depth + 1).flatMap { base in types(depth: depth).map { "\(base)<\($0)>" } } }
    if take("T") { return types(depth: depth).map { "(\($0))" } }
    if take("S") { return substitution() }
    guard take("C") || take("V") || take("O"), let context = context(depth: depth + 1) else { return nil }
    // A private type's name follows a word that tells its file from others.
    if take("P"), identifier() == nil { return nil }
    guard let name = identifier() else { return nil }
    earlier.append(context.isEmpty ? name : "\(context).\(name)")
    return earlier.last
  }

  private mutating func types(depth: Int) -> String? {
    var list = ""
    while !take("_") {
      guard list.utf8.count < 4096, let type = type(depth: depth + 1) else { return nil }
      list += list.isEmpty ? type : ", \(type)"
    }
    return list
  }

  private mutating func context(depth: Int) -> String? {
    if take("s") { return "Swift" }
    guard let module = identifier() else { return type(depth: depth) }
    earlier.append(module)
    return module
  }

  private mutating func substitution() -> String? {
    if take("o") || take("C") { return "" }
    if let name = rest.first.flatMap({ Self.standardTypes[Unicode.Scalar($0)] }) {
      rest.removeFirst()
      return "Swift.\(name)"
    }
    let index = number().map { $0 + 1 } ?? 0
    return take("_") && index < earlier.count ? earlier[index] : nil
  }

  private mutating func identifier() -> String? {
    guard let length = number(), length > 0, length <= rest.count else { return nil }
    defer { rest.removeFirst(length) }
    return String(decoding: rest.prefix(length), as: UTF8.self)
  }

  private mutating func number() -> Int? {
    let digits = rest.prefix(4).prefix(while: \.isDigit)
    rest.removeFirst(digits.count)
    return Int(String(decoding: digits, as: UTF8.self))
  }

  private mutating func take(_ letter: Unicode.Scalar) -> Bool {
    guard rest.first == UInt8(ascii: letter) else { return false }
    rest.removeFirst()
    return true
  }
}
