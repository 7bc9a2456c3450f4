import NavTapeEvents
import NavTapeTestSupport

extension ScriptedApp {
  /// One display frame of the running transition. The window is 390 by 844.
  func draw(
    x: Double = 0, y: Double? = nil, opacity: Double = 1, _ kind: BarKind = .navigation, of owner: String = "nav"
  ) {
    wait(16)
    let frame = Rect(x: x, y: y ?? (kind == .navigation ? 47 : 761), width: 390, height: kind == .navigation ? 44 : 83)
    add(.barDrawn(BarDrawing(bar: kind, owner: owner, transition: nil, windowFrame: frame, opacity: opacity)))
  }

  func draw(opacities: [Double], _ kind: BarKind = .navigation, of owner: String = "nav") {
    for opacity in opacities { draw(opacity: opacity, kind, of: owner) }
  }

  /// The recorder's sample of a bar at rest.
  func seeBar(
    top: Double = 47, height: Double = 44, width: Double = 390, _ fields: String = "", of owner: String = "nav"
  ) {
    wait(20)
    add(
      "bar.seen",
      "'owner':'\(owner)','windowFrame':[0,\(top),\(width),\(height)]" + (fields.isEmpty ? "" : "," + fields))
  }

  func seeStatusBar(height: Double = 47) {
    add("statusBar.seen", "'hidden':\(height == 0),'frame':[0,0,390,\(height)]")
  }
}
