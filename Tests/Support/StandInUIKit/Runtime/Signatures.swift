// The recorder's method signatures. On Apple's systems it declares them itself, with C and block conventions.
import NavTapeStandInFrames

public let systemBacktrace: (@convention(c) (UnsafeMutableRawPointer, Int32) -> Int32)? = stand_in_backtrace

public func entryPoint(of implementation: IMP) -> Int { implementation.code ?? implementation.address }

public typealias OpaqueBlock = AnyObject?

public typealias PlainIMP = (AnyObject, Selector) -> Void
public typealias PlainBlock = (AnyObject) -> Void
public typealias QuestionIMP = (AnyObject, Selector) -> Bool
public typealias FlagIMP = (AnyObject, Selector, Bool) -> Void
public typealias FlagBlock = (AnyObject, Bool) -> Void
public typealias FlagFlagIMP = (AnyObject, Selector, Bool, Bool) -> Void
public typealias FlagFlagBlock = (AnyObject, Bool, Bool) -> Void
public typealias FlagNumberIMP = (AnyObject, Selector, Bool, Int) -> Void
public typealias FlagNumberBlock = (AnyObject, Bool, Int) -> Void
public typealias NumberIMP = (AnyObject, Selector, Int) -> Void
public typealias NumberBlock = (AnyObject, Int) -> Void
public typealias NumberFlagIMP = (AnyObject, Selector, Int, Bool) -> Void
public typealias NumberFlagBlock = (AnyObject, Int, Bool) -> Void
public typealias ObjectIMP = (AnyObject, Selector, AnyObject?) -> Void
public typealias ObjectBlock = (AnyObject, AnyObject?) -> Void
public typealias ObjectFlagIMP = (AnyObject, Selector, AnyObject?, Bool) -> Void
public typealias ObjectFlagBlock = (AnyObject, AnyObject?, Bool) -> Void
public typealias ObjectNumberIMP = (AnyObject, Selector, AnyObject?, Int) -> Void
public typealias ObjectNumberBlock = (AnyObject, AnyObject?, Int) -> Void
public typealias ObjectNumberNumberIMP = (AnyObject, Selector, AnyObject?, Int, Int) -> Void
public typealias ObjectNumberNumberBlock = (AnyObject, AnyObject?, Int, Int) -> Void
public typealias ShowIMP = (AnyObject, Selector, AnyObject?, AnyObject?, Bool) -> Void
public typealias ShowBlock = (AnyObject, AnyObject?, AnyObject?, Bool) -> Void
public typealias PopIMP = (AnyObject, Selector, Bool) -> AnyObject?
public typealias PopBlock = (AnyObject, Bool) -> AnyObject?
public typealias PopToIMP = (AnyObject, Selector, AnyObject?, Bool) -> AnyObject?
public typealias PopToBlock = (AnyObject, AnyObject?, Bool) -> AnyObject?
public typealias PresentIMP = (AnyObject, Selector, AnyObject?, Bool, OpaqueBlock) -> Void
public typealias PresentBlock = (AnyObject, AnyObject?, Bool, OpaqueBlock) -> Void
public typealias DismissIMP = (AnyObject, Selector, Bool, OpaqueBlock) -> Void
public typealias DismissBlock = (AnyObject, Bool, OpaqueBlock) -> Void
public typealias RectIMP = (AnyObject, Selector, CGRect) -> Void
public typealias RectBlock = (AnyObject, CGRect) -> Void
public typealias LengthIMP = (AnyObject, Selector, CGFloat) -> Void
public typealias LengthBlock = (AnyObject, CGFloat) -> Void
public typealias AnswerIMP = (AnyObject, Selector) -> AnyObject?
public typealias AnswerBlock = (AnyObject) -> AnyObject?
public typealias AnswerForOneIMP = (AnyObject, Selector, AnyObject?) -> AnyObject?
public typealias AnswerForOneBlock = (AnyObject, AnyObject?) -> AnyObject?
public typealias AnswerForThreeIMP = (AnyObject, Selector, AnyObject?, AnyObject?, AnyObject?) -> AnyObject?
public typealias AnswerForThreeBlock = (AnyObject, AnyObject?, AnyObject?, AnyObject?) -> AnyObject?
public typealias AnswerForOperationIMP = (AnyObject, Selector, AnyObject?, Int, AnyObject?, AnyObject?) -> AnyObject?
public typealias AnswerForOperationBlock = (AnyObject, AnyObject?, Int, AnyObject?, AnyObject?) -> AnyObject?
