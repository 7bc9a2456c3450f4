#if canImport(Darwin)
  import Foundation
#else
  import Glibc
#endif

enum SystemTimeZones {
  #if canImport(Darwin)
    /// Seconds east of UTC in `zone` at a time in seconds since 1970; nil for a zone that the system does not know.
    static func utcOffset(in zone: String, at time: Int64) -> Int? {
      TimeZone(identifier: zone)?.secondsFromGMT(for: Date(timeIntervalSince1970: Double(time)))
    }
  #else
    private static let environment: Locked<Void> = Locked(())

    /// On Linux, Foundation's zones need ICU, which would add tens of megabytes. The C library takes one only from TZ.
    static func utcOffset(in zone: String, at time: Int64) -> Int? {
      // The C library would take an unknown zone for UTC.
      let file = "/usr/share/zoneinfo/" + zone
      guard !zone.split(separator: "/").contains(".."), Files.kind(of: file) == .regular else { return nil }
      return environment.withLock { _ in
        let before = getenv("TZ").map { String(cString: $0) }
        defer {
          if let before { setenv("TZ", before, 1) } else { unsetenv("TZ") }
          tzset()
        }
        setenv("TZ", ":" + file, 1)
        tzset()
        var (seconds, local) = (time_t(time), tm())
        return localtime_r(&seconds, &local) == nil ? nil : local.tm_gmtoff
      }
    }
  #endif
}
