import NavTapeDiagnosis
import NavTapeText

extension Export.Suspects {
  package init(_ list: SuspectList, keepsText: Bool) {
    let moment: String = "It looked wrong at \(list.t)" + (list.screen.map { ", on \($0)." } ?? ".")
    let reasons: [String] = list.suspects.map { suspect in
      let site: String? = suspect.culprit?.site
      let parts: [String?] = [
        suspect.reason, site.map { "Code: \($0)." }, "Try: \(suspect.advice)",
        suspect.source.map { "Reported in \($0)." },
      ]
      var text: String = parts.compactMap { $0 }.joined(separator: " ")
      for path in suspect.quotedSites + [site ?? ""] where !keepsText && path.contains("/") {
        text = text.replacingAll(path, with: Cut.withoutDirectories(path))
      }
      return text
    }
    self.init(introduction: "\(moment) \(list.comparison) These are leads, the likeliest first.", reasons: reasons)
  }
}
