import NavTapeEvents
import NavTapeText

/// The code to look at. Any part may be unknown.
package struct Culprit: Equatable, Sendable, Packable, JSONRepresentable {
  package var controller: String?
  package var className: String?
  package var during: String?
  package var site: String?
  package var module: String?
  /// The event at which it wrote.
  package var seq: Int?
  package var frames: [Writer.Frame] = []

  package static var blank: Culprit { Culprit() }

  package init() {}

  package init(_ write: Write) {
    controller = write.writer.by
    className = write.className
    during = write.writer.during
    site = write.writer.site.map(demangled)
    module = write.writer.module
    seq = write.seq
    frames = write.writer.frames
  }

  package init(_ name: ControllerName) {
    controller = name.id
    className = name.className
  }

  package init(className: String?) { self.className = className }

  package var json: JSONValue {
    .of(["controller": controller, "class": className, "during": during, "site": site, "module": module, "seq": seq])
  }

  package mutating func transfer(_ archive: inout Archive) {
    archive.transfer(&controller, &className, &during, &site)
    archive.transfer(&module, &seq, &frames)
  }
}
