"""Everything with a clock, a thread, a socket or a file. It wires the other packages."""
