"""The specialist of the example's supply team, as that team's members see it."""

from workbench import Workbench

app = Workbench(team="supply").agent("supply").app
root_agent = app.root_agent
