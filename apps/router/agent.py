"""The router, on the project and as the person that the environment names. By default, the bundled example."""

import os

from workbench import Workbench

app = Workbench(*(os.environ.get(f"WORKBENCH_{name}") for name in ("PROJECT", "TEAM", "USER"))).app
root_agent = app.root_agent
