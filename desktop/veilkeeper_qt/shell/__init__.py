"""The window round the pages: starting, menus, settings and help."""
