"""The package as users install it, in clean environments outside the checkout. These need the registries."""

import json
import os
import shutil
import subprocess
import sys
import tarfile
import tomllib
import urllib.request
from urllib.parse import urljoin

import pytest
from packaging.requirements import Requirement

from flowlink._cli import main
from tools import pages, site, web_app
from tools.environment import PYTHON, VENV
from tools.files import ROOT, digest, read_tree, write_tree


def run(*command, cwd, **options):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


class Installation:
    def __init__(self, folder, requirement):
        self.folder = folder
        self.variables = {k: v for k, v in os.environ.items() if k != "PYTHONPATH"}
        self.variables["XDG_CACHE_HOME"] = str(folder / "cache")
        python = folder / "env" / PYTHON.relative_to(VENV)
        self.command = python.with_name("flowlink")
        pins = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"]["run"]
        (folder / "pins.txt").write_text("\n".join(pins))
        run(sys.executable, "-m", "venv", "--without-pip", "env", cwd=folder)
        install = ("-m", "pip", "--python", python, "install", "--no-compile", "--constraint=pins.txt")
        run(sys.executable, *install, requirement, cwd=folder, env=self.variables)

    def flowlink(self, *arguments, **options):
        return run(self.command, *arguments, cwd=self.folder, env=self.variables, **options)

    def check_the_core_answers(self):
        verdict = json.loads(self.flowlink("solve", "-", "--json", input="A.A\nB.B\nC.C\n"))
        assert (verdict["status"], verdict["unique"], verdict["engine"]) == ("solved", True, "core")


def digests(folder):
    return {name: digest(content) for name, content in read_tree([folder], folder).items()}


def committed(tree, tmp_path):
    """A working tree as the one commit of a new repository.

    The checkout itself will not do: pip's partial clone of a shallow one starts processes without end.
    """
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    folder = tmp_path / "flowlink.git"
    run("git", "init", "--bare", folder, cwd=tmp_path)
    settings = ("user.name=test", "user.email=test@example.org", "commit.gpgsign=false")
    git = ("git", f"--git-dir={folder}", f"--work-tree={tree}", *(w for s in settings for w in ("-c", s)))
    run(*git, "add", "--all", cwd=tree)
    run(*git, "commit", "--no-verify", "--message=Flowlink", cwd=tree)
    return folder


def test_an_install_compiles_the_core_solves_and_writes_and_serves_the_same_site(tmp_path):
    """The sdist's files are installed from a git URL, so one build tries both ways to get the source."""
    run(sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", tmp_path, cwd=ROOT)
    with tarfile.open(next(tmp_path.glob("*.tar.gz"))) as sdist:
        assert not [name for name in sdist.getnames() if name.endswith(".wasm") or "/node_modules" in name]
        sdist.extraction_filter = getattr(tarfile, "data_filter", None)  # Python 3.11.4 brought it.
        sdist.extractall(tmp_path / "source")
    source = next((tmp_path / "source").iterdir())
    installed = Installation(tmp_path, f"git+{committed(source, tmp_path).as_uri()}")
    installed.check_the_core_answers()
    [wheel] = (tmp_path / "env").rglob("flowlink-*.dist-info/WHEEL")
    assert "py3-none-any" in wheel.read_text()

    without_node = installed.variables | {"PATH": str(installed.command.parent)}
    refusal = subprocess.run(
        [installed.command, "site", "out"], cwd=tmp_path, env=without_node, capture_output=True
    )
    assert refusal.returncode == 2
    assert b"needs Node.js 20 or later with npm" in refusal.stderr

    # Another folder, another environment and no cache, so this shows too that builds are reproducible.
    installed.flowlink("site", "out", "--pysat")
    assert digests(tmp_path / "out") == digests(site.build())
    assert (tmp_path / "out" / ".nojekyll").exists()

    command = [installed.command, "serve", "--port=0", "--no-browser"]
    with subprocess.Popen(
        command, cwd=tmp_path, env=without_node, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            [address] = [word for word in server.stdout.readline().split() if "http://127.0.0.1:" in word]
            with urllib.request.urlopen(urljoin(address, "/")) as response:
                assert response.url == address != urljoin(address, "/")
                assert response.read() == (tmp_path / "out" / "index.html").read_bytes()
        finally:
            server.terminate()


def test_a_checkout_has_the_same_bytes_whatever_git_does_to_line_ends(tmp_path):
    repository = committed(ROOT, tmp_path)
    for setting in ("true", "false"):
        run("git", "clone", "--config", f"core.autocrlf={setting}", repository, setting, cwd=tmp_path)
        (tmp_path / setting / ".git").rename(tmp_path / f"{setting}.git")
    assert digests(tmp_path / "true") == digests(tmp_path / "false")


@pytest.mark.parametrize("flags", [[], ["--no-pysat"]])
def test_site_leaves_pysat_out_even_of_an_earlier_copy(tmp_path, monkeypatch, flags):
    wheel = "assets/python_sat-1.9-0123456789ab.whl"
    write_tree({wheel: b"", "assets/mine.whl": b""}, tmp_path / "out")
    write_tree({"True/index.html": b"with", "False/index.html": b"without"}, tmp_path)
    monkeypatch.setattr("flowlink._cli.site.built_site", lambda with_pysat: tmp_path / str(with_pysat))
    assert main(["site", str(tmp_path / "out"), *flags]) == 0
    assert read_tree([tmp_path / "out"], tmp_path / "out") == {
        "index.html": b"without",
        "assets/mine.whl": b"",
    }


@pytest.mark.parametrize("earlier", [False, True])
@pytest.mark.parametrize(
    "name", ["index.html", "sw.js", "manifest.webmanifest", "flowlink.html", "flowlink.mjs"]
)
def test_site_replaces_only_what_it_wrote(tmp_path, monkeypatch, capsys, name, earlier):
    def edition(text):
        tree = dict.fromkeys(("index.html", "manifest.webmanifest"), text)
        unstored = {"flowlink.mjs": text + b" module"}
        tree |= unstored | {"sw.js": web_app.service_worker(tree, unstored)}
        write_tree(tree | {"flowlink.html": pages.data_block("assets", text.hex()).encode()}, built)
        return main(["site", str(out)])

    built, out = tmp_path / "built", tmp_path / "out"
    monkeypatch.setattr(web_app.esbuild, "script", lambda source: b"")
    monkeypatch.setattr("flowlink._cli.site.built_site", lambda with_pysat: built)
    if earlier:
        assert edition(b"first") == edition(b"second") == 0
        assert digests(out) == digests(built)
    write_tree({name: b"mine"}, out)
    before = digests(out)
    assert edition(b"third") == 2
    assert name in capsys.readouterr().err and digests(out) == before


@pytest.mark.parametrize(
    ("system", "machine", "needed"),
    [("win32", "ARM64", False), ("win32", "AMD64", True), ("darwin", "arm64", True)],
)
def test_python_sat_is_required_only_where_it_has_a_wheel(system, machine, needed):
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    [sat] = [need for need in map(Requirement, needs) if need.name == "python-sat"]
    assert sat.marker.evaluate({"sys_platform": system, "platform_machine": machine}) == needed


def test_without_python_sat_only_its_own_engine_is_missed():
    script = """if True:
        import sys; sys.modules["pysat"] = None
        import flowlink
        from flowlink._cli import main
        board, links = flowlink.Board(3, 1, [((0, 0), (0, 2))]), [((0, 0), (0, 1))]
        assert flowlink.solve(board, links=links).paths and list(flowlink.solutions(board, links=links))
        sys.exit(main(["solve", "--engine", "pysat", "-"]))
    """
    command = [sys.executable, "-c", script]
    refusal = subprocess.run(command, cwd=ROOT / "py", input="A.A", capture_output=True, text=True)
    assert refusal.returncode and "pysat" in refusal.stderr and "Traceback" not in refusal.stderr


def test_no_pillow_without_avif_is_accepted():
    needs = map(
        Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    )
    [pillow] = [need.specifier for need in needs if need.name == "pillow"]
    assert list(pillow.filter(["11.0.0", "11.2.1", "11.3.0"])) == ["11.3.0"]
