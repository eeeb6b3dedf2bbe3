"""Number formats, tables and charts, from a frame and its metadata."""
