extension UIViewController {
  func namedChild(_ name: String?) -> UIViewController? {
    name == "top" ? shownChild : name.flatMap { Repro.existing($0) }
  }
}
