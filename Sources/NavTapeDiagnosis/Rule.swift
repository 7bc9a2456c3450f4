import NavTapeEvents
import NavTapeState

/// What `navtape rules` says of a rule.
package struct RuleEntry: Sendable {
  package var name: String
  /// What the user sees.
  package var symptom: String
  /// What they should have seen.
  package var expected: String
  /// When navtape reports it.
  package var firesWhen: String
  /// Why UIKit does it.
  package var reason: String
  package var versions: String
  package var fix: String
  package var certainty: String
  /// A recording must hold all the facts of one of these lists.
  var needs: [[Fact]]

  /// Highest first: a finding is dropped when it rests on a write that a higher rule blames.
  package static let all: [RuleEntry] = allRules.map { $0.entry }

  package static func named(_ name: String) -> RuleEntry? { all.first { $0.name == name } }

  /// Why the rule can say nothing about a recording with these facts; nil if it can.
  package func reasonToSkip(given facts: Facts) -> String? {
    let lacking = needs.map { $0.filter { !facts.has($0) } }
    guard !lacking.contains([]), let first = lacking.first else { return nil }
    return "no " + first.map(\.noun).joined(separator: " or ")
  }
}

/// One way in which bars go wrong. It adopts a protocol for each moment at which it judges, and keeps no state.
protocol Rule: Sendable {
  static var entry: RuleEntry { get }
}

protocol TransitionRule: Rule {
  /// The transition has ended, or the log has.
  static func judge(_ transition: Transition, in context: Context) -> [Finding]
}

protocol WriteRule: Rule {
  /// Called only for a write that is effective.
  static func judge(_ write: BarWrite, in context: Context) -> Finding?
}

protocol SightingRule: Rule {
  static func judge(_ sighting: BarSighting, in context: Context) -> Finding?
}

protocol RestRule: Rule {
  /// After each change while no transition runs, if the recording holds the facts that the rule needs.
  static func judge(_ rest: Rest, in context: Context) -> [Finding]
}

protocol WarningRule: Rule {
  static func judge(_ warning: UIKitWarning) -> Finding?
}

protocol MoveRule: Rule {
  /// A swipe or the beginning of a transition, which has just been applied.
  static func judge(_ event: Event, in context: Context) -> Finding?
}

let allRules: [any Rule.Type] = [
  BarFlashOnModal.self, BarOverridden.self, BarFlicker.self, BarJump.self, BarBackgroundWrong.self,
  BarWrongAfterCancel.self, BarWrittenOffScreen.self, BarNotRestored.self, BarTransparentAtEdge.self,
  BarItemsOutOfStep.self, TabBarLost.self, StatusBarSetterIgnored.self, StatusBarStale.self, StatusBarNotRestored.self,
  StatusBarPreferenceIgnored.self, PopGestureOnRoot.self, PopGestureBlocked.self, PopGestureScrollConflict.self,
  TransitionOverlap.self, TransitionStuck.self, UnbalancedAppearance.self, BadPresentation.self, ModelDisagrees.self,
]

let transitionRules: [any TransitionRule.Type] = allRules.compactMap { $0 as? any TransitionRule.Type }
let writeRules: [any WriteRule.Type] = allRules.compactMap { $0 as? any WriteRule.Type }
let sightingRules: [any SightingRule.Type] = allRules.compactMap { $0 as? any SightingRule.Type }
/// Each stands once for each set of facts that is enough for it, since these are asked after nearly every change.
let restRules: [(rule: any RestRule.Type, needs: Facts)] = allRules.compactMap { $0 as? any RestRule.Type }
  .flatMap { rule in rule.entry.needs.map { (rule, Facts(of: $0)) } }
let warningRules: [any WarningRule.Type] = allRules.compactMap { $0 as? any WarningRule.Type }
let moveRules: [any MoveRule.Type] = allRules.compactMap { $0 as? any MoveRule.Type }

extension Fact {
  /// For "the log holds no …".
  package var noun: String {
    switch self {
    case .lifecycle: "appearance callbacks"
    case .transition: "transitions"
    case .window: "windows"
    case .environment: "rotation or dark mode"
    case .popGesture: "back gesture settings"
    case .swipe: "swipes"
    case .warning: "UIKit warnings"
    case .navigationCall: "navigation calls"
    case .barSet: "bar calls"
    case .barSeen: "bar observations"
    case .statusBarPreferences: "status bar preferences"
    case .statusBarUpdate: "status bar updates"
    case .statusBarSet: "status bar setter calls"
    case .statusBarSeen: "status bar observations"
    case .backgroundHidden: "bar background observations"
    case .atScrollEdge: "scroll positions"
    case .standInBar: "stand-in bars"
    case .scrollsSideways: "scroll views"
    }
  }
}
