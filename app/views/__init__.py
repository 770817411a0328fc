"""One blueprint for each area. A view authorises, parses, delegates and responds."""
