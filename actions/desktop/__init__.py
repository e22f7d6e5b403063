"""The computer that Helpr runs on: Linux, macOS or Windows. Only Linux has been tested."""
