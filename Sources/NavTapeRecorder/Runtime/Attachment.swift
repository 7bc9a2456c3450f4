#if NAVTAPE_HOOKS
  import UIKit

  /// A value that hangs on any object, and is released with it.
  @MainActor final class Attachment<Value> {
    private final class Box {
      let value: Value

      init(_ value: Value) { self.value = value }
    }

    private let key: UnsafeRawPointer = UnsafeRawPointer(UnsafeMutablePointer<UInt8>.allocate(capacity: 1))

    subscript(object: AnyObject) -> Value? {
      get { (objc_getAssociatedObject(object, key) as? Box)?.value }
      set { objc_setAssociatedObject(object, key, newValue.map(Box.init), .OBJC_ASSOCIATION_RETAIN_NONATOMIC) }
    }
  }
#endif
