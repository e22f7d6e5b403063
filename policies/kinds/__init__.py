"""The built-in kinds of argument. Importing a kind's file is what makes it known."""

from importlib import import_module
from pkgutil import iter_modules

for _file in iter_modules(__path__):
    import_module(f"{__name__}.{_file.name}")
