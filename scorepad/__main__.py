"""Where the `scorepad` command starts, as does `python -m scorepad`."""

import atexit
import gc


def main() -> None:
    # Collecting garbage while modules load, and again at exit, costs a tenth of a command's time.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    from scorepad.cli.main import scorepad
    from scorepad.terminal import console

    console.prepare()
    scorepad(prog_name="scorepad", windows_expand_args=False)


if __name__ == "__main__":
    main()
