"""Every colour, named once."""

DARK = {
    "window": "#101217",
    "panel": "#171a21",
    "card": "#1e222b",
    "raised": "#2a2f3b",
    "line": "#323846",
    "text": "#ece6d8",
    "quiet": "#a0a6b2",
    "danger": "#ee757b",
    "accent": "#d9ad5b",
    "on_accent": "#17130a",
    "good": "#62bfc0",
    "resource": "#a99af0",
}
