/// Where one checked value lies in the scanner's bytes. A string's range leaves out its quotes.
struct JSONToken {
  enum Kind: UInt8 { case null, `true`, `false`, number, string, escapedString, array, object }

  var kind: Kind
  var start: Int
  var end: Int

  var isString: Bool { kind == .string || kind == .escapedString }
}
