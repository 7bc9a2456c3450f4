import NavTapeEvents
import NavTapeState
import NavTapeText

extension Write {
  /// Where the user finds the call. A coordinator's or a base class's is at its own site, not in the screen.
  var place: String {
    guard let site = writer.site.map(demangled), !isSwiftUI else { return author }
    guard let className else { return site }
    let shortName = className.prefix { $0 != "<" }.split(separator: ".").last ?? ""
    return site.lowercased().includes(shortName.lowercased()) ? author : "\(site) (run as \(author))"
  }

  /// Who left a value behind: the screen, or the code that wrote for it.
  var leaver: String {
    guard let screen = madeFor else { return author }
    return by != nil || isSwiftUI ? screen.description : "\(author), writing for \(screen),"
  }
}

extension BarKind {
  /// The Swift that hides or shows this kind of bar from a screen's `viewWillAppear`.
  func code(setting property: BarProperty, to value: PropertyValue?) -> String? {
    guard property.isVisibility, let isHidden = value?.flag else { return nil }
    let call =
      switch (self, property) {
      case (.navigation, .hidden): "navigationController?.setNavigationBarHidden(\(isHidden), animated: animated)"
      case (.toolbar, .hidden): "navigationController?.setToolbarHidden(\(isHidden), animated: animated)"
      case (.navigation, _): "navigationController?.navigationBar.isHidden = \(isHidden)"
      case (.toolbar, _): "navigationController?.toolbar.isHidden = \(isHidden)"
      case (.tab, _): "tabBarController?.tabBar.isHidden = \(isHidden)"
      }
    return "override func viewWillAppear(_ animated: Bool) {\n  super.viewWillAppear(animated)\n  \(call)\n}"
  }
}
