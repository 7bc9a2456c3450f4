import NavTapeExport

#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// Puts an export's files in place: all of them or, if one cannot be written, none.
package struct ExportWriter {
  /// The log that is being exported, which is never overwritten.
  private let source: String
  private let overwrites: Bool
  /// Called between files; it can stop the work by throwing.
  package var checkCancellation: () throws -> Void = {}

  package init(source: String, overwrites: Bool) {
    self.source = source
    self.overwrites = overwrites
  }

  package func open(_ path: String) throws -> StreamedFile {
    try check(path)
    return try StreamedFile(path, draft: Self.draft(of: path))
  }

  package func write(_ files: [Export.File], into folder: String) throws {
    guard !folder.isEmpty else { throw TapeError(.invalidArgument, "the path to write to is empty") }
    try write(files.map { (Files.join(folder, $0.path), $0.text) })
  }

  package func write(_ files: [Export.File]) throws {
    for file in files { try check(file.path) }
    var made: [String] = []
    do {
      // Nothing is replaced until every file has been written beside its place.
      for file in files {
        try makeFolders(above: file.path, &made)
        let draft = Self.draft(of: file.path)
        try Files.attempt(.cannotWrite, "cannot write", file.path) {
          try Data(file.text.utf8).write(to: URL(fileURLWithPath: draft), options: .atomic)
        }
        made.append(draft)
        try checkCancellation()
      }
      for file in files where rename(Self.draft(of: file.path), file.path) != 0 {
        throw Files.failure(.cannotWrite, "cannot write", file.path)
      }
    } catch {
      // `remove` leaves a folder alone if something else has been put in it.
      for path in made.reversed() { remove(path) }
      throw error
    }
  }

  private static func draft(of path: String) -> String { "\(path).\(getpid()).part" }

  private func check(_ path: String) throws {
    var (target, log) = (stat(), stat())
    guard !path.isEmpty else { throw TapeError(.invalidArgument, "the path to write to is empty") }
    guard lstat(path, &target) == 0 else { return }
    if stat(path, &target) == 0, stat(source, &log) == 0, (target.st_dev, target.st_ino) == (log.st_dev, log.st_ino) {
      throw TapeError(.alreadyExists, "\(path) is the log that is being exported; write somewhere else")
    }
    guard Files.kind(of: path) ?? .regular == .regular else {
      throw TapeError(.alreadyExists, "\(path) is there already, and is no ordinary file")
    }
    guard overwrites else { throw TapeError(.alreadyExists, "\(path) is already there", remedy: .overwrite) }
  }

  /// One at a time, so that a failed export can remove just those that it made.
  private func makeFolders(above path: String, _ made: inout [String]) throws {
    for slash in path.indices.dropFirst() where path[slash] == "/" {
      let folder = String(path[..<slash])
      guard Files.kind(of: folder) != .folder else { continue }
      try Files.attempt(.cannotWrite, "cannot make the folder", folder) {
        try FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: false)
      }
      made.append(folder)
    }
  }
}
