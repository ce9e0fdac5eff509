"""The command line: thin click commands over entry, storage and report."""
