from paleo_desktop.cli import main

# Guarded, because the processes of a simulation import this module again.
if __name__ == "__main__":
    raise SystemExit(main())
