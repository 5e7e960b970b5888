"""The host of rooms: views with no kernel, each at the end of a websocket."""
