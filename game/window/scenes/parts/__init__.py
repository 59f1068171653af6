"""Components that the window's scenes (screens) are built from, such as the playback controls."""
