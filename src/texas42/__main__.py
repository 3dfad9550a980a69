"""`python -m texas42` is the `texas42` command."""

from texas42.cli import main

if __name__ == "__main__":
    main()
