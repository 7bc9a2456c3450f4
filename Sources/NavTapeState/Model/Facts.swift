import NavTapeEvents

/// The kinds of fact that a recording holds, or would hold had they happened.
package struct Facts: OptionSet, Sendable, Packable {
  package var rawValue: Int

  package static var blank: Facts { [] }

  package init(rawValue: Int) { self.rawValue = rawValue }

  package init(_ fact: Fact) {
    // Spelled out, since these bits are stored.
    let bit =
      switch fact {
      case .lifecycle: 0
      case .transition: 1
      case .window: 2
      case .environment: 3
      case .popGesture: 4
      case .swipe: 5
      case .warning: 6
      case .navigationCall: 7
      case .barSet: 8
      case .barSeen: 9
      case .statusBarPreferences: 10
      case .statusBarUpdate: 11
      case .statusBarSet: 12
      case .statusBarSeen: 13
      case .backgroundHidden: 14
      case .atScrollEdge: 15
      case .standInBar: 16
      case .scrollsSideways: 17
      case .barDrawn: 18
      case .itemSet: 19
      case .layout: 20
      }
    rawValue = 1 << bit
  }

  package init(of facts: [Fact]) { self = facts.reduce([]) { $0.union(Facts($1)) } }

  /// Those that the header's `hooks` list. A hook's name covers its family: `statusBar` covers `statusBar.set`.
  init(promisedBy header: RecordingHeader) {
    guard let hooks = header.hooks else {
      self.init(of: header.source == .imported ? [] : Fact.allCases)
      return
    }
    self.init(
      of: Fact.allCases.filter { fact in
        hooks.contains { $0 == fact.rawValue || fact.rawValue.hasPrefix($0 + ".") || $0.hasPrefix(fact.rawValue + ".") }
      })
  }

  package func has(_ fact: Fact) -> Bool { contains(Facts(fact)) }

  mutating func add(_ fact: Fact) { formUnion(Facts(fact)) }

  package mutating func transfer(_ archive: inout Archive) { archive.transfer(&rawValue) }
}
