"""What each suit means, on a twist and in a response."""

TWIST_KINDS = {
    "h": "Friends, politics and love",
    "s": "Luck, fate and curses",
    "c": "Action and danger",
    "d": "Plots and trickery",
}
WAYS = {"h": "charm", "s": "luck", "c": "force", "d": "cunning"}
