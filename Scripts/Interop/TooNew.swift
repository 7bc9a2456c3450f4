// `check-ios` must refuse each function here. Otherwise it is not checking availability.
import UIKit

@MainActor func fromUIKit(_ tabs: UITabBarController) -> Bool { tabs.isTabBarHidden }

func fromTheStandardLibrary() -> Any { Duration.seconds(1) }
