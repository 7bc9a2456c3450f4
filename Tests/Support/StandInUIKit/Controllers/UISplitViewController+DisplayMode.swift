extension UISplitViewController {
  public enum DisplayMode: Sendable { case secondaryOnly, oneBesideSecondary }

  /// The stand-in grants it at once, and does not remember it apart from what shows.
  public var preferredDisplayMode: DisplayMode {
    get { children.count > 1 && children[0].viewIfLoaded?.superview != nil ? .oneBesideSecondary : .secondaryOnly }
    set { if newValue == .secondaryOnly { hide(.primary) } else { show(.primary) } }
  }
}
