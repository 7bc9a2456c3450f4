#if NAVTAPE_HOOKS
  import SwiftUI
  import UIKit

  /// A hidden view that names the controller in which it finds itself. SwiftUI offers no other way to that.
  struct NameTag: UIViewRepresentable {
    final class TagView: UIView {
      var name: String = "" {
        didSet { if name != oldValue { nameController() } }
      }

      override func didMoveToWindow() {
        super.didMoveToWindow()
        nameController()
      }

      private func nameController() {
        guard window != nil else { return }
        let responders = sequence(first: self as UIResponder) { $0.next }
        if let controller = responders.first(where: { $0 is UIViewController }) as? UIViewController {
          NavTape.name(controller, name)
        }
      }
    }

    var name: String

    func makeUIView(context: Context) -> TagView {
      let view = TagView()
      view.isHidden = true
      return view
    }

    func updateUIView(_ view: TagView, context: Context) { view.name = name }
  }
#endif
