# The part of the Makefile for reproductions and exports.

.PHONY: debug-binary test-browser test-exported-apps bench-reproduce filmstrip

debug-binary: sqlite
	$(TEST_ENV) swift build --product navtape

# Set SCREENSHOTS to a folder to keep pictures of the replay and the filmstrip.
test-browser: debug-binary
	@Scripts/need python3 python3
	@Scripts/need "$${CHROMIUM:-chromium}" chromium
	python3 -B Scripts/Browser/replay.py .build/debug/navtape $(SCREENSHOTS)

# Needs the stand-in UIKit, so Linux only.
test-exported-apps: debug-binary
	@Scripts/need python3 python3
	$(TEST_ENV) swift build --product NavTapeRecorderHost
	python3 -B Scripts/ExportedApps/run.py .build/debug

bench-reproduce: sqlite build
	@Scripts/need python3 python3
	python3 -B Benchmarks/reproduce.py $(BINARY)

filmstrip: debug-binary
	rm -rf .build/filmstrip
	.build/debug/navtape demo --out .build/filmstrip > /dev/null
	cp .build/filmstrip/bug/filmstrip.svg docs/filmstrip.svg
