/// A large value that is held by reference, and copied only when it is changed while shared. Passing it on then costs
/// one retain, and not one for each of its strings.
///
/// Give it computed properties in an extension of the box: calling one of the value's own would copy the value.
/// In code that runs often, write `{ $0.field }` and not `\.field`, which for a box is worked out at run time.
@usableFromInline @dynamicMemberLookup
package struct Boxed<Value: Equatable & Sendable>: Equatable, Sendable {
  @usableFromInline
  final class Storage: @unchecked Sendable {
    @usableFromInline var value: Value

    @inlinable init(_ value: Value) { self.value = value }
  }

  @usableFromInline var storage: Storage

  @inlinable package init(_ value: Value) { storage = Storage(value) }

  @inlinable package subscript<Part>(dynamicMember part: WritableKeyPath<Value, Part>) -> Part {
    @inline(__always) get { storage.value[keyPath: part] }
    @inline(__always) _modify {
      if !isKnownUniquelyReferenced(&storage) { unshare() }
      yield &storage.value[keyPath: part]
    }
  }

  @usableFromInline
  package static func == (left: Boxed, right: Boxed) -> Bool { left.storage.value == right.storage.value }

  @inlinable @inline(never)
  mutating func unshare() { storage = Storage(storage.value) }
}

extension Boxed: Packable where Value: Packable {
  package static var blank: Boxed { Boxed(Value.blank) }

  package mutating func transfer(_ archive: inout Archive) {
    var value = storage.value
    archive.transfer(&value)
    if archive.isReading { storage = Storage(value) }
  }
}
