# The dependencies are stated in pyproject.toml, and pip installs the same tested set as `make` does.
name: federated-workbench
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - pip
  - pip:
      - --constraint constraints.txt
      - --editable .[dev]
