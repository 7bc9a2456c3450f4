import Dispatch
import NavTapeStore

/// Lets reading, folding and writing run at once: the caller reads, and each piece of work that it hands over is
/// folded on a second thread and then written on a third, in order.
///
/// The caller may use the log, or anything that the work uses, only after `drain` and before the next `enqueue`.
final class Pipeline: @unchecked Sendable {
  typealias Write = @Sendable (EventLog) throws -> Void
  typealias Fold = @Sendable () throws -> Write

  /// Work is handed over in parcels of this weight, since waking a thread for each small piece leaves cores idle.
  private static let parcelWeight: Int = 32
  /// Bounds the memory that waiting parcels hold.
  private static let capacity: Int = 12

  private let log: EventLog
  private let folding: DispatchQueue = DispatchQueue(label: "navtape.fold")
  private let writing: DispatchQueue = DispatchQueue(label: "navtape.write")
  private let freeSlots: DispatchSemaphore = DispatchSemaphore(value: capacity)
  private let failure: Locked<(any Error)?> = Locked(nil)
  // Only the caller's thread uses these.
  private var parcel: [Fold] = []
  private var weightOfParcel: Int = 0

  init(_ log: EventLog) { self.log = log }

  /// Any other piece of work weighs 1. A batch of long events fills a parcel by itself, which bounds memory.
  static func weight(of batch: EventBatch) -> Int { max(8, batch.byteCount >> 15) }

  func enqueue(_ write: @escaping Write) throws { try enqueue(folding: { write }) }

  /// Throws what an earlier piece of work threw; nothing runs after that.
  func enqueue(weight: Int = 1, folding fold: @escaping Fold) throws {
    try throwFailure()
    parcel.append(fold)
    weightOfParcel += weight
    if weightOfParcel >= Self.parcelWeight { handOver() }
  }

  /// Waits for all the work, and gives the log back.
  @discardableResult
  func drain() throws -> EventLog {
    if !parcel.isEmpty { handOver() }
    folding.sync {}
    writing.sync {}
    try throwFailure()
    return log
  }

  private func handOver() {
    let folds = parcel
    (parcel, weightOfParcel) = ([], 0)
    freeSlots.wait()
    folding.async { [self] in
      let writes = attempt { try folds.map { try $0() } }
      writing.async { [self] in
        attempt { for write in writes ?? [] { try write(log) } }
        freeSlots.signal()
      }
    }
  }

  @discardableResult
  private func attempt<Result>(_ work: () throws -> Result) -> Result? {
    do {
      try throwFailure()
      return try work()
    } catch {
      failure.withLock { $0 = error }
      return nil
    }
  }

  private func throwFailure() throws {
    if let error = failure.withLock({ $0 }) { throw error }
  }
}
