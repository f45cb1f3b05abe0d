"""``python -m tools.teaching``: to be run after a change to the coach, or to the stored boards."""

import argparse

from flowlink._cli.options import add_jobs
from tools.teaching import drills, efforts, needs


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.teaching", description=__doc__)
    parser.add_argument("--only", choices=("drills", "needs", "efforts"))
    parser.add_argument(
        "--afresh", action="store_true", help="look for better drills, not only for missing ones"
    )
    add_jobs(parser)
    args = parser.parse_args()
    if args.only in (None, "drills"):
        drills.write(args.jobs, afresh=args.afresh)
    if args.only in (None, "needs"):
        needs.write(args.jobs)
    if args.only in (None, "efforts"):
        efforts.write(args.jobs)


if __name__ == "__main__":
    main()
