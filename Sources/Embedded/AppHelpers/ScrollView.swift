extension UIViewController {
  func addScrollView(sideways: Bool) {
    let scrollView = UIScrollView(frame: view.bounds)
    scrollView.contentSize = CGSize(width: sideways ? 3000 : 1, height: sideways ? 1 : 3000)
    view.addSubview(scrollView)
  }
}
