/// A custom animator. Here it draws nothing, unless a test lets it hide the navigation bar midway.
@MainActor public protocol UIViewControllerAnimatedTransitioning: AnyObject {}

@MainActor public protocol UITabBarControllerDelegate: AnyObject {
  func tabBarController(
    _: UITabBarController, animationControllerForTransitionFrom: UIViewController, to: UIViewController
  )
    -> (any UIViewControllerAnimatedTransitioning)?
}

@MainActor public protocol UIViewControllerTransitioningDelegate: AnyObject {
  func animationController(forPresented: UIViewController, presenting: UIViewController, source: UIViewController)
    -> (any UIViewControllerAnimatedTransitioning)?
  func animationController(forDismissed: UIViewController) -> (any UIViewControllerAnimatedTransitioning)?
}

enum AnimatorRequest {
  static let stack: String = "navigationController:animationControllerForOperation:fromViewController:toViewController:"
  static let tabs: String = "tabBarController:animationControllerForTransitionFromViewController:toViewController:"
  static let present: String = "animationControllerForPresentedController:presentingController:sourceController:"
  static let dismiss: String = "animationControllerForDismissedController:"
}

extension Overrides {
  static func animatorMethods(of type: AnyClass, under parent: AnyClass, _ add: @escaping (String, IMP) -> Void) {
    if type is any UINavigationControllerDelegate.Type && !(parent is any UINavigationControllerDelegate.Type) {
      MethodsOf<any UINavigationControllerDelegate>(isBuiltIn: false, add: add).define(AnimatorRequest.stack) {
        (delegate, stack: AnyObject?, operation: Int, from: AnyObject?, to: AnyObject?) -> AnyObject? in
        guard let stack = stack as? UINavigationController, let from = from as? UIViewController,
          let to = to as? UIViewController
        else { return nil }
        return delegate.navigationController(
          stack, animationControllerFor: operation == 1 ? .push : .pop, from: from, to: to)
      }
    }
    if type is any UITabBarControllerDelegate.Type && !(parent is any UITabBarControllerDelegate.Type) {
      MethodsOf<any UITabBarControllerDelegate>(isBuiltIn: false, add: add).define(AnimatorRequest.tabs) {
        (delegate, tabs: AnyObject?, from: AnyObject?, to: AnyObject?) -> AnyObject? in
        guard let tabs = tabs as? UITabBarController, let from = from as? UIViewController,
          let to = to as? UIViewController
        else { return nil }
        return delegate.tabBarController(tabs, animationControllerForTransitionFrom: from, to: to)
      }
    }
    guard type is any UIViewControllerTransitioningDelegate.Type,
      !(parent is any UIViewControllerTransitioningDelegate.Type)
    else { return }
    let methods = MethodsOf<any UIViewControllerTransitioningDelegate>(isBuiltIn: false, add: add)
    methods.define(AnimatorRequest.present) {
      (delegate, modal: AnyObject?, below: AnyObject?, _: AnyObject?) -> AnyObject? in
      guard let modal = modal as? UIViewController, let below = below as? UIViewController else { return nil }
      return delegate.animationController(forPresented: modal, presenting: below, source: below)
    }
    methods.define(AnimatorRequest.dismiss) { (delegate, modal: AnyObject?) -> AnyObject? in
      (modal as? UIViewController).flatMap { delegate.animationController(forDismissed: $0) }
    }
  }
}
