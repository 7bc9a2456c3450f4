#pragma once
#define SWIFT_NAME(name) __attribute__((swift_name(#name)))
#define MAIN_ACTOR __attribute__((swift_attr("@MainActor")))
#define SENDABLE __attribute__((swift_attr("@Sendable")))
#define ENUM(Name) enum __attribute__((enum_extensibility(open))) Name : NSInteger Name; enum Name : NSInteger
#define OPTIONS(Name) enum __attribute__((flag_enum, enum_extensibility(open))) Name : NSUInteger Name; enum Name : NSUInteger
// The version of iOS that brought a declaration, as dotnet/macios gives it. One with none is older than iOS 13.
#define SINCE(version) __attribute__((availability(ios, introduced=version)))
#define WRAPPER __attribute__((swift_wrapper(struct)))

typedef _Bool BOOL;
typedef long NSInteger;
typedef unsigned long NSUInteger;
typedef struct objc_method *Method;
typedef struct objc_implementation *IMP;

#pragma clang assume_nonnull begin
@protocol NSObject
- (BOOL)respondsToSelector:(SEL)selector;
@end

__attribute__((objc_root_class))
@interface NSObject <NSObject>
- (instancetype)init __attribute__((objc_designated_initializer));
@end

typedef ENUM(objc_AssociationPolicy) { OBJC_ASSOCIATION_RETAIN_NONATOMIC SWIFT_NAME(OBJC_ASSOCIATION_RETAIN_NONATOMIC) = 1 };

Class _Nullable class_getSuperclass(Class _Nullable type);
const char *_Nullable class_getImageName(Class _Nullable type);
Method _Nullable class_getInstanceMethod(Class _Nullable type, SEL name);
IMP _Nullable class_getMethodImplementation(Class _Nullable type, SEL name);
BOOL class_addMethod(Class _Nullable type, SEL name, IMP _Nonnull implementation, const char *_Nullable types);
const char *_Nullable method_getTypeEncoding(Method _Nonnull method);
IMP _Nonnull method_getImplementation(Method _Nonnull method);
IMP _Nonnull method_setImplementation(Method _Nonnull method, IMP _Nonnull implementation);
IMP _Nonnull imp_implementationWithBlock(id block);
void objc_setAssociatedObject(id object, const void *key, id _Nullable value, objc_AssociationPolicy policy);
#pragma clang assume_nonnull end
