// A process that runs an app on the stand-in UIKit under the recorder, for what a test cannot do in its own process.
import NavTapeRecorder
import NavTapeTestApps
import UIKit

let arguments: [String] = Array(CommandLine.arguments.dropFirst())
guard let task = arguments.first.flatMap(HostTask.init), arguments.count >= 2 else {
  print("usage: NavTapeRecorderHost \(HostTask.allCases.map(\.rawValue).joined(separator: "|")) LOG [APP]")
  exit(2)
}
var configuration: NavTape.Configuration = NavTape.Configuration()
if arguments[1] != "default" { configuration.url = URL(fileURLWithPath: arguments[1]) }
StandIn.reset()
await task.run(arguments.dropFirst(2).first.flatMap(TestApp.init) ?? .flickering, configuration)
