"""The built-in actions. They use the plug-in API; data/ and domain.yml hold their words."""

from importlib import import_module
from pkgutil import iter_modules

MODULES = tuple(import_module(f"{__name__}.{each.name}") for each in iter_modules(__path__))
