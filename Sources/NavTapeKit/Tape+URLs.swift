#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

extension Tape {
  /// Opens a database to add to, and creates it if need be.
  public convenience init(database url: URL) throws { try self.init(database: url.filePathOrThrow()) }

  /// Opens a database, or any file or folder that `ingest` reads, without changing anything on disk.
  public convenience init(reading url: URL) throws { try self.init(reading: url.filePathOrThrow()) }

  /// Appends a log file or another navtape database, whole or not at all.
  @discardableResult
  public func ingest(_ url: URL) throws -> IngestReport { try ingest(url.filePathOrThrow()) }

  /// Writes a folder for a bug report, and overwrites nothing.
  public func export(finding id: String, to folder: URL) throws {
    try export(finding: id, to: folder.filePathOrThrow())
  }
}

extension URL {
  fileprivate func filePathOrThrow() throws -> String {
    guard isFileURL else { throw TapeError(.invalidArgument, "\(absoluteString) is not a file URL") }
    return path
  }
}
