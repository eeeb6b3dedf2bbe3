"""From a team's own data or model to a checked project."""
