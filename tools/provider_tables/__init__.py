"""Asks the providers' own binaries which arguments force a replacement. See docs/provider-tables.md."""
