from tests.support.windows import open_window, themed

__all__ = ["open_window", "themed"]
