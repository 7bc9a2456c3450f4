// What an exported app's delegates use of UIKit, and the stand-in does not declare.
import UIKit

extension UILabel {
  var numberOfLines: Int {
    get { 1 }
    set {}
  }

  var adjustsFontSizeToFitWidth: Bool {
    get { false }
    set {}
  }
}
