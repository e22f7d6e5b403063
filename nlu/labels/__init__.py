"""Which label on a screen some spoken words name."""
