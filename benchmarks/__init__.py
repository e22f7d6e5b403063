"""Measurements. Run one with `python -m benchmarks.NAME`; each prints Markdown tables."""
