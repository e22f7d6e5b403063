"""The built-in actions. They use the plug-in API; data/ and domain.yml hold their words."""

from . import apps, calendar, calls, clock, controls, media, messages, photos, places, status

MODULES = (apps, calendar, calls, clock, controls, media, messages, photos, places, status)
