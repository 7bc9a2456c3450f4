// The shape of the unified log's Swift API.

public struct OSLogPrivacy {
  public static var `public`: OSLogPrivacy { fatalError() }
}

public struct OSLogMessage: ExpressibleByStringInterpolation {
  public struct StringInterpolation: StringInterpolationProtocol {
    public init(literalCapacity: Int, interpolationCount: Int) {}
    public func appendLiteral(_: String) {}
    public func appendInterpolation(_: @autoclosure @escaping () -> String, privacy: OSLogPrivacy) {}
  }

  public init(stringLiteral: String) {}
  public init(stringInterpolation: StringInterpolation) {}
}

@available(iOS 14, *) public struct Logger {
  public init(subsystem: String, category: String) {}
  public func notice(_: OSLogMessage) {}
}
