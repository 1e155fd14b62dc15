"""Reviews of games played here, of match files, and of zips of them."""
