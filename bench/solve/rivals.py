"""The core against peers and plain CaDiCaL: the same boards in the same run, and losses shown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from bench.solve import ours, peers
from bench.support import corpus, report, tapped
from bench.support.corpus import Case
from bench.support.measure import LIMIT, Outcome, measure
from bench.support.options import Options, Peer
from bench.support.report import duration, met, share

_OTHER_FLOW = ("flow_walls", "flow_holes", "flow_bridges", "flow_warps", "flow_hexes")
_BARE = "core.wasm alone, under Node"
_BATCH_LIMIT = 60.0
_PROOF_LIMIT = 120.0
_PROOF_TARGET = 8.0
_FRESH = 1200


def _total(outcomes: Sequence[Outcome]) -> float:
    return sum(outcome.seconds for outcome in outcomes)


@dataclass
class _Row:
    """One kind of work: what each solver did, then whether the targets were met."""

    title: str
    cases: list[Case]
    limit: float
    first: bool = False
    lines: list[tuple[object, ...]] = field(default_factory=list)
    targets: list[str] = field(default_factory=list)

    def done(self, outcomes: Sequence[Outcome]) -> int:
        return sum(outcome.answered if self.first else outcome.decided for outcome in outcomes)

    def add(self, solver: str, outcomes: list[Outcome], peak: str = "-") -> list[Outcome]:
        total, wrong = _total(outcomes), sum(bool(outcome.wrong) for outcome in outcomes)
        batched = len(outcomes) > 1 and len({outcome.seconds for outcome in outcomes}) == 1
        worst = "-" if batched else duration(max(outcome.seconds for outcome in outcomes))
        times = (duration(total / len(outcomes)), worst, duration(total))
        self.lines.append((solver, share(self.done(outcomes), len(outcomes)), wrong, *times, peak))
        return outcomes

    def run(self, solver: str, cases: list[Case] | None = None) -> list[Outcome]:
        result = measure(solver, cases or self.cases, self.limit, self.first)
        return self.add(solver, result.outcomes, result.peak)

    def each_peer(self, options: Options) -> dict[str, list[Outcome]]:
        return {
            peer.name: self.add(peer.name, peers.ask_each(peer, self.cases, self.limit, not self.first))
            for peer in (options.first_peers if self.first else options.unique_peers)
        }

    def need(self, what: str, done: int, percent: float) -> None:
        reached = 100 * done >= percent * len(self.cases)
        self.targets.append(f"{what}: {share(done, len(self.cases))}, target {percent:.3g}%: {met(reached)}")

    def no_wait(self, outcomes: Sequence[Outcome], most: int) -> None:
        slow = [o.case.board.id for o in outcomes if o.seconds > 1 or not o.decided]
        result = (
            f"over 1 s: {share(len(slow), len(outcomes))}, target {most} at most: {met(len(slow) <= most)}"
        )
        self.targets += [result, *(f"slow: {name}" for name in slow)]

    def beat(
        self,
        mine: Sequence[Outcome],
        rivals: dict[str, list[Outcome]],
        times: float | None,
        who: str = "core",
    ) -> None:
        """Compare with the best rival: the one that finished the most boards, and then the faster."""
        if not rivals:
            self.targets.append("no peer was given for this row, so there is no ratio")
            return
        best = min(rivals, key=lambda name: (-self.done(rivals[name]), _total(rivals[name])))
        theirs, own = self.done(rivals[best]), self.done(mine)
        rival = best if theirs == own else f"{best}, which finished {theirs} against {own}"
        self.compare(rival, _total(rivals[best]) / _total(mine), times, who)

    def compare(self, rival: str, ratio: float, times: float | None, who: str) -> None:
        result = f"{who}: {ratio:.3g} times as fast as {rival}" + ("" if ratio >= 1 else " (a loss)")
        self.targets.append(result + (f", target {times:.3g}: {met(ratio >= times)}" if times else ""))

    def beat_baseline(self, mine: list[Outcome], count: int, times: float | None) -> None:
        # The cases are in seeded order, so the first few are a fair sample.
        sample = self.add("core, on cadical's sample", mine[:count])
        self.beat(sample, {"cadical": self.run("cadical", self.cases[:count])}, times)


def _row(options: Options, title: str, cases: list[Case], default: int | None, first: bool = False) -> _Row:
    if not cases:
        raise report.Skip(f"there are no boards for {title}.")
    chosen, limit = options.pick(cases, default or len(cases)), options.limit or LIMIT
    title += f", {'first solution' if first else 'solved and proven'} ({len(chosen)} of {len(cases)} boards)"
    return _Row(title, chosen, limit, first)


def _plain_first(options: Options) -> _Row:
    row = _row(options, corpus.plain_set(), corpus.load(corpus.plain_set()), None, first=True)
    row.need("solved", row.done(row.run("core")), 100)
    mine = row.add(_BARE, ours.bare_core(row.cases))
    rivals = {}
    for peer in options.first_peers:
        outcomes = peers.ask(peer, row.cases, _BATCH_LIMIT, counting=False)
        mean = _fastest_mean(peer, row.cases) if _total(outcomes) < 1 else outcomes[0].seconds
        rivals[peer.name] = row.add(peer.name, [replace(outcome, seconds=mean) for outcome in outcomes])
    row.beat(mine, rivals, 1, _BARE)
    runs = (ours.whole_command(row.cases, row.limit, "--first") for _ in range(ours.PASSES))
    whole = row.add("the flowlink solve --first process", min(runs, key=_total))
    runs = (ours.whole_script(row.cases, row.limit) for _ in range(ours.PASSES))
    script = row.add("a Node process with flowlink.mjs", min(runs, key=_total))
    for name, theirs in rivals.items():
        row.compare(name, _total(theirs) / _total(whole), 1 / 3, "the process")
        row.compare(name, _total(theirs) / _total(script), 1, "the Node process")
    for peer in options.silent_peers:
        mean = _fastest_mean(peer, row.cases)
        row.lines.append((peer.name, "unchecked", "-", duration(mean), "-", duration(mean * len(mine)), "-"))
        row.compare(peer.name, mean / mine[0].seconds, 1, _BARE)
    return row


def _fastest_mean(peer: Peer, cases: Sequence[Case]) -> float:
    """Short runs are noisy, so a peer gets as many passes as the core."""
    return min(peers.run_on(peer, cases, _BATCH_LIMIT).seconds for _ in range(ours.PASSES)) / len(cases)


def _plain_proofs(options: Options) -> _Row:
    large = [case for case in corpus.load(corpus.plain_set()) if case.board.width * case.board.height >= 121]
    row = _row(options, f"{corpus.plain_set()} of 121 cells and more", large, None)
    mine = row.add("the flowlink solve process", ours.whole_command(row.cases, row.limit))
    worst = max(outcome.seconds for outcome in row.run("core"))
    rivals = {
        peer.name: row.add(peer.name, peers.ask(peer, row.cases, row.limit * len(row.cases), counting=True))
        for peer in options.unique_peers
    }
    row.need("proven", row.done(mine), 100)
    row.beat(mine, rivals, 12.5, "the process")
    row.targets.append(f"worst board: {duration(worst)}, target 1 s: {met(worst < 1)}")
    return row


def _variants(options: Options) -> _Row:
    names = [name for name in _OTHER_FLOW if name in (options.sets or _OTHER_FLOW)]
    row = _row(options, ", ".join(names), [case for name in names for case in corpus.load(name)], None)
    mine = row.run("core")
    row.need("proven", row.done(mine), 100)
    row.beat_baseline(mine, options.baseline_sample, 10)
    return row


def _janko(options: Options) -> _Row:
    row = _row(options, "janko", corpus.load("janko"), 30)
    mine = row.run("core")
    row.need("solved", sum(outcome.answered for outcome in mine), 100)
    row.need("uniqueness decided", row.done(mine), 100)
    row.beat(mine, row.each_peer(options), 5)
    return row


def _stubborn(options: Options) -> _Row:
    row = _row(options, "stubborn", corpus.load("stubborn"), 4)
    mine = row.run("core")
    row.need("decided", row.done(mine), 96.4)  # 27 of 28
    row.beat(mine, row.each_peer(options), None)
    return row


def _at_once(options: Options, title: str, cases: list[Case], most: Callable[[int], int]) -> _Row:
    row = _row(options, title, cases, 200)
    mine = row.run("core")
    row.no_wait(mine, most(len(mine)))
    row.beat_baseline(mine, options.baseline_sample, None)
    return row


def _under_half_a_percent(count: int) -> int:
    return (count - 1) // 200


def _idle(options: Options) -> _Row:
    return _at_once(options, "idle", corpus.load("idle"), lambda _: 2)


def _tapped(options: Options) -> _Row:
    cases = [Case(tapped.tapped(number, options.seed), {}) for number in range(_FRESH)]
    return _at_once(options, "fresh boards of a few random pairs", cases, _under_half_a_percent)


def _mistyped_variants(options: Options) -> _Row:
    levels = options.shuffled([case.board for name in _OTHER_FLOW for case in corpus.load(name)])[:_FRESH]
    cases = [Case(tapped.mistyped(level, n, options.seed), {}) for n, level in enumerate(levels)]
    return _at_once(options, "variant levels with a fresh slip", cases, _under_half_a_percent)


def _giants(options: Options) -> _Row:
    row = _row(options, "giants", corpus.load("giants"), None, first=True)
    mine = row.run("core")
    row.need("solved", row.done(mine), 100)
    rivals = row.each_peer(options)
    row.beat(mine, rivals, 3)
    if row.done(mine) == len(mine):
        bare = row.add(_BARE, ours.bare_core(row.cases, passes=2))
        if rivals:
            row.beat(bare, rivals, 3, _BARE)
    return row


def _contest(options: Options) -> _Row:
    row = _row(options, "contest", corpus.load("contest"), 4, first=True)
    mine = row.run("core")
    row.need("solved", row.done(mine), 94.4)  # 17 of 18
    row.beat(mine, row.each_peer(options), None)
    return row


def _mistyped(options: Options) -> _Row:
    row = _row(options, "mistyped", corpus.load("mistyped"), None)
    mine = row.run("core")
    row.need("decided", row.done(mine), 99)
    row.beat_baseline(mine, options.baseline_sample, 5)
    return row


def _reported(options: Options) -> _Row:
    row = _row(options, "reported", corpus.load("reported"), None)
    mine = row.run("core")
    row.need("solved", sum(outcome.answered for outcome in mine), 100)
    row.targets += [f"undecided: {outcome.case.board.id}" for outcome in mine if not outcome.decided]
    return row


def _hard_proofs(options: Options) -> _Row:
    if not options.full and not options.sets:
        raise report.Skip(
            f"hard_proofs may take {_PROOF_LIMIT:g} s a board; name it in --sets, or use --full."
        )
    row = _row(options, "hard_proofs", corpus.load("hard_proofs"), None)
    row.limit = options.limit or _PROOF_LIMIT
    for outcome in row.run("core"):
        result = "decided in" if outcome.decided else "undecided after"
        target = f"target {_PROOF_TARGET:g} s: {met(outcome.decided and outcome.seconds < _PROOF_TARGET)}"
        row.targets.append(f"{outcome.case.board.id}: {result} {duration(outcome.seconds)}, {target}")
    row.each_peer(options)
    return row


# Each row, with the sets that `--sets` picks it by.
_ROWS: tuple[tuple[Callable[[Options], _Row], tuple[str, ...]], ...] = (
    (_plain_first, (corpus.plain_set(),)),
    (_plain_proofs, (corpus.plain_set(),)),
    (_variants, _OTHER_FLOW),
    (_janko, ("janko",)),
    (_stubborn, ("stubborn",)),
    (_idle, ("idle",)),
    (_tapped, ("idle",)),
    (_giants, ("giants",)),
    (_contest, ("contest",)),
    (_mistyped, ("mistyped",)),
    (_mistyped_variants, ("mistyped",)),
    (_reported, ("reported",)),
    (_hard_proofs, ("hard_proofs",)),
)


def run(options: Options) -> None:
    print(
        "CPU time, one thread. A board that runs out of time counts at its limit. --full takes whole sets.\n"
    )
    for make, sets in _ROWS:
        if options.sets and not set(sets) & set(options.sets):
            continue
        try:
            row = make(options)
        except report.Skip as reason:
            print(f"Skipped: {reason}\n")
            continue
        print(f"### {row.title}, {row.limit:g} s a board\n")
        report.table(("solver", "finished", "wrong", "mean", "worst", "total", "peak memory"), row.lines)
        print("".join(f"- {target}\n" for target in row.targets), flush=True)
