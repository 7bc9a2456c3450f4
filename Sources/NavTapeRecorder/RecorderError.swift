import Foundation

/// Why the recorder could not do what was asked.
///
///     do { try await NavTape.export(toFile: file) } catch let error as RecorderError where error.kind == .noHooks {}
public struct RecorderError: LocalizedError, CustomStringConvertible {
  /// Later versions may add kinds.
  public struct Kind: Hashable, Sendable {
    /// This build has the hooks compiled out, as a release build does.
    public static let noHooks: Kind = Kind(name: "noHooks")
    /// No recording has begun in this process.
    public static let notStarted: Kind = Kind(name: "notStarted")
    /// Another process holds the log's lock.
    public static let locked: Kind = Kind(name: "locked")
    /// The log could not be read, or the copy could not be written.
    public static let file: Kind = Kind(name: "file")

    private let name: String
  }

  static let noHooks: RecorderError = RecorderError(.noHooks, "nothing was recorded: this build has no hooks")

  public let kind: Kind
  /// A message for a developer.
  public let description: String

  init(_ kind: Kind, _ description: String) {
    self.kind = kind
    self.description = description
  }

  public var errorDescription: String? { description }
}
