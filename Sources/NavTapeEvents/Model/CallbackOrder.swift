/// The order in which UIKit tells two screens that one replaces the other, as public logs and test suites show it.
package struct CallbackOrder: Equatable, Sendable {
  /// What an order tells of its transition, which is not the direction.
  package enum Family: Sendable { case stack, modal, tabs }

  package enum Recipient: Sendable {
    case leaving, arriving
    /// The navigation controller's delegate, about the screen that arrives.
    case delegate
  }

  package typealias Entry = (callback: Callback, recipient: Recipient)

  package let arrivalBeginsFirst: Bool
  package let arrivalEndsFirst: Bool

  /// `kind` is nil for a change of a container's children or of a window's root. `os` is the major version of iOS.
  package init(_ kind: TransitionKind?, os: Int?) {
    arrivalBeginsFirst = kind == .tab
    switch kind {
    case .push, .pop, .replace: arrivalEndsFirst = false
    case .tab: arrivalEndsFirst = (os ?? 0) >= 18
    case .present, .dismiss, nil: arrivalEndsFirst = true
    }
  }

  /// The reverse of `init`, for a log that may show only one half of the order.
  package static func family(arrivalBeginsFirst: Bool?, arrivalEndsFirst: Bool?) -> Family? {
    arrivalBeginsFirst == true ? .tabs : arrivalEndsFirst.map { $0 ? .modal : .stack }
  }

  /// As the screens begin to move.
  package var opening: [Entry] {
    let pair: [Entry] = [(.viewWillDisappear, .leaving), (.viewWillAppear, .arriving)]
    return (arrivalBeginsFirst ? pair.reversed() : pair) + [(.willShow, .delegate), (.viewIsAppearing, .arriving)]
  }

  /// Once they have stopped. After a cancel the delegate hears nothing.
  package func closing(cancelled: Bool) -> [Entry] {
    guard !cancelled else {
      return [
        (.viewWillDisappear, .arriving), (.viewDidDisappear, .arriving), (.viewWillAppear, .leaving),
        (.viewIsAppearing, .leaving), (.viewDidAppear, .leaving),
      ]
    }
    let pair: [Entry] = [(.viewDidDisappear, .leaving), (.viewDidAppear, .arriving)]
    return (arrivalEndsFirst ? pair.reversed() : pair) + [(.didShow, .delegate)]
  }
}
