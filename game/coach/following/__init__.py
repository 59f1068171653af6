"""Works out what a recursion walked on: which function, which cell, which grid."""
