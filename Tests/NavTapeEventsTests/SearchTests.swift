import NavTapeText
import Testing

@Suite struct SearchTests {
  @Test func aNeedleIsFoundAfterANulAndBeforeACombiningMark() {
    #expect("a<\0<\0\0b<\u{301}<".replacingAll("<", with: "&lt;") == "a&lt;\0&lt;\0\0b&lt;\u{301}&lt;")
    #expect("\0é\0 in ".includes(" in ") && !"i\0n".includes("in") && "i\0n".includes("\0n"))
  }

  @Test func matchesDoNotOverlapAndAnEmptyNeedleHasNone() {
    #expect("aaaaa".replacingAll("aa", with: "b") == "bba")
    #expect("abc".replacingAll("", with: "-") == "abc" && "".find("a") == nil)
  }

  @Test func aRangeInASubstringIndexesThatSubstring() throws {
    let rest = "主页 in one in two".dropFirst(6)
    let range = try #require(rest.find(" in "))
    #expect(rest[..<range.lowerBound] == "one" && rest[range.upperBound...] == "two")
  }
}
