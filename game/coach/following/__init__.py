"""Works out what a search walked on: which function, which cell and which grid."""
