extension UISplitViewController {
  /// A split view of this style has two columns. Of three, the first two share one.
  func setColumns(_ names: [String], showing shown: [String]) {
    let showsLast = shown.last == names.last
    var columns = (showsLast ? names : shown).map { Repro.screen($0) }
    if showsLast && columns.count > 2 {
      let shared = UIViewController()
      shared.embedChildren(Array(names.dropLast()), showing: Array(shown.dropLast()))
      columns = [shared] + columns.suffix(1)
    }
    if viewControllers != columns { viewControllers = columns }
    preferredDisplayMode = shown.count > 1 ? .oneBesideSecondary : .secondaryOnly
  }
}
