SERVERS := tests/warehouses/servers

.PHONY: test-warehouses

# The vendors' real clients against Apache Spark, a BigQuery emulator and Google's analyzer, all on 127.0.0.1.
test-warehouses: $(READY)
	$(MAKE) --no-print-directory -j 2 .venv-spark/.ready .venv-bigquery/.ready
	$(BIN)/pytest -q --show-capture=no tests/warehouses/test_*.py $(ARGS)

.venv-spark/.ready: $(SERVERS)/spark-requirements.txt
	$(SERVERS)/environment.sh spark $(BIN)/python
	.venv-spark/bin/python -m pip install --quiet --no-compile --requirement $< --constraint constraints.txt
	touch $@

.venv-bigquery/.ready: $(SERVERS)/bigquery-requirements.txt
	$(SERVERS)/environment.sh bigquery
	.venv-bigquery/bin/python -m pip install --quiet --no-compile --requirement $<
	.venv-bigquery/bin/python $(SERVERS)/googlesql.py
	touch $@
