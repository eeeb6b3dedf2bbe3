.PHONY: test-browser

# The one that WORKBENCH_TEST_CHROMIUM names, the one on PATH, or else Debian's, unpacked here.
CHROMIUM := $(or $(WORKBENCH_TEST_CHROMIUM),$(shell command -v chromium || command -v chromium-browser))

# Drives JupyterLab in headless Chromium, on 127.0.0.1.
test-browser: $(READY) $(if $(CHROMIUM),,.venv-chromium/chromium)
	WORKBENCH_TEST_CHROMIUM="$(or $(CHROMIUM),$(CURDIR)/.venv-chromium/chromium)" $(BIN)/pytest -q tests/browser $(ARGS)

.venv-chromium/chromium:
	tests/browser/chromium.sh $(@D)
