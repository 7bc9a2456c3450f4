/// One thing that happened in an app: a line of the event format.
package struct Event: Equatable, Sendable {
  /// The version of the event format that this code reads and writes.
  package static let format: Int = 1

  /// Counts from 1 within a recording.
  package var seq: Int
  /// Since the recording began.
  package var t: Time
  package var payload: Payload
  /// For an imported event, its line in the file that it came from.
  package var line: Int?
  package var inferred: Guess
  /// It opens a cut and restates what held there; it did not happen at this time.
  package var isRestated: Bool

  package init(
    seq: Int = 0, t: Time = .zero, _ payload: Payload, line: Int? = nil, inferred: Guess = .nothing,
    isRestated: Bool = false
  ) {
    self.seq = seq
    self.t = t
    self.payload = payload
    self.line = line
    self.inferred = inferred
    self.isRestated = isRestated
  }
}

/// How much of an event is a guess.
package enum Guess: Equatable, Sendable {
  case nothing
  case everything
  case fields([String])

  package func covers(_ field: @autoclosure () -> String) -> Bool {
    switch self {
    case .nothing: false
    case .everything: true
    case .fields(let fields): fields.contains(field())
    }
  }
}

/// What an event says. The large cases are boxed, so that the frequent ones are cheap to copy.
package enum Payload: Equatable, Sendable {
  indirect case recording(RecordingHeader)
  indirect case environment(EnvironmentChange)
  indirect case window(WindowChange)
  indirect case controller(ControllerChange)
  /// `shown` are the children that are on screen together, as a split view's columns are.
  indirect case children(controller: String, children: [String], selected: String?, shown: [String]? = nil)
  case lifecycle(controller: String, callback: Callback, animated: Bool?)
  indirect case navigationCall(NavigationCall)
  indirect case transitionBegin(TransitionBegin)
  case transitionProgress(id: String, fraction: Double?)
  case transitionRelease(id: String, cancelled: Bool)
  case transitionGrab(id: String)
  case transitionEnd(id: String, cancelled: Bool)
  indirect case barSet(BarRequest)
  indirect case barSeen(BarObservation)
  indirect case barDrawn(BarDrawing)
  indirect case itemSet(ItemWrite)
  indirect case statusBarUpdate(Writer)
  indirect case statusBarSet(style: StatusBarStyle?, hidden: Bool?, writer: Writer)
  indirect case statusBarSeen(style: StatusBarStyle?, hidden: Bool?, frame: Rect?, scene: String?)
  indirect case popGesture(PopGestureChange)
  indirect case swipe(navigation: String, recognizer: SwipeRecognizer, touch: SwipeTouch = SwipeTouch())
  case warning(message: String)
  case mark(label: String, cause: MarkCause? = nil)
  case dropped(count: Int)
  /// A type that this version does not know, or a known one whose meaning depends on an unknown word.
  /// It changes no state.
  case unknown(type: String)

  package var type: EventType? {
    switch self {
    case .recording: .recording
    case .environment: .environment
    case .window: .window
    case .controller: .controller
    case .children: .children
    case .lifecycle: .lifecycle
    case .navigationCall: .navigationCall
    case .transitionBegin: .transitionBegin
    case .transitionProgress: .transitionProgress
    case .transitionRelease: .transitionRelease
    case .transitionGrab: .transitionGrab
    case .transitionEnd: .transitionEnd
    case .barSet: .barSet
    case .barSeen: .barSeen
    case .barDrawn: .barDrawn
    case .itemSet: .itemSet
    case .statusBarUpdate: .statusBarUpdate
    case .statusBarSet: .statusBarSet
    case .statusBarSeen: .statusBarSeen
    case .popGesture: .popGesture
    case .swipe: .swipe
    case .warning: .warning
    case .mark: .mark
    case .dropped: .dropped
    case .unknown: nil
    }
  }

  package var typeName: String {
    if case .unknown(let name) = self { name } else { type?.rawValue ?? "" }
  }
}
