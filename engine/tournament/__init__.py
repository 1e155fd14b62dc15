"""Who plays whom in a tournament, and who wins it. Players are their seeds, counted from 1."""
