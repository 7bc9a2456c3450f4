// swift-tools-version: 5.9
import AppleProductTypes
import PackageDescription

let package = Package(
  name: "Repro",
  platforms: [.iOS("15.0")],
  products: [
    .iOSApplication(
      name: "Repro",
      targets: ["AppModule"],
      bundleIdentifier: "example.navtape.repro",
      displayVersion: "1.0",
      bundleVersion: "1",
      supportedDeviceFamilies: [.phone, .pad],
      supportedInterfaceOrientations: [.portrait, .landscapeLeft, .landscapeRight],
      additionalInfoPlistContentFilePath: "Info.plist"
    )
  ],
  targets: [.executableTarget(name: "AppModule", path: "Sources")]
)
