"""What a server's managers set up, and what that means for its members."""
