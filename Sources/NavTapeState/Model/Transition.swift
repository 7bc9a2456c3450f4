import NavTapeEvents

/// Enough of a transition to name it in a report. Writes keep it after the transition has ended.
package struct TransitionName: Equatable, Sendable, Packable, CustomStringConvertible {
  package var id: String = ""
  package var kind: TransitionKind = .push
  package var isInteractive: Bool = false
  package var from: ControllerName?
  package var to: ControllerName?
  /// Where the presented controller is a container, the screen that it shows: what the user would name.
  var presentedScreen: String?

  package static var blank: TransitionName { TransitionName() }

  /// "swipe back", "push", "presentation".
  package var noun: String {
    switch kind {
    case .push: "push"
    case .pop: isInteractive ? "swipe back" : "pop"
    case .replace: "stack change"
    case .tab: "tab switch"
    case .present: "presentation"
    case .dismiss: "dismissal"
    }
  }

  /// "the swipe from ThirdScreen back to SecondScreen".
  package var description: String {
    let source = from.map { " from \($0)" } ?? ""
    switch kind {
    case .present:
      return "the presentation" + (to.map { " of \(presentedScreen ?? $0.description)" } ?? "")
        + (from.map { " over \($0)" } ?? "")
    case .dismiss: return "the dismissal" + (from.map { " of \(presentedScreen ?? $0.description)" } ?? "")
    case .pop: return "the \(isInteractive ? "swipe" : "pop")\(source) back" + (to.map { " to \($0)" } ?? "")
    default: return "the \(noun)\(source)" + (to.map { " to \($0)" } ?? "")
    }
  }

  package mutating func transfer(_ archive: inout Archive) {
    archive.transfer(&id, &kind, &isInteractive)
    archive.transfer(&from, &to, &presentedScreen)
  }
}

/// A transition and what has happened in it so far.
package typealias Transition = Boxed<TransitionFields>

package struct TransitionFields: Equatable, Sendable, Packable {
  package var name: TransitionName = TransitionName()
  /// The stack or the tabs; for a present or a dismiss, the presenter.
  package var container: String?
  package var isAnimated: Bool = false
  package var style: PresentationStyle?
  var children: [String]?
  /// Nil when it runs off screen.
  package var scene: String?
  package var seq: Int = 0
  package var began: Time = .zero
  package var isInferred: Bool = false
  /// The fields of its `transition.begin` that were guesses, where not all were.
  package var guessedFields: [String] = []
  package var isRestated: Bool = false
  /// The class of the app's own animator.
  package var animator: String?
  /// The navigation call that started it. Its value is the method's name.
  package var caller: Write?

  package var fraction: Double?
  /// 0 going forward, and one more at each cancelled release and each grab after one.
  package var leg: Int = 0
  package var isFingerDown: Bool = false
  /// Time with the scene active since it began, or since the finger last lifted.
  package var unattended: Time = .zero
  /// The first `viewDid…` appearance callback has come, so the screens have stopped.
  package var hasSettled: Bool = false
  /// The requests to the bars that it moves.
  package var writes: [BarWrite] = []
  /// Those for `alpha` and `frame`, and those that hide or show any other bar.
  var otherPlacingWrites: [BarWrite] = []
  package var drawnBars: [DrawnBar] = []
  /// The stack's `hidden` as a change of direction would leave it; nil while nothing has touched it.
  var hiddenOnReversal: BarEntry?
  /// A later transition of its container ended first, and moved the tree past this one.
  var isApplied: Bool = false

  /// Nil while it runs, and if its end never came.
  package var ended: Time?
  package var isCancelled: Bool = false

  package static var blank: TransitionFields { TransitionFields() }

  package mutating func transfer(_ archive: inout Archive) {
    archive.transfer(&name, &container, &isAnimated, &style)
    archive.transfer(&children, &scene, &seq, &began)
    archive.transfer(&isInferred, &isRestated, &fraction, &leg)
    archive.transfer(&isFingerDown, &unattended, &hasSettled, &writes)
    archive.transfer(&hiddenOnReversal, &isApplied, &ended, &isCancelled)
    archive.transfer(&guessedFields)
    archive.transfer(&animator, &caller, &otherPlacingWrites, &drawnBars)
  }
}

extension Transition {
  package var id: String { self.name.id }
  package var isInteractive: Bool { self.name.isInteractive }
  package var fromClass: String? { self.name.from?.className }
  package var toClass: String? { self.name.to?.className }
  package var kind: TransitionKind { self.name.kind }
  package var from: String? { self.name.from?.id }
  package var to: String? { self.name.to?.id }
  package var isRollingBack: Bool { self.leg % 2 == 1 }

  /// It is on its way to changing the tree.
  var isHeadingForward: Bool { !isRollingBack && !self.isApplied }
}
