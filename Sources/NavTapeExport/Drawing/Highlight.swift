import NavTapeDiagnosis
import NavTapeEvents
import NavTapeState

/// The red mark on what a finding calls wrong.
struct Highlight: Hashable {
  enum Region { case navigationBar, statusBar, bottomBar, screen }

  var region: Region
  var label: String
  /// Something should be there and is not.
  var isAbsence: Bool = false
  /// The controller over whose column it is drawn.
  var owner: String?
  var statusHeight: Int = Sprite.statusHeight

  /// For a finding that shows at rest, or all through a transition.
  init(_ finding: Finding, in state: State) {
    switch finding.property {
    case .bar(let kind, let property):
      region = kind == .navigation ? .navigationBar : .bottomBar
      let isHidden = state.reading(property, of: BarID(kind, of: finding.owner ?? "")).flag == true
      let isFaded: Bool = property == .alpha && state.restingShare(of: BarID(kind, of: finding.owner ?? "")) ?? 1 < 0.05
      isAbsence = isFaded || (isHidden && (property == .hidden || property == .viewHidden))
      owner = finding.owner
      label = isAbsence ? "\(kind == .navigation ? "bar" : kind.noun) missing" : Self.label(for: property)
    case .statusBar(let property):
      region = .statusBar
      isAbsence = property == .hidden && state.statusBar(.hidden, in: state.defaultScene).flag == true
      label = property == .style ? "wrong text colour" : isAbsence ? "status bar missing" : "should be hidden"
    case .visible, .screen, nil:
      region = .screen
      label = String(finding.rule.name.split(separator: "-").dropFirst().joined(separator: " "))
    }
  }

  init(_ label: String, on bar: BarID, isAbsence: Bool) {
    region = bar.kind == .navigation ? .navigationBar : .bottomBar
    (self.label, self.isAbsence, owner) = (label, isAbsence, bar.owner)
  }

  private static func label(for property: BarProperty) -> String {
    switch property {
    case .hidden, .viewHidden: "should be hidden"
    case .item: "wrong title"
    case .frame, .windowFrame: "bar out of place"
    case .largeTitles: "wrong title size"
    case .buttons: "wrong buttons"
    case .backgroundHidden, .scrollEdgeBackground, .backgroundImage: "wrong background"
    default: property.isColor ? "wrong colour" : "wrong look"
    }
  }
}

extension Finding {
  /// The value that it calls wrong, as it is in `state`.
  func value(in state: State) -> PropertyValue? {
    switch property {
    case .bar(let kind, let property): state.reading(property, of: BarID(kind, of: owner ?? "")).value
    case .statusBar(let property): state.reading(property, in: state.defaultScene).value
    case .visible, .screen, nil: nil
    }
  }
}
