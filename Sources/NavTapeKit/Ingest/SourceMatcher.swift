import NavTapeEvents
import NavTapeStore
import NavTapeText

/// Follows the source text of a recording that has no id, and finds the stored texts that it begins with.
struct SourceMatcher {
  private static let headLength: Int = 128

  private let head: [UInt8]
  private var hash: PiecesHash = PiecesHash()
  /// The bytes of all pieces, plus one for each break between two.
  private var byteCount: Int = 0
  /// The stored texts that may still match, shortest last.
  private var candidates: [SourceText]
  /// The stored texts that this one begins with, shortest first.
  private var matches: [SourceText] = []
  private let longest: [RecordingKey: Int]

  /// A name for the recording that stays the same as its text grows.
  let name: String

  init(firstPiece: ArraySlice<UInt8>, among stored: [SourceText]) {
    let head = Array(firstPiece.prefix(Self.headLength))
    self.head = head
    candidates = stored.filter { head.starts(with: $0.head) }
      .sorted { ($0.byteCount, $0.recording.number) > ($1.byteCount, $1.recording.number) }
    longest = Dictionary(stored.map { ($0.recording, $0.byteCount) }, uniquingKeysWith: max)
    var first = StableHash()
    first.add(firstPiece)
    name = "log-" + first.hex.suffix(8)
    consume(firstPiece)
  }

  /// No stored text can be this one's beginning.
  var isNew: Bool { candidates.isEmpty && matches.isEmpty }

  /// The recording into which just this text has been ingested before.
  var ingested: RecordingKey? { matches.first { $0.byteCount == byteCount }?.recording }

  /// The recording whose whole text is the start of this one. Of several, the longest wins, and then the oldest.
  var continued: RecordingKey? {
    let whole = matches.filter { $0.byteCount == longest[$0.recording] }
    return whole.first { $0.byteCount == whole.last?.byteCount }?.recording
  }

  func text(of recording: RecordingKey) -> SourceText {
    SourceText(recording: recording, byteCount: byteCount, hash: hash.value, head: head)
  }

  mutating func add(_ piece: ArraySlice<UInt8>) {
    byteCount += 1
    consume(piece)
  }

  private mutating func consume(_ piece: ArraySlice<UInt8>) {
    while !candidates.isEmpty, candidates[candidates.count - 1].byteCount <= byteCount + piece.count {
      let next = candidates.removeLast()
      // A stored text may have been cut inside this piece.
      if hash.adding(piece.prefix(max(0, next.byteCount - byteCount))).value == next.hash { matches.append(next) }
    }
    hash = hash.adding(piece)
    byteCount += piece.count
  }
}

extension ArraySlice<UInt8> {
  /// Stored hashes and events may come from a version that left invalid bytes out, so U+FFFD is no part of an identity.
  var withoutReplacedBytes: ArraySlice<UInt8> {
    var text: ArraySlice<UInt8> = replacing("\u{FFFD}".utf8, with: [])
    while text.last == 0x20 { text.removeLast() }
    return text.drop { $0 == 0x20 }
  }
}
