import NavTapeState
import NavTapeTestSupport
import Testing

@Suite struct ContainerTests {
  struct Pair: Equatable {
    var name = "a"
    var numbers = [1]
  }

  @Test func aChangeToABoxLeavesItsCopyAlone() {
    var box = Boxed(Pair())
    let copy = box
    box.numbers.append(2)
    box.name = "b"
    #expect(box == Boxed(Pair(name: "b", numbers: [1, 2])))
    #expect(copy == Boxed(Pair()))
  }

  /// Ids of more than 15 bytes are made afresh for each lookup, so that equal ones lie at different addresses.
  @Test(arguments: ["c", "CheckoutViewController#"])
  func anIDTableAgreesWithAnArray(prefix: String) {
    var (table, ids, random) = (IDTable(), [String](), SeededRandom(seed: 3))
    for _ in 0..<3000 {
      let id = prefix + String(random.number(0..<400))
      #expect(table.place(of: id) == ids.firstIndex(of: id))
      if let place = ids.firstIndex(of: id) {
        table.remove(at: place)
        ids.swapAt(place, ids.count - 1)
        ids.removeLast()
      } else {
        table.append(id)
        ids.append(id)
      }
    }
  }
}
