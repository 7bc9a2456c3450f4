/// Holds values for as long as it lives, and hands out references to them that need no counting. Counting them is
/// most of the cost of walking a tree of objects.
///
/// Whatever holds a handle must also keep the arena alive.
final class Arena<Value> {
  /// Two are equal if they refer to the same value. Write `{ $0.field }` and not `\.field`, which is far slower.
  @dynamicMemberLookup
  struct Handle: Equatable {
    fileprivate let value: UnsafeMutablePointer<Value>

    subscript<Part>(dynamicMember part: WritableKeyPath<Value, Part>) -> Part {
      @inline(__always) get { value.pointee[keyPath: part] }
      @inline(__always) nonmutating _modify { yield &value.pointee[keyPath: part] }
    }
  }

  private var handles: [Handle] = []

  deinit { for handle in handles { handle.value.deinitialize(count: 1).deallocate() } }

  var count: Int { handles.count }

  func add(_ value: Value) -> Handle {
    let handle = Handle(value: .allocate(capacity: 1))
    handle.value.initialize(to: value)
    handles.append(handle)
    return handle
  }
}
