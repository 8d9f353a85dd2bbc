"""Install from conda-forge the programs that Debian lacks: python get_programs.py FOLDER"""

import asyncio
import os
import sys

import rattler

PROGRAMS = ("actionlint ==1.7.12", "geckodriver ==0.37.1")


async def main(folder: str) -> None:
    machine = rattler.VirtualPackage.detect()
    packages = await rattler.solve(["conda-forge"], PROGRAMS, virtual_packages=machine)
    await rattler.install(packages, folder, show_progress=False)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
    os._exit(0)  # rattler's threads sometimes crash an interpreter that is shutting down
