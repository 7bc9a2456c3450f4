// Calling conventions exist only with Objective-C. The stand-in UIKit declares the same names as plain functions.
#if NAVTAPE_HOOKS && canImport(ObjectiveC)
  import Foundation
  import ObjectiveC
  import UIKit

  typealias Backtrace = @convention(c) (UnsafeMutableRawPointer, Int32) -> Int32

  /// Found by name, since not every SDK shows it to Swift.
  let systemBacktrace: Backtrace? = "backtrace".withCString { dlsym(dlopen(nil, RTLD_NOW), $0) }.map {
    unsafeBitCast($0, to: Backtrace.self)
  }

  /// The address of the function that runs when `implementation` is called.
  func entryPoint(of implementation: IMP) -> Int {
    guard let block = imp_getBlock(implementation) else { return Int(bitPattern: implementation) }
    // In Clang's block ABI the function follows the class pointer and two 32-bit fields.
    return withExtendedLifetime(block as AnyObject) {
      Unmanaged.passUnretained($0).toOpaque().load(fromByteOffset: 16, as: Int.self)
    }
  }

  /// A completion block that is passed on untouched: it may still be on its caller's stack.
  typealias OpaqueBlock = UnsafeRawPointer?

  typealias PlainIMP = @convention(c) (AnyObject, Selector) -> Void
  typealias PlainBlock = @convention(block) (AnyObject) -> Void
  typealias QuestionIMP = @convention(c) (AnyObject, Selector) -> Bool
  typealias FlagIMP = @convention(c) (AnyObject, Selector, Bool) -> Void
  typealias FlagBlock = @convention(block) (AnyObject, Bool) -> Void
  typealias FlagFlagIMP = @convention(c) (AnyObject, Selector, Bool, Bool) -> Void
  typealias FlagFlagBlock = @convention(block) (AnyObject, Bool, Bool) -> Void
  typealias FlagNumberIMP = @convention(c) (AnyObject, Selector, Bool, Int) -> Void
  typealias FlagNumberBlock = @convention(block) (AnyObject, Bool, Int) -> Void
  typealias NumberIMP = @convention(c) (AnyObject, Selector, Int) -> Void
  typealias NumberBlock = @convention(block) (AnyObject, Int) -> Void
  typealias NumberFlagIMP = @convention(c) (AnyObject, Selector, Int, Bool) -> Void
  typealias NumberFlagBlock = @convention(block) (AnyObject, Int, Bool) -> Void
  typealias ObjectIMP = @convention(c) (AnyObject, Selector, AnyObject?) -> Void
  typealias ObjectBlock = @convention(block) (AnyObject, AnyObject?) -> Void
  typealias ObjectFlagIMP = @convention(c) (AnyObject, Selector, AnyObject?, Bool) -> Void
  typealias ObjectFlagBlock = @convention(block) (AnyObject, AnyObject?, Bool) -> Void
  typealias ObjectNumberIMP = @convention(c) (AnyObject, Selector, AnyObject?, Int) -> Void
  typealias ObjectNumberBlock = @convention(block) (AnyObject, AnyObject?, Int) -> Void
  typealias ObjectNumberNumberIMP = @convention(c) (AnyObject, Selector, AnyObject?, Int, Int) -> Void
  typealias ObjectNumberNumberBlock = @convention(block) (AnyObject, AnyObject?, Int, Int) -> Void
  typealias ShowIMP = @convention(c) (AnyObject, Selector, AnyObject?, AnyObject?, Bool) -> Void
  typealias ShowBlock = @convention(block) (AnyObject, AnyObject?, AnyObject?, Bool) -> Void
  typealias PopIMP = @convention(c) (AnyObject, Selector, Bool) -> AnyObject?
  typealias PopBlock = @convention(block) (AnyObject, Bool) -> AnyObject?
  typealias PopToIMP = @convention(c) (AnyObject, Selector, AnyObject?, Bool) -> AnyObject?
  typealias PopToBlock = @convention(block) (AnyObject, AnyObject?, Bool) -> AnyObject?
  typealias PresentIMP = @convention(c) (AnyObject, Selector, AnyObject?, Bool, OpaqueBlock) -> Void
  typealias PresentBlock = @convention(block) (AnyObject, AnyObject?, Bool, OpaqueBlock) -> Void
  typealias DismissIMP = @convention(c) (AnyObject, Selector, Bool, OpaqueBlock) -> Void
  typealias DismissBlock = @convention(block) (AnyObject, Bool, OpaqueBlock) -> Void
  typealias RectIMP = @convention(c) (AnyObject, Selector, CGRect) -> Void
  typealias RectBlock = @convention(block) (AnyObject, CGRect) -> Void
  typealias LengthIMP = @convention(c) (AnyObject, Selector, CGFloat) -> Void
  typealias LengthBlock = @convention(block) (AnyObject, CGFloat) -> Void
  typealias AnswerIMP = @convention(c) (AnyObject, Selector) -> AnyObject?
  typealias AnswerBlock = @convention(block) (AnyObject) -> AnyObject?
  typealias AnswerForOneIMP = @convention(c) (AnyObject, Selector, AnyObject?) -> AnyObject?
  typealias AnswerForOneBlock = @convention(block) (AnyObject, AnyObject?) -> AnyObject?
  typealias AnswerForThreeIMP = @convention(c) (AnyObject, Selector, AnyObject?, AnyObject?, AnyObject?) -> AnyObject?
  typealias AnswerForThreeBlock = @convention(block) (AnyObject, AnyObject?, AnyObject?, AnyObject?) -> AnyObject?
  typealias AnswerForOperationIMP =
    @convention(c) (AnyObject, Selector, AnyObject?, Int, AnyObject?, AnyObject?) -> AnyObject?
  typealias AnswerForOperationBlock =
    @convention(block) (AnyObject, AnyObject?, Int, AnyObject?, AnyObject?) -> AnyObject?
#endif
