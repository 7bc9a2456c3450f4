extension Write {
  /// For symbolication, which finds a better site than the log holds.
  package mutating func setSite(_ site: String) { call.writer.site = site }
}
