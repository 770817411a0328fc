"""What every package is built from: frozen values, names, words and packed codes."""
