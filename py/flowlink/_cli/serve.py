"""``flowlink serve``: open the web site from this computer."""

import argparse

from flowlink._cli.local_site import USUAL_PORT, serve_until_interrupted
from flowlink._cli.output import OK
from flowlink._cli.site_builder import NEEDS, built_site


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, help=f"default: {USUAL_PORT}; each port has its own saved work")
    parser.add_argument("--no-browser", action="store_true", help="print the address, and open no browser")
    parser.epilog = f"Only this computer can reach the site.\n\n{NEEDS}"


def run(args: argparse.Namespace) -> int:
    serve_until_interrupted(built_site(), args.port, open_browser=not args.no_browser)
    return OK
