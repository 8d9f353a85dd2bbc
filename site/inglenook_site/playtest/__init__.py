"""The report of `inglenook playtest`: what happened in many games that bots played."""
