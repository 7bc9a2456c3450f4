#pragma once
#import "runtime.h"
#pragma clang diagnostic ignored "-Wnullability-completeness"

// libSystem and Core Foundation, whose pointers are not annotated.
#define RTLD_NOW 2
typedef struct { const char *dli_fname; void *dli_fbase; const char *dli_sname; void *dli_saddr; } Dl_info;
struct utsname { char machine[256]; };
int dladdr(const void *address, Dl_info *info);
void *dlopen(const char *path, int mode);
void *dlsym(void *handle, const char *symbol);
int uname(struct utsname *name);
int getppid(void);
int pthread_main_np(void);

typedef const struct __CFAllocator *CFAllocatorRef;
typedef struct __attribute__((objc_bridge_mutable(id))) __CFRunLoop *CFRunLoopRef;
typedef struct __attribute__((objc_bridge_mutable(id))) __CFRunLoopObserver *CFRunLoopObserverRef;
typedef struct __attribute__((objc_bridge_mutable(id))) __CFRunLoopTimer *CFRunLoopTimerRef;
typedef struct { int index; } CFRunLoopMode;
typedef OPTIONS(CFRunLoopActivity) { kCFRunLoopBeforeWaiting = 1 << 5, kCFRunLoopExit = 1 << 7 };
#pragma clang arc_cf_code_audited begin
double CFAbsoluteTimeGetCurrent(void);
CFRunLoopRef CFRunLoopGetMain(void);
CFRunLoopObserverRef CFRunLoopObserverCreateWithHandler(CFAllocatorRef allocator, NSUInteger activities, BOOL repeats,
  NSInteger order, void (^block)(CFRunLoopObserverRef observer, CFRunLoopActivity activity));
CFRunLoopTimerRef CFRunLoopTimerCreateWithHandler(CFAllocatorRef allocator, double fireDate, double interval,
  NSUInteger flags, NSInteger order, void (^block)(CFRunLoopTimerRef timer));
void CFRunLoopAddObserver(CFRunLoopRef loop, CFRunLoopObserverRef observer, CFRunLoopMode mode);
void CFRunLoopAddTimer(CFRunLoopRef loop, CFRunLoopTimerRef timer, CFRunLoopMode mode);
void CFRunLoopTimerSetNextFireDate(CFRunLoopTimerRef timer, double fireDate);
void CFRunLoopObserverInvalidate(CFRunLoopObserverRef observer);
void CFRunLoopTimerInvalidate(CFRunLoopTimerRef timer);
#pragma clang arc_cf_code_audited end

#define CGFloat double
typedef struct CGPoint { CGFloat x, y; } CGPoint;
typedef struct CGSize { CGFloat width, height; } CGSize;
typedef struct CGRect { CGPoint origin; CGSize size; } CGRect;

#pragma clang assume_nonnull begin
__attribute__((swift_bridge("Swift.String"))) @interface NSString : NSObject @end
__attribute__((swift_bridge("Swift.Array"))) @interface NSArray<Element> : NSObject @end
__attribute__((swift_bridge("Swift.Set"))) @interface NSSet<Element> : NSObject @end
__attribute__((swift_bridge("Swift.Dictionary"))) @interface NSDictionary<Key, Value> : NSObject @end
__attribute__((swift_bridge("Foundation.URL"))) @interface NSURL : NSObject @end
@interface NSError : NSObject @end
typedef NSString *NSRunLoopMode WRAPPER;
extern NSRunLoopMode const NSRunLoopCommonModes SWIFT_NAME(common);
@interface NSRunLoop : NSObject
@property (class, readonly) NSRunLoop *mainRunLoop SWIFT_NAME(main);
@end
@interface NSCoder : NSObject @end
@interface NSAttributedString : NSObject @end
typedef NSString *NSAttributedStringKey WRAPPER SWIFT_NAME(NSAttributedString.Key);

SEL NSSelectorFromString(NSString *name);
NSString *NSHomeDirectory(void);
#pragma clang assume_nonnull end
