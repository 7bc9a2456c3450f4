import NavTapeText

/// Whose code made a call.
package struct Writer: Equatable, Sendable {
  /// A return address, for later symbolication.
  package struct Frame: Equatable, Sendable {
    package var image: String
    package var uuid: String?
    /// Bytes from the image's load address.
    package var offset: Int

    package init(image: String, uuid: String?, offset: Int) {
      self.image = image
      self.uuid = uuid
      self.offset = offset
    }
  }

  /// A controller's id.
  package var by: String?
  /// The method that was running.
  package var during: String?
  /// Text to show: a symbol, or a file and line.
  package var site: String?
  package var module: String?
  package var origin: Origin
  package var frames: [Frame]

  package init(
    by: String? = nil, during: String? = nil, site: String? = nil, module: String? = nil, origin: Origin = .app,
    frames: [Frame] = []
  ) {
    self.by = by
    self.during = during
    self.site = site
    self.module = module
    self.origin = origin
    self.frames = frames
  }

  /// The callback that `during` names, in any spelling: `viewWillAppear`, `viewWillAppear:`, `viewWillAppear(_:)`.
  package var callback: Callback? {
    guard let during else { return nil }
    if during.utf8.last != UInt8(ascii: ")") && during.utf8.last != UInt8(ascii: ":") {
      return during == "dealloc" ? .deinit : Callback(rawValue: during)
    }
    if during.includes(":willShow") { return .willShow }
    if during.includes(":didShow") { return .didShow }
    return Callback(rawValue: String(during.prefix { $0 != "(" && $0 != ":" }))
  }
}
