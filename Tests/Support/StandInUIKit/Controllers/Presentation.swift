extension UIViewController {
  private var outermost: UIViewController { parent?.outermost ?? self }

  private var removesPresenter: Bool {
    [.fullScreen, .currentContext].contains(modalPresentationStyle)
      || (modalPresentationStyle == .pageSheet && StandIn.version < 13)
  }

  /// Who is told when a modal covers this one, or uncovers it. One that lies over its context hears nothing.
  private var coveredScreen: UIViewController {
    modalPresentationStyle == .overCurrentContext ? presenter?.coveredScreen ?? self : self
  }

  func requestPresentation(of controller: UIViewController, _ animated: Bool, _ completion: (() -> Void)?) {
    let presenter = outermost
    guard presenter.presented == nil, presenter.viewIfLoaded?.window != nil else { return }
    presenter.presented = controller
    controller.presenter = presenter
    MainLoop.layoutWork.append {
      let window = presenter.view.window
      let transition = Transition(from: presenter, to: controller, animated: animated, owners: [presenter, controller])
      transition.leaving = controller.removesPresenter ? presenter.coveredScreen : nil
      transition.endsArrivalFirst = true
      controller.isBeingPresented = true
      controller.loadViewIfNeeded()
      if let delegate = controller.transitioningDelegate {
        let sides = (controller as AnyObject?, presenter as AnyObject?)
        _ = Message(delegate, AnimatorRequest.present).send(sides.0, sides.1, self as AnyObject?) as AnyObject?
      }
      transition.start(in: window) { _ in
        controller.isBeingPresented = false
        completion?()
      }
    }
  }

  func requestDismissal(_ animated: Bool, _ completion: (() -> Void)?) {
    guard let controller = outermost.presented ?? (outermost.presenter == nil ? nil : outermost) else { return }
    MainLoop.layoutWork.append { controller.beginDismissal(animated: animated, interactive: false, completion) }
  }

  @discardableResult
  func beginDismissal(animated: Bool, interactive: Bool, _ completion: (() -> Void)? = nil) -> Transition? {
    guard let presenter, transition == nil else { return nil }
    let chain = Array(sequence(first: self) { $0.presented })
    let window = chain.last?.view.window
    let dismissal = Transition(from: self, to: presenter, animated: animated, owners: chain + [presenter])
    dismissal.leaving = chain.last
    dismissal.arriving = presenter.coveredScreen.appearance == .disappeared ? presenter.coveredScreen : nil
    dismissal.endsArrivalFirst = true
    dismissal.beginInteraction(interactive)
    for controller in chain { controller.isBeingDismissed = true }
    dismissal.willFinish = { cancelled in
      if !cancelled { presenter.presented = nil }
    }
    dismissal.start(in: window) { cancelled in
      for controller in chain {
        if !cancelled {
          controller.view.removeFromSuperview()
          (controller.presenter, controller.presented) = (nil, nil)
        }
        controller.isBeingDismissed = false
      }
      completion?()
    }
    // After the first callbacks, since nothing says that UIKit always asks before them.
    if let transitioningDelegate {
      _ = Message(transitioningDelegate, AnimatorRequest.dismiss).send(self as AnyObject?) as AnyObject?
    }
    return dismissal
  }
}
