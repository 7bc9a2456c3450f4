# For XcodeGen. `make test-simulator` makes the project and runs it.
name: SelfTest
options:
  bundleIdPrefix: example.navtape
  deploymentTarget:
    iOS: "15.0"
settings:
  SWIFT_VERSION: "6.0"
  GENERATE_INFOPLIST_FILE: YES
  CODE_SIGN_IDENTITY: "-"
packages:
  navtape:
    path: ../..
targets:
  Host:
    type: application
    platform: iOS
    sources:
      - Host
      - path: ../../Tests/Support/TestApps
        excludes: [Tour.swift]
    dependencies:
      - package: navtape
        product: NavTapeRecorder
    settings:
      CURRENT_PROJECT_VERSION: 1
      MARKETING_VERSION: "1.0"
      SWIFT_OBJC_BRIDGING_HEADER: Host/StartRecorder.h
      INFOPLIST_KEY_UIApplicationSceneManifest_Generation: YES
      INFOPLIST_KEY_UILaunchScreen_Generation: YES
      INFOPLIST_KEY_UISupportedInterfaceOrientations: UIInterfaceOrientationPortrait UIInterfaceOrientationLandscapeLeft UIInterfaceOrientationLandscapeRight
    scheme:
      testTargets: [UITests]
  SwiftUIHost:
    type: application
    platform: iOS
    sources: [SwiftUIHost, Host/Answers.swift]
    dependencies:
      - package: navtape
        product: NavTapeRecorder
    settings:
      CURRENT_PROJECT_VERSION: 1
      MARKETING_VERSION: "1.0"
      ASSETCATALOG_COMPILER_APPICON_NAME: ""
      ASSETCATALOG_COMPILER_GLOBAL_ACCENT_COLOR_NAME: AccentColor
      INFOPLIST_KEY_UIApplicationSceneManifest_Generation: YES
      INFOPLIST_KEY_UILaunchScreen_Generation: YES
    scheme: {}
  UITests:
    type: bundle.ui-testing
    platform: iOS
    sources: [UITests]
    dependencies:
      - target: Host
