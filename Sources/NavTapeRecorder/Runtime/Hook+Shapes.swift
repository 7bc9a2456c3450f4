#if NAVTAPE_HOOKS
  import UIKit

  extension Hook {
    /// A method of this hook's shape that runs the hook around `declared` or, if that is nil, around `inherited`.
    func implementation(_ selector: Selector, declared: IMP?, inherited: @escaping () -> IMP) -> IMP {
      func original<Function>(_: Function.Type) -> () -> Function {
        guard let declared else { return { unsafeBitCast(inherited(), to: Function.self) } }
        let function = unsafeBitCast(declared, to: Function.self)
        return { function }
      }
      switch shape {
      case .plain:
        let next = original(PlainIMP.self)
        let block: PlainBlock = { [self] this in around(selector, HookedCall(receiver: this)) { next()(this, selector) }
        }
        return imp_implementationWithBlock(block)
      case .flag:
        let next = original(FlagIMP.self)
        let block: FlagBlock = { [self] this, flag in
          around(selector, HookedCall(receiver: this, flag: flag)) { next()(this, selector, flag) }
        }
        return imp_implementationWithBlock(block)
      case .flagFlag:
        let next = original(FlagFlagIMP.self)
        let block: FlagFlagBlock = { [self] this, flag, animated in
          around(selector, HookedCall(receiver: this, flag: flag, animated: animated)) {
            next()(this, selector, flag, animated)
          }
        }
        return imp_implementationWithBlock(block)
      case .flagNumber:
        let next = original(FlagNumberIMP.self)
        let block: FlagNumberBlock = { [self] this, flag, number in
          around(selector, HookedCall(receiver: this, flag: flag, number: number)) {
            next()(this, selector, flag, number)
          }
        }
        return imp_implementationWithBlock(block)
      case .number:
        let next = original(NumberIMP.self)
        let block: NumberBlock = { [self] this, number in
          around(selector, HookedCall(receiver: this, number: number)) { next()(this, selector, number) }
        }
        return imp_implementationWithBlock(block)
      case .numberFlag:
        let next = original(NumberFlagIMP.self)
        let block: NumberFlagBlock = { [self] this, number, animated in
          around(selector, HookedCall(receiver: this, number: number, animated: animated)) {
            next()(this, selector, number, animated)
          }
        }
        return imp_implementationWithBlock(block)
      case .object:
        let next = original(ObjectIMP.self)
        let block: ObjectBlock = { [self] this, object in
          around(selector, HookedCall(receiver: this, object: object)) { next()(this, selector, object) }
        }
        return imp_implementationWithBlock(block)
      case .objectFlag:
        let next = original(ObjectFlagIMP.self)
        let block: ObjectFlagBlock = { [self] this, object, animated in
          around(selector, HookedCall(receiver: this, object: object, animated: animated)) {
            next()(this, selector, object, animated)
          }
        }
        return imp_implementationWithBlock(block)
      case .objectNumber:
        let next = original(ObjectNumberIMP.self)
        let block: ObjectNumberBlock = { [self] this, object, number in
          around(selector, HookedCall(receiver: this, object: object)) {
            next()(this, selector, object, number)
          }
        }
        return imp_implementationWithBlock(block)
      case .objectNumberNumber:
        let next = original(ObjectNumberNumberIMP.self)
        let block: ObjectNumberNumberBlock = { [self] this, object, one, other in
          around(selector, HookedCall(receiver: this, object: object)) {
            next()(this, selector, object, one, other)
          }
        }
        return imp_implementationWithBlock(block)
      case .show:
        let next = original(ShowIMP.self)
        let block: ShowBlock = { [self] this, stack, shown, animated in
          around(selector, HookedCall(receiver: this, object: shown, animated: animated)) {
            next()(this, selector, stack, shown, animated)
          }
        }
        return imp_implementationWithBlock(block)
      case .pop:
        let next = original(PopIMP.self)
        let block: PopBlock = { [self] this, animated in
          around(selector, HookedCall(receiver: this, animated: animated)) { next()(this, selector, animated) }
        }
        return imp_implementationWithBlock(block)
      case .popTo:
        let next = original(PopToIMP.self)
        let block: PopToBlock = { [self] this, object, animated in
          around(selector, HookedCall(receiver: this, object: object, animated: animated)) {
            next()(this, selector, object, animated)
          }
        }
        return imp_implementationWithBlock(block)
      case .present:
        let next = original(PresentIMP.self)
        let block: PresentBlock = { [self] this, object, animated, completion in
          around(selector, HookedCall(receiver: this, object: object, animated: animated)) {
            next()(this, selector, object, animated, completion)
          }
        }
        return imp_implementationWithBlock(block)
      case .dismiss:
        let next = original(DismissIMP.self)
        let block: DismissBlock = { [self] this, animated, completion in
          around(selector, HookedCall(receiver: this, animated: animated)) {
            next()(this, selector, animated, completion)
          }
        }
        return imp_implementationWithBlock(block)
      case .rect:
        let next = original(RectIMP.self)
        let block: RectBlock = { [self] this, rect in
          around(selector, HookedCall(receiver: this, rect: rect)) { next()(this, selector, rect) }
        }
        return imp_implementationWithBlock(block)
      case .length:
        let next = original(LengthIMP.self)
        let block: LengthBlock = { [self] this, length in
          around(selector, HookedCall(receiver: this, length: length)) { next()(this, selector, length) }
        }
        return imp_implementationWithBlock(block)
      case .answer:
        let next = original(AnswerIMP.self)
        let block: AnswerBlock = { [self] this in after(selector, this, next()(this, selector)) }
        return imp_implementationWithBlock(block)
      case .answerForOne:
        let next = original(AnswerForOneIMP.self)
        let block: AnswerForOneBlock = { [self] this, one in after(selector, this, next()(this, selector, one)) }
        return imp_implementationWithBlock(block)
      case .answerForThree:
        let next = original(AnswerForThreeIMP.self)
        let block: AnswerForThreeBlock = { [self] this, one, two, three in
          after(selector, this, next()(this, selector, one, two, three))
        }
        return imp_implementationWithBlock(block)
      case .answerForOperation:
        let next = original(AnswerForOperationIMP.self)
        let block: AnswerForOperationBlock = { [self] this, stack, operation, from, to in
          after(selector, this, next()(this, selector, stack, operation, from, to))
        }
        return imp_implementationWithBlock(block)
      }
    }

    private func after(_ selector: Selector, _ receiver: AnyObject, _ answer: AnyObject?) -> AnyObject? {
      around(selector, HookedCall(receiver: receiver, object: answer)) { answer }
    }
  }
#endif
