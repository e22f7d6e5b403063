"""An Android 9 to 15 phone, driven by shell lines."""
