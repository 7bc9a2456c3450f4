extension Demo {
  /// The first screen shows the bar whenever it leaves, also for a modal; the third hides it whenever it leaves.
  static let scenario: String = """
    {
      "scenario": 1,
      "app": "example.demo",
      "os": "18.0",
      "screen": [393, 852],
      "frames": true,
      "root": "Stack",
      "screens": {
        "Stack": {"kind": "navigation", "children": ["RootScreen"]},
        "RootScreen": {
          "on": {
            "viewWillAppear": [{"set": "navigationBar.hidden", "to": true, "site": "RootScreen.swift:10"}],
            "viewWillDisappear": [{"set": "navigationBar.hidden", "to": false, "site": "RootScreen.swift:18"}]
          }
        },
        "SecondScreen": {
          "on": {
            "viewWillAppear": [{"set": "navigationBar.hidden", "to": false, "site": "SecondScreen.swift:10"}]
          }
        },
        "ThirdScreen": {
          "on": {
            "viewWillAppear": [{"set": "navigationBar.hidden", "to": false, "site": "ThirdScreen.swift:10"}],
            "viewWillDisappear": [{"set": "navigationBar.hidden", "to": true, "site": "ThirdScreen.swift:18"}]
          }
        },
        "FormScreen": {}
      },
      "steps": [
        {"push": "SecondScreen"},
        {"push": "ThirdScreen"},
        {"swipeBack": "finish"},
        {"pop": true},
        {"present": "FormScreen", "style": "fullScreen"},
        {"dismiss": true}
      ]
    }
    """
}
