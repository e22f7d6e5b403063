"""The dialog about Helpr's own actions: a stack of frames, and the table of its transitions."""
