import NavTapeKit

/// A failure that the command line itself finds, in words for the user.
struct CommandError: Error, CustomStringConvertible {
  let description: String

  init(_ description: String) { self.description = description }
}

extension TapeError {
  /// With the option or verb that would help, which the library's own words leave out.
  var commandLineMessage: String {
    switch remedy {
    case .overwrite: "\(description); --force overwrites it"
    case .rebuild: "\(description); run `navtape rebuild`"
    case nil: description
    }
  }
}
