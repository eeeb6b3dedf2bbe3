# Downloads about 300 MB once. llama-server is the one on PATH, or else conda-forge's.
MODEL_TOOLS ?= .venv-model
MODEL_FILE := $(MODEL_TOOLS)/SmolLM2-135M-Instruct.gguf

.PHONY: test-model
test-model: $(READY) $(MODEL_FILE)
	command -v llama-server || test -x $(MODEL_TOOLS)/llama/bin/llama-server \
		|| "$$(command -v micromamba || echo conda)" create -y -q -p $(abspath $(MODEL_TOOLS))/llama \
			--override-channels -c conda-forge 'llama.cpp=*=cpu*'
	PATH="$$PATH:$(abspath $(MODEL_TOOLS))/llama/bin" WORKBENCH_TEST_GGUF=$(MODEL_FILE) \
		$(BIN)/pytest -q -s tests/real_model/test_weak_model.py

$(MODEL_FILE):
	test -x $(MODEL_TOOLS)/bin/pip || $(PYTHON) -m venv $(MODEL_TOOLS)
	$(MODEL_TOOLS)/bin/pip install --quiet gguf huggingface_hub safetensors
	HF_HUB_DISABLE_TELEMETRY=1 $(MODEL_TOOLS)/bin/python tests/real_model/convert.py $@.part
	mv $@.part $@
