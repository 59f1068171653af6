import sys

# `python -m` looks in the current folder first, where a student may have their own random.py.
sys.path.append(sys.path.pop(0))

from game.cli.main import main

if __name__ == "__main__":
    raise SystemExit(main())
