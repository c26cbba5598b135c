"""The `second-arrow` command. Each part loads only what it needs: verifying a log needs no Django."""

import argparse
import sys
from collections.abc import Sequence


def main(argv: Sequence[str] | None = None) -> None:
    match sys.argv[1:] if argv is None else argv:
        case ["manage", *rest]:
            manage(["second-arrow manage", *rest])
        case words:
            run(parser().parse_args(words))


def parser() -> argparse.ArgumentParser:
    root = argparse.ArgumentParser(prog="second-arrow", description="The place to bowl online.")
    commands = root.add_subparsers(dest="command", required=True)
    serve = commands.add_parser("serve", help="run the whole site in one process")
    serve.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets your network in (%(default)s)")
    serve.add_argument("--port", type=port, default=8000, help="(%(default)s)")
    restore = commands.add_parser("restore", help="put a backup in the place of the one-process site")
    which = restore.add_mutually_exclusive_group()
    which.add_argument("backup", nargs="?", help="its name in the list, or any folder (the latest)")
    which.add_argument("--list", action="store_true", help="list the backups, and change nothing")
    verify = commands.add_parser("verify-rolls", help="re-simulate games from their logs")
    verify.add_argument("logs", nargs="+", metavar="LOG", help="a log file, or - for standard input")
    commands.add_parser("manage", help="run a Django management command")
    return root


def port(text: str) -> int:
    if not 1 <= int(text) <= 65535:
        raise ValueError(text)
    return int(text)


def run(options: argparse.Namespace) -> None:
    if options.command == "serve":
        from bowling_site.one_process.serve import serve

        serve(options.host, options.port)
    elif options.command == "restore":
        from bowling_site.one_process.restore import restore

        restore(options.backup, only_list=options.list)
    else:
        from bowling_site.cli.verify_rolls import verify_rolls

        sys.exit(verify_rolls(options.logs))


def manage(argv: list[str]) -> None:
    from django.core.management import execute_from_command_line

    from bowling_site.one_process.startup import set_up_for

    set_up_for(argv[1] if argv[1:] else "help")
    execute_from_command_line(argv)
