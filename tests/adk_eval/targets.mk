# `adk eval` needs over a hundred more packages, so it has an environment of its own.
# `make test` checks the same eval sets with ADK's trajectory evaluator, which needs none of them.
EVAL_VENV ?= .venv-eval

.PHONY: test-adk-eval
test-adk-eval:
	test -x $(EVAL_VENV)/bin/pip || $(PYTHON) -m venv $(EVAL_VENV)
	$(EVAL_VENV)/bin/pip install --quiet --editable . "google-adk[eval]==$$(sed -n 's/^google-adk==//p' constraints.txt)"
	for set in apps/*/trajectories.evalset.json; do \
		WORKBENCH_HOME="$$(mktemp -d)" NO_GCE_CHECK=true LITELLM_LOCAL_MODEL_COST_MAP=True \
		$(EVAL_VENV)/bin/adk eval "$$(dirname $$set)" $$set --config_file_path apps/eval_config.json </dev/null || exit 1; \
	done
