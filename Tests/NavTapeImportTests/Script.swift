import NavTapeEvents
import NavTapeText

/// A console log in short: "A+ A.wa A.da" is A's `viewDidLoad`, `viewWillAppear` and `viewDidAppear`.
///
/// `A-` is its `deinit`. A number lets that many milliseconds pass, and gives the log times. `A.wa:hide` and
/// `A.wa:show` add a bar call to the callback. Each word is a line.
func script(_ words: String) -> String {
  let callbacks = ["wa": "viewWillAppear", "da": "viewDidAppear", "wd": "viewWillDisappear", "dd": "viewDidDisappear"]
  let words = words.split(whereSeparator: \.isWhitespace).map(String.init)
  let isTimed = words.contains { Int($0) != nil }
  var now = Timestamp(wallClock: 1_772_442_000_000_000, utcOffset: nil)
  return words.compactMap { word in
    now.wallClock += (Int64(word) ?? 1) * 1000
    if Int(word) != nil { return nil }
    let parts = word.split { ".:+-".contains($0) }.map(String.init)
    let callback =
      word.hasSuffix("+") ? "viewDidLoad" : word.hasSuffix("-") ? "deinit" : callbacks[parts[1]] ?? parts[1]
    let call = parts.count == 3 ? " setNavigationBarHidden(\(parts[2] == "hide"), animated: true)" : ""
    let time = "\(now)".includes(".") ? "\(now)" : "\(now).000"
    return (isTimed ? "\(time.replacingAll("T", with: " ")) Notes[70:900] " : "") + "\(parts[0]) \(callback)\(call)"
  }.joined(separator: "\n")
}
