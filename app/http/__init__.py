"""What every request passes through on its way from the socket to a view, and back."""
