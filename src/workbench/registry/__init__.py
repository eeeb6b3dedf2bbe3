"""What things mean and who owns them."""

from workbench.registry.calendar import GRAINS, Calendar
from workbench.registry.loading import load_registry
from workbench.registry.registry import Registry

__all__ = ["GRAINS", "Calendar", "Registry", "load_registry"]
