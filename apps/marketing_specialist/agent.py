"""The specialist of the example's marketing team, as that team's members see it."""

from workbench import Workbench

app = Workbench(team="marketing").agent("marketing").app
root_agent = app.root_agent
