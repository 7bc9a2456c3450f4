#if NAVTAPE_HOOKS
  import NavTapeEvents
  import SwiftUI
  import UIKit

  @MainActor private protocol HostingController {
    var hostedView: Any { get }
  }

  extension UIHostingController: HostingController {
    fileprivate var hostedView: Any { rootView }
  }

  extension UIViewController {
    private static let givenName: Attachment<String> = Attachment()

    var givenName: String? {
      get { Self.givenName[self] }
      set { Self.givenName[self] = newValue }
    }
  }

  extension Session {
    private static let longestName: Int = 100

    /// A name holds from the start of its turn, so that the screen's earlier calls in that turn bear it too.
    func reportName(of screen: ControllerRecord) {
      guard let controller = screen.controller else { return }
      screen.wasAskedItsName = true
      let leave = open(.setter)
      let found =
        controller.givenName ?? configuration.screenName?(controller) ?? hostedName(of: controller, screen.type)
      leave()
      let name = found.flatMap { $0.isEmpty ? nil : PropertyValue.text(String($0.prefix(Self.longestName))) }
      guard name != screen.traits[.name] else { return }
      screen.traits[.name] = name
      var change = ControllerChange(id: screen.id)
      change.traits[.name] = name ?? .notSet
      inserting(at: buffer.startOfTurn) { add(.controller(change)) }
    }

    /// A subclass that the app wrote for one view has a name already. One that holds any view does not.
    private func hostedName(of controller: UIViewController, _ type: ScreenClass) -> String? {
      guard type.kind == .hosting, let view = (controller as? any HostingController)?.hostedView else { return nil }
      let isOwnClass = !type.appClassNames.isEmpty && !type.name.contains("<") && !(view is AnyView)
      return isOwnClass ? nil : HostedViewName.find(in: view)
    }
  }
#endif
