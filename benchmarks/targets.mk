.PHONY: bench bench-features bench-scale

# The workbench beside its peers, each in an environment of its own.
bench: $(READY) .venv-sidemantic/ready .venv-metricflow/ready
	$(BIN)/python benchmarks/peers.py
	$(BIN)/python benchmarks/asking.py
	$(BIN)/python benchmarks/questions.py

bench-features: $(READY)
	$(BIN)/python benchmarks/features.py

bench-scale: $(READY)
	$(BIN)/python benchmarks/scale.py

.venv-sidemantic/ready .venv-metricflow/ready: .venv-%/ready: benchmarks/%.txt
	$(PYTHON) -m venv .venv-$*
	.venv-$*/bin/pip install --quiet --requirement $<
	touch $@
