"""The built-in actions. They use the plug-in API; data/ and domain.yml hold their words."""

from . import (
    alarms,
    apps,
    calendar,
    calls,
    clock,
    levels,
    media,
    messages,
    photos,
    places,
    status,
    switches,
)

MODULES = (
    *(alarms, apps, calendar, calls, clock, levels),
    *(media, messages, photos, places, status, switches),
)
