.PHONY: test-browser

# Drives JupyterLab in Chromium: the one that WORKBENCH_TEST_CHROMIUM names, the one on PATH, or else Debian's.
test-browser: $(READY)
	test -n "$$WORKBENCH_TEST_CHROMIUM" || command -v chromium || command -v chromium-browser \
		|| { sudo=$$(test "$$(id -u)" = 0 || echo sudo); $$sudo apt-get update && $$sudo apt-get install -y chromium; }
	$(BIN)/pytest -q tests/browser
