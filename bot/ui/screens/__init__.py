"""What the bot shows, as plain values. Each screen is a function of what it is given.

One that has a picture is slow, so handlers build it with `request.draw`.
"""
