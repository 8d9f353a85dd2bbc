"""What a thousand edits of a story cost, against a hundred."""

import sys
import time

import inglenook

FEW, MANY, LIMIT = 100, 1000, 20


def seconds_to_edit(count):
    """Rewrite, hide or add to each paragraph of a story of that length, and then read it."""
    table = inglenook.new("hounds", seed="editing")
    for day in range(count):
        table.play("p1", "narrate", text=f"On day {day} the wind held, and we sailed.")
    start = time.process_time()
    for move in range(1, count + 1):
        table.edit_story(("rewrite", "hide", "add")[move % 3], f"{move}.0", f"A calm, {move}.")
    table.story()
    return time.process_time() - start


def main():
    few, many = (min(seconds_to_edit(count) for _ in range(5)) for count in (FEW, MANY))
    print(
        f"Editing: {FEW} edits take {1000 * few:.0f} ms and {MANY:,} take {1000 * many:.0f} ms, "
        f"{many / few:.1f} times as long (best of 5)"
    )
    if many / few >= LIMIT:
        sys.exit(f"Editing: the ratio should be under {LIMIT}")


if __name__ == "__main__":
    main()
