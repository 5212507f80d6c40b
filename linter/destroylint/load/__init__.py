"""Directories, modules, variables and lock files to a Stack."""
