"""Works out who handed in what, from files, folders and the zips of course sites."""
