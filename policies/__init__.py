"""Commands and a tracker to a decision: reply, ask, confirm or act. No I/O."""
