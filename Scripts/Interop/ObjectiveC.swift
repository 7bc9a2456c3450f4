// swift-format-ignore-file: AlwaysUseLowerCamelCase

// What Swift's ObjectiveC overlay adds to the headers. Nothing in this folder ever runs.
@_exported import ObjectiveC

public struct Selector: ExpressibleByStringLiteral, Sendable {
  private let address: Int = 0

  public init(stringLiteral: String) {}
}

public struct ObjCBool {
  fileprivate var value: Bool
}

public func _convertBoolToObjCBool(_ value: Bool) -> ObjCBool { ObjCBool(value: value) }
public func _convertObjCBoolToBool(_ value: ObjCBool) -> Bool { value.value }

extension NSObject: Equatable, Hashable {
  public static func == (left: NSObject, right: NSObject) -> Bool { left === right }
  public func hash(into hasher: inout Hasher) {}
}

// Not in the header, since Linux's standard library cannot bridge an `id` result.
public func objc_getAssociatedObject(_: Any, _: UnsafeRawPointer) -> Any? { nil }
public func imp_getBlock(_: IMP) -> Any? { nil }
