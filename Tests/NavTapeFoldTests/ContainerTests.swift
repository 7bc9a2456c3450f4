import NavTapeEvents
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

  @Test(arguments: [("caf\u{E9}", "cafe\u{301}"), ("\u{D55C}", "\u{1112}\u{1161}\u{11AB}"), ("Kit", "\u{212A}it")])
  func twoSpellingsOfAnIDAreOneController(first: String, second: String) {
    var state = State()
    let payloads: [Payload] = [
      .controller(ControllerChange(id: "nav", kind: .navigation)), .controller(ControllerChange(id: first)),
      .controller(ControllerChange(id: second, className: "Cafe")),
      .children(controller: "nav", children: [second], selected: nil),
    ]
    for payload in payloads { #expect(state.apply(Event(payload)).contradictions == []) }
    #expect(state.tree.controllers.count == 2)
    #expect(state.tree[first]?.className == "Cafe" && state.tree.parent(of: first) == "nav")
  }

  @Test func anIDTableKnowsEveryCharacterThatEqualsAnASCIIOne() {
    let ascii: [String] = (0..<128).map { String(Unicode.Scalar(UInt8($0))) }
    let (table, known) = (IDTable(ascii), Set(ascii))
    let twins = (UInt32(128)..<0x30000).compactMap(Unicode.Scalar.init).map { String($0) }.filter(known.contains)
    #expect(twins.count == 3)
    for twin in twins { #expect(table.place(of: twin) == ascii.firstIndex(of: twin)) }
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
