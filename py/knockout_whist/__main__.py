"""`python -m knockout_whist` is the `knockout-whist` command."""

from knockout_whist.cli.main import main

if __name__ == "__main__":
    raise SystemExit(main())
