#pragma once
#import "foundation.h"
#pragma clang assume_nonnull begin
@class UIWindow, UIGestureRecognizer, UIEvent;

typedef struct UIEdgeInsets { CGFloat top, left, bottom, right; } UIEdgeInsets;
typedef ENUM(UIBarStyle) { UIBarStyleDefault, UIBarStyleBlack };
typedef ENUM(UIBarMetrics) { UIBarMetricsDefault, UIBarMetricsCompact };
typedef ENUM(UIButtonType) { UIButtonTypeCustom, UIButtonTypeSystem };
typedef ENUM(UIUserInterfaceStyle) { UIUserInterfaceStyleUnspecified, UIUserInterfaceStyleLight, UIUserInterfaceStyleDark };
typedef ENUM(UIUserInterfaceSizeClass) {
  UIUserInterfaceSizeClassUnspecified, UIUserInterfaceSizeClassCompact, UIUserInterfaceSizeClassRegular
};
typedef ENUM(UIGestureRecognizerState) {
  UIGestureRecognizerStatePossible, UIGestureRecognizerStateBegan, UIGestureRecognizerStateChanged
};

double CACurrentMediaTime(void);

typedef struct __attribute__((objc_bridge(id))) CGColor *CGColorRef;

@interface CALayer : NSObject
@property CGRect bounds;
@property float opacity;
@property (getter=isHidden) BOOL hidden;
@property (readonly, nullable) CALayer *superlayer;
@property (copy, nullable) NSArray<__kindof CALayer *> *sublayers;
- (nullable instancetype)presentationLayer SWIFT_NAME(presentation());
- (CGRect)convertRect:(CGRect)rect toLayer:(nullable CALayer *)layer;
@end

@interface CADisplayLink : NSObject
+ (CADisplayLink *)displayLinkWithTarget:(id)target selector:(SEL)selector;
- (void)addToRunLoop:(NSRunLoop *)runLoop forMode:(NSRunLoopMode)mode;
- (void)invalidate;
@end

extern NSAttributedStringKey const NSForegroundColorAttributeName SWIFT_NAME(foregroundColor);

SENDABLE @interface UITraitCollection : NSObject
+ (UITraitCollection *)traitCollectionWithUserInterfaceStyle:(UIUserInterfaceStyle)userInterfaceStyle;
@property (readonly) UIUserInterfaceStyle userInterfaceStyle;
@property (readonly) UIUserInterfaceSizeClass horizontalSizeClass;
@end

SENDABLE @interface UIColor : NSObject
@property (class, readonly) UIColor *systemBackgroundColor SINCE(13);
@property (class, readonly) UIColor *redColor, *blueColor;
@property (class, readonly) UIColor *labelColor SINCE(13);
@property (readonly) CGColorRef CGColor;
- (UIColor *)resolvedColorWithTraitCollection:(UITraitCollection *)traitCollection SINCE(13);
- (BOOL)getRed:(nullable CGFloat *)red green:(nullable CGFloat *)green blue:(nullable CGFloat *)blue alpha:(nullable CGFloat *)alpha;
@end

SENDABLE @interface UIImage : NSObject @end
MAIN_ACTOR @interface UIBlurEffect : NSObject @end
MAIN_ACTOR SINCE(13) @interface UIAction : NSObject @end

MAIN_ACTOR @interface UIResponder : NSObject
@property (readonly, nullable) UIResponder *nextResponder;
@end

MAIN_ACTOR @protocol UICoordinateSpace <NSObject>
@property (readonly) CGRect bounds;
@end

MAIN_ACTOR @interface UIView : UIResponder
@property CGRect frame, bounds;
@property CGFloat alpha;
@property (getter=isHidden) BOOL hidden;
@property (copy, nullable) UIColor *backgroundColor;
@property (readonly, nullable) UIView *superview;
@property (readonly, nullable) UIWindow *window;
@property (readonly, copy) NSArray<__kindof UIView *> *subviews;
@property (readonly) UITraitCollection *traitCollection;
@property (readonly) UIEdgeInsets safeAreaInsets;
@property (readonly) CALayer *layer;
@property (copy, nullable) NSArray<__kindof UIGestureRecognizer *> *gestureRecognizers;
- (void)didMoveToWindow;
- (nullable UIView *)hitTest:(CGPoint)point withEvent:(nullable UIEvent *)event;
- (CGPoint)convertPoint:(CGPoint)point fromView:(nullable UIView *)view;
- (void)addSubview:(UIView *)view;
- (BOOL)isDescendantOfView:(UIView *)view;
- (CGRect)convertRect:(CGRect)rect toView:(nullable UIView *)view;
@end

MAIN_ACTOR @interface UIEvent : NSObject @end
MAIN_ACTOR @interface UIStackView : UIView @end
MAIN_ACTOR @interface UIControl : UIView @end
MAIN_ACTOR @interface UIButton : UIControl @end
MAIN_ACTOR @interface UISlider : UIControl @end
MAIN_ACTOR @interface UISwitch : UIControl @end

MAIN_ACTOR @interface UILabel : UIView
@property (copy, nullable) NSString *text;
@end

MAIN_ACTOR @interface UIScrollView : UIView
@property CGPoint contentOffset;
@property CGSize contentSize;
@property (readonly) UIEdgeInsets adjustedContentInset;
@property (getter=isScrollEnabled) BOOL scrollEnabled;
@end

MAIN_ACTOR @interface UITableView : UIScrollView @end

MAIN_ACTOR @protocol UIGestureRecognizerDelegate <NSObject>
@optional
- (BOOL)gestureRecognizerShouldBegin:(UIGestureRecognizer *)gestureRecognizer;
@end

MAIN_ACTOR @interface UIGestureRecognizer : NSObject
@property (readonly) UIGestureRecognizerState state;
@property (weak, nullable) id<UIGestureRecognizerDelegate> delegate;
@property (getter=isEnabled) BOOL enabled;
@property (readonly, nullable) UIView *view;
- (CGPoint)locationInView:(nullable UIView *)view;
@end
MAIN_ACTOR @interface UIPanGestureRecognizer : UIGestureRecognizer
- (CGPoint)translationInView:(nullable UIView *)view;
- (CGPoint)velocityInView:(nullable UIView *)view;
@end
MAIN_ACTOR @interface UIScreenEdgePanGestureRecognizer : UIPanGestureRecognizer @end

MAIN_ACTOR SINCE(13) @interface UIBarAppearance : NSObject
@property (copy, nullable) UIBlurEffect *backgroundEffect;
@property (copy, nullable) UIColor *backgroundColor;
@property (strong, nullable) UIImage *backgroundImage;
@end
MAIN_ACTOR SINCE(13) @interface UINavigationBarAppearance : UIBarAppearance
@property (copy) NSDictionary<NSAttributedStringKey, id> *titleTextAttributes;
@end
MAIN_ACTOR SINCE(13) @interface UITabBarAppearance : UIBarAppearance @end
MAIN_ACTOR SINCE(13) @interface UIToolbarAppearance : UIBarAppearance @end

MAIN_ACTOR @interface UIBarButtonItem : NSObject
@property (copy, nullable) NSString *title;
@end

typedef ENUM(UINavigationItemLargeTitleDisplayMode) {
  UINavigationItemLargeTitleDisplayModeAutomatic, UINavigationItemLargeTitleDisplayModeAlways
};

MAIN_ACTOR @interface UINavigationItem : NSObject
@property (copy, nullable) NSString *title;
@property (strong, nullable) UIView *titleView;
@property UINavigationItemLargeTitleDisplayMode largeTitleDisplayMode;
@property BOOL hidesBackButton, leftItemsSupplementBackButton;
@property (copy, nullable) NSArray<UIBarButtonItem *> *leftBarButtonItems, *rightBarButtonItems;
@property (copy, nullable) UINavigationBarAppearance *standardAppearance SINCE(13);
@property (copy, nullable) UINavigationBarAppearance *scrollEdgeAppearance SINCE(13);
@end

#define BAR(Name, scrollEdgeVersion) \
  MAIN_ACTOR @protocol Name##Delegate <NSObject> @end \
  MAIN_ACTOR @interface Name : UIView \
  @property (weak, nullable) id<Name##Delegate> delegate; \
  @property UIBarStyle barStyle; \
  @property (getter=isTranslucent) BOOL translucent; \
  @property (strong, nullable) UIColor *barTintColor; \
  @property (copy) Name##Appearance *standardAppearance SINCE(13); \
  @property (copy, nullable) Name##Appearance *scrollEdgeAppearance SINCE(scrollEdgeVersion);

BAR(UINavigationBar, 13)
+ (instancetype)appearance;
@property BOOL prefersLargeTitles;
@property (readonly, nullable) UINavigationItem *topItem;
@property (copy, nullable) NSDictionary<NSAttributedStringKey, id> *titleTextAttributes;
- (nullable UIImage *)backgroundImageForBarMetrics:(UIBarMetrics)barMetrics;
@end

BAR(UITabBar, 15)
@property (strong, nullable) UIImage *backgroundImage;
@end

BAR(UIToolbar, 15)
@end
#pragma clang assume_nonnull end
