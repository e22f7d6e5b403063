"""The grammar of sums, units and counting days."""
