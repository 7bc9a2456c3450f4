import Testing

@testable import NavTapeKit

@Suite struct PiecesHashTests {
  func hash(_ pieces: String...) -> UInt64 { pieces.reduce(PiecesHash()) { $0.adding(ArraySlice($1.utf8)) }.value }

  @Test func valuesAreThoseThatDatabasesHold() {
    #expect(hash("") == 0x9E4A_7DC7_47CC_2458)
    #expect(hash("Home viewDidLoad") == 0x8435_BDA6_919B_7444)
    #expect(hash("Home viewDidLoad", "主页 viewWillAppear") == 0x05CF_1ED9_F75A_B95C)
  }

  @Test func everyByteAndEveryBreakCounts() {
    let text = String(repeating: "a", count: 20)
    let changed = (0..<20).map { hash(text.prefix($0) + "b" + text.dropFirst($0 + 1)) }
    let broken = (0...20).map { hash(String(text.prefix($0)), String(text.dropFirst($0))) }
    #expect(Set(changed + broken + [hash(text), hash("\0" + text)]).count == 43)
  }
}
