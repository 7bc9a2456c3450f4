name: Apple

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # Xcode 16.2 has Swift 6.0, the oldest that navtape supports.
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {runner: macos-15, xcode: "16.2"}
          - {runner: macos-26, xcode: "26.5"}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 40
    env:
      DEVELOPER_DIR: /Applications/Xcode_${{ matrix.xcode }}.app/Contents/Developer
    steps:
      - uses: actions/checkout@v4
      - run: make test

  # Each pair is an Xcode and the runtime of its own SDK, both of which GitHub's image has installed.
  simulator:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {runner: macos-15, xcode: "16.4", ios: "18.5"}
          - {runner: macos-26, xcode: "26.5", ios: "26.5"}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    env:
      DEVELOPER_DIR: /Applications/Xcode_${{ matrix.xcode }}.app/Contents/Developer
      IOS: ${{ matrix.ios }}
    steps:
      - uses: actions/checkout@v4
      - name: Build the app that the demo exports
        run: |
          make build
          .build/release/navtape demo --out .build/demo
          cd .build/demo/bug/Repro.swiftpm
          xcodebuild build -quiet -scheme Repro -destination 'generic/platform=iOS Simulator' CODE_SIGNING_ALLOWED=NO
      - if: ${{ !cancelled() }}
        run: make test-simulator
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: recordings-ios-${{ matrix.ios }}
          include-hidden-files: true
          path: |
            .build/simulator/*/navtape.sqlite
            .build/simulator/report.txt
