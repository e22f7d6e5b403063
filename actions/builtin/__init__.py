"""The built-in actions. They use the plug-in API; their sentences and wording are in data/."""

from . import apps, calendar, calls, clock, controls, media, messages, photos, places, status

MODULES = (apps, calendar, calls, clock, controls, media, messages, photos, places, status)
