"""The server: HTTP, sockets and pages."""
