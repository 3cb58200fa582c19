"""The dice tray. `cube`, `floor`, `body`, `tumble` and `motion` move the dice without Qt; the rest paints them."""
