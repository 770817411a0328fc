"""What every package is built from: frozen values, names, money, versions and codes."""
