// A rule is of no kind, except for those whose protocols it adopts.
extension Rule {
  static var asTransitionRule: (any TransitionRule.Type)? { nil }
  static var asOverdueTransitionRule: (any OverdueTransitionRule.Type)? { nil }
  static var asWriteRule: (any WriteRule.Type)? { nil }
  static var asSightingRule: (any SightingRule.Type)? { nil }
  static var asRestRule: (any RestRule.Type)? { nil }
  static var asWarningRule: (any WarningRule.Type)? { nil }
  static var asMoveRule: (any MoveRule.Type)? { nil }
  static var asItemRule: (any ItemRule.Type)? { nil }
  static var asIgnoredSetterRule: (any IgnoredSetterRule.Type)? { nil }
}

extension TransitionRule {
  static var asTransitionRule: (any TransitionRule.Type)? { self }
}

extension OverdueTransitionRule {
  static var asOverdueTransitionRule: (any OverdueTransitionRule.Type)? { self }
}

extension WriteRule {
  static var asWriteRule: (any WriteRule.Type)? { self }
}

extension SightingRule {
  static var asSightingRule: (any SightingRule.Type)? { self }
}

extension RestRule {
  static var asRestRule: (any RestRule.Type)? { self }
}

extension WarningRule {
  static var asWarningRule: (any WarningRule.Type)? { self }
}

extension MoveRule {
  static var asMoveRule: (any MoveRule.Type)? { self }
}

extension ItemRule {
  static var asItemRule: (any ItemRule.Type)? { self }
}

extension IgnoredSetterRule {
  static var asIgnoredSetterRule: (any IgnoredSetterRule.Type)? { self }
}
