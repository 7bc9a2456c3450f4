extension UIViewController {
  func setCustomBackButton(_ isCustom: Bool) {
    let back = UIAction(title: "Back") { [weak self] _ in
      _ = self?.navigationController?.popViewController(animated: true)
    }
    navigationItem.leftBarButtonItem = isCustom ? UIBarButtonItem(title: "Back", primaryAction: back) : nil
  }
}
