import NavTapeEvents

extension Appearance: PackableCase {}
extension AppearanceSource: PackableCase {}
extension BarKind: PackableCase {}
extension BarProperty: PackableCase {}
extension ControllerKind: PackableCase {}
extension ControllerTrait: PackableCase {}
extension GestureDelegate: PackableCase {}
extension Orientation: PackableCase {}
extension Origin: PackableCase {}
extension PresentationStyle: PackableCase {}
extension RecordingSource: PackableCase {}
extension SceneRole: PackableCase {}
extension TransitionKind: PackableCase {}

extension Time: Packable {
  package static var blank: Time { .zero }

  package mutating func transfer(_ archive: inout Archive) {
    var bits = UInt64(bitPattern: microseconds)
    archive.transfer(bits: &bits)
    microseconds = Int64(bitPattern: bits)
  }
}

extension Size: Packable {
  package static var blank: Size { Size(width: 0, height: 0) }
  package mutating func transfer(_ archive: inout Archive) { archive.transfer(&width, &height) }
}

extension Rect: Packable {
  package static var blank: Rect { Rect(x: 0, y: 0, width: 0, height: 0) }
  package mutating func transfer(_ archive: inout Archive) { archive.transfer(&x, &y, &size) }
}

extension Writer: Packable {
  package static var blank: Writer { Writer() }

  package mutating func transfer(_ archive: inout Archive) {
    archive.transfer(&by, &during, &site)
    archive.transfer(&module, &origin, &frames)
  }
}

extension Writer.Frame: Packable {
  package static var blank: Writer.Frame { Writer.Frame(image: "", uuid: nil, offset: 0) }
  package mutating func transfer(_ archive: inout Archive) { archive.transfer(&image, &uuid, &offset) }
}

extension BarSetting: Packable {
  package static var blank: BarSetting { BarSetting(.hidden, .notSet) }
  package mutating func transfer(_ archive: inout Archive) { archive.transfer(&property, &value) }
}

extension TraitValues: Packable {
  package static var blank: TraitValues { TraitValues() }

  package mutating func transfer(_ archive: inout Archive) {
    var entries = entries
    archive.transfer(&entries)
    guard archive.isReading else { return }
    self = TraitValues()
    for entry in entries { self[entry.trait] = entry.value }
  }
}

extension TraitValues.Entry: Packable {
  package static var blank: TraitValues.Entry { TraitValues.Entry(.title, .notSet) }
  package mutating func transfer(_ archive: inout Archive) { archive.transfer(&trait, &value) }
}

extension PropertyValue: Packable {
  package static var blank: PropertyValue { .notSet }

  package mutating func transfer(_ archive: inout Archive) {
    var (form, text) =
      switch self {
      case .notSet: (0, "")
      case .flag(let flag): (flag ? 2 : 1, "")
      case .text(let text): (3, text)
      case .number, .list: (4, json.compactText)
      }
    archive.transfer(&form)
    if form >= 3 { archive.transfer(&text) }
    guard archive.isReading else { return }
    switch form {
    case 1, 2: self = .flag(form == 2)
    case 3: self = .text(text)
    case 4: self = (try? JSONValue(parsing: text)).flatMap(PropertyValue.init) ?? .notSet
    default: self = .notSet
    }
  }
}
