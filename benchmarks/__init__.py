"""Measurements. Run one with `python -m benchmarks.NAME`; each prints Markdown tables."""

import os

# Some benchmarks answer every question with a yes, and none may reach an outside service.
os.environ.update(HELPR_OPEN_METEO="off", HELPR_WIKIPEDIA="off")
