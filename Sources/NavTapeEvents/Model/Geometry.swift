package struct Point: Equatable, Sendable, JSONRepresentable {
  package var x: Double
  package var y: Double

  package init(x: Double, y: Double) {
    self.x = x
    self.y = y
  }

  package var json: JSONValue { [x, y].json }
}

package struct Size: Equatable, Sendable, JSONRepresentable {
  package var width: Double
  package var height: Double

  package init(width: Double, height: Double) {
    self.width = width
    self.height = height
  }

  package var json: JSONValue { [width, height].json }
}

package struct Rect: Equatable, Sendable, JSONRepresentable {
  package var x: Double
  package var y: Double
  package var size: Size

  package init(x: Double, y: Double, width: Double, height: Double) {
    self.x = x
    self.y = y
    size = Size(width: width, height: height)
  }

  package var json: JSONValue { [x, y, size.width, size.height].json }
}
