import NavTapeState

/// Highest first: a finding is dropped when it rests on a write that a higher rule blames.
let allRules: [any Rule.Type] = [
  BarFlashOnModal.self, BarOverridden.self, BarFlicker.self, BarJump.self, BarGlitch.self, BarBackgroundWrong.self,
  BarWrongAfterCancel.self, BarWrittenOffScreen.self, BarMisplaced.self, BarNotRestored.self, BarTransparentAtEdge.self,
  BarDependsOnPath.self, BarItemsOutOfStep.self, BarItemsChangedInTransition.self, ContentUnderBar.self,
  LargeTitleCollapsed.self, TabBarLost.self, StatusBarSetterIgnored.self, StatusBarStale.self,
  StatusBarNotRestored.self,
  StatusBarPreferenceIgnored.self, StatusBarUnreadable.self, PopGestureOnRoot.self, PopGestureBlocked.self,
  PopGestureScrollConflict.self, PopGestureUnwanted.self,
  TransitionOverlap.self, TransitionStuck.self, UnbalancedAppearance.self, BadPresentation.self, ModelDisagrees.self,
]

let transitionRules: [any TransitionRule.Type] = allRules.compactMap { $0 as? any TransitionRule.Type }
let overdueRules: [any OverdueTransitionRule.Type] = allRules.compactMap { $0 as? any OverdueTransitionRule.Type }
let writeRules: [any WriteRule.Type] = allRules.compactMap { $0 as? any WriteRule.Type }
let sightingRules: [any SightingRule.Type] = allRules.compactMap { $0 as? any SightingRule.Type }
/// Each stands once for each set of facts that is enough for it, since these are asked after nearly every change.
let restRules: [(rule: any RestRule.Type, needs: Facts)] = allRules.compactMap { $0 as? any RestRule.Type }
  .flatMap { rule in rule.entry.needs.map { (rule, Facts(of: $0)) } }
let warningRules: [any WarningRule.Type] = allRules.compactMap { $0 as? any WarningRule.Type }
let moveRules: [any MoveRule.Type] = allRules.compactMap { $0 as? any MoveRule.Type }
let itemRules: [any ItemRule.Type] = allRules.compactMap { $0 as? any ItemRule.Type }
let ignoredSetterRules: [any IgnoredSetterRule.Type] = allRules.compactMap { $0 as? any IgnoredSetterRule.Type }

/// Those whose findings a baseline of the first release may hold. This list never changes.
let firstReleaseRules: [any Rule.Type] = [
  BarFlashOnModal.self, BarOverridden.self, BarFlicker.self, BarJump.self, BarBackgroundWrong.self,
  BarWrongAfterCancel.self, BarWrittenOffScreen.self, BarNotRestored.self, BarTransparentAtEdge.self,
  BarItemsOutOfStep.self, TabBarLost.self, StatusBarSetterIgnored.self, StatusBarStale.self, StatusBarNotRestored.self,
  StatusBarPreferenceIgnored.self, PopGestureOnRoot.self, PopGestureBlocked.self, PopGestureScrollConflict.self,
  TransitionOverlap.self, TransitionStuck.self, UnbalancedAppearance.self, BadPresentation.self, ModelDisagrees.self,
]
