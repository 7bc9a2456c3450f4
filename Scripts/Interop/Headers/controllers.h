#pragma once
#import "views.h"
#pragma clang assume_nonnull begin
@class UIViewController, UINavigationController;

typedef ENUM(UIStatusBarStyle) { UIStatusBarStyleDefault, UIStatusBarStyleLightContent, UIStatusBarStyleDarkContent SINCE(13) = 3 };
typedef ENUM(UIStatusBarAnimation) { UIStatusBarAnimationNone, UIStatusBarAnimationFade, UIStatusBarAnimationSlide };
typedef ENUM(UIModalPresentationStyle) { UIModalPresentationFullScreen, UIModalPresentationAutomatic SINCE(13) = -2 };
typedef OPTIONS(NSDirectionalRectEdge) { NSDirectionalRectEdgeTop = 1, NSDirectionalRectEdgeLeading = 2 };

typedef NSString *UITransitionContextViewControllerKey WRAPPER;
extern UITransitionContextViewControllerKey const UITransitionContextFromViewControllerKey SWIFT_NAME(from);
extern UITransitionContextViewControllerKey const UITransitionContextToViewControllerKey SWIFT_NAME(to);

MAIN_ACTOR @protocol UIViewControllerTransitionCoordinatorContext <NSObject>
@property (readonly, getter=isAnimated) BOOL animated;
@property (readonly) BOOL initiallyInteractive;
@property (readonly, getter=isInteractive) BOOL interactive;
@property (readonly, getter=isCancelled) BOOL cancelled;
@property (readonly) CGFloat percentComplete;
- (nullable __kindof UIViewController *)viewControllerForKey:(UITransitionContextViewControllerKey)key;
@end

MAIN_ACTOR @protocol UIViewControllerTransitionCoordinator <UIViewControllerTransitionCoordinatorContext>
- (BOOL)animateAlongsideTransition:(void (^_Nullable)(id<UIViewControllerTransitionCoordinatorContext>))animation
                        completion:(void (^_Nullable)(id<UIViewControllerTransitionCoordinatorContext>))completion;
- (void)notifyWhenInteractionChangesUsingBlock:(void (^)(id<UIViewControllerTransitionCoordinatorContext>))handler;
@end

MAIN_ACTOR @protocol UIViewControllerTransitioningDelegate <NSObject> @end
MAIN_ACTOR @protocol UITabBarControllerDelegate <NSObject> @end

MAIN_ACTOR @interface UIViewController : UIResponder
- (instancetype)initWithNibName:(nullable NSString *)name bundle:(nullable NSObject *)bundle __attribute__((objc_designated_initializer));
@property (weak, nullable) id<UIViewControllerTransitioningDelegate> transitioningDelegate;
@property (null_resettable, strong) UIView *view;
@property (readonly, nullable) UIView *viewIfLoaded;
@property (readonly, getter=isViewLoaded) BOOL viewLoaded;
@property (copy, nullable) NSString *title;
@property (readonly, weak, nullable) UIViewController *parentViewController SWIFT_NAME(parent);
@property (readonly) NSArray<__kindof UIViewController *> *childViewControllers SWIFT_NAME(children);
@property (readonly, nullable) UIViewController *presentedViewController SWIFT_NAME(presentedViewController);
@property (readonly, nullable) UIViewController *presentingViewController SWIFT_NAME(presentingViewController);
@property (readonly, getter=isBeingDismissed) BOOL beingDismissed;
@property UIModalPresentationStyle modalPresentationStyle;
@property BOOL modalPresentationCapturesStatusBarAppearance, hidesBottomBarWhenPushed;
@property (readonly) UIStatusBarStyle preferredStatusBarStyle;
@property (readonly) BOOL prefersStatusBarHidden;
@property (readonly) UIStatusBarAnimation preferredStatusBarUpdateAnimation;
@property (readonly, nullable) UIViewController *childViewControllerForStatusBarStyle SWIFT_NAME(childForStatusBarStyle);
@property (readonly, nullable) UIViewController *childViewControllerForStatusBarHidden SWIFT_NAME(childForStatusBarHidden);
@property (readonly) UINavigationItem *navigationItem;
@property (readonly) UITraitCollection *traitCollection;
@property (readonly, nullable) UINavigationController *navigationController;
@property (readonly, nullable) id<UIViewControllerTransitionCoordinator> transitionCoordinator;
- (nullable UIScrollView *)contentScrollViewForEdge:(NSDirectionalRectEdge)edge SINCE(15);
- (void)viewDidLoad;
- (void)viewWillAppear:(BOOL)animated;
- (void)viewIsAppearing:(BOOL)animated SINCE(13);
- (void)viewDidAppear:(BOOL)animated;
- (void)viewWillDisappear:(BOOL)animated;
- (void)presentViewController:(UIViewController *)viewControllerToPresent animated:(BOOL)flag completion:(void (^_Nullable)(void))completion;
- (void)dismissViewControllerAnimated:(BOOL)flag completion:(void (^_Nullable)(void))completion;
@end

MAIN_ACTOR @protocol UINavigationControllerDelegate <NSObject>
@optional
- (void)navigationController:(UINavigationController *)navigationController
      willShowViewController:(UIViewController *)viewController animated:(BOOL)animated;
@end

MAIN_ACTOR @interface UINavigationController : UIViewController
- (instancetype)initWithRootViewController:(UIViewController *)rootViewController;
@property (copy) NSArray<__kindof UIViewController *> *viewControllers;
@property (readonly, nullable) UIViewController *topViewController;
@property (getter=isNavigationBarHidden) BOOL navigationBarHidden;
@property (getter=isToolbarHidden) BOOL toolbarHidden;
@property BOOL hidesBarsOnSwipe;
@property (readonly) UINavigationBar *navigationBar;
@property (readonly, null_resettable) UIToolbar *toolbar;
@property (weak, nullable) id<UINavigationControllerDelegate> delegate;
@property (readonly, nullable) UIGestureRecognizer *interactivePopGestureRecognizer;
@property (readonly) UIPanGestureRecognizer *barHideOnSwipeGestureRecognizer;
- (void)pushViewController:(UIViewController *)viewController animated:(BOOL)animated;
- (nullable UIViewController *)popViewControllerAnimated:(BOOL)animated;
- (void)setNavigationBarHidden:(BOOL)hidden animated:(BOOL)animated;
@end

MAIN_ACTOR @interface UITabBarController : UIViewController <UITabBarDelegate>
@property (assign, nullable) __kindof UIViewController *selectedViewController;
@property (copy, nullable) NSArray<__kindof UIViewController *> *viewControllers;
@property (weak, nullable) id<UITabBarControllerDelegate> delegate;
@property (readonly) UITabBar *tabBar;
@property (getter=isTabBarHidden) BOOL tabBarHidden SINCE(18);
@end

MAIN_ACTOR @interface UISplitViewController : UIViewController @end
MAIN_ACTOR @interface UIPageViewController : UIViewController @end
MAIN_ACTOR @interface UITableViewController : UIViewController @end
MAIN_ACTOR @interface UICollectionViewController : UIViewController @end
#pragma clang assume_nonnull end
