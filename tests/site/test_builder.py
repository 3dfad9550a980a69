"""`texas42 site`, as somebody meets it who has not everything in order."""

import hashlib
import os
import re
import shutil
import sys
import zipfile
from pathlib import Path

import pytest

from tests.support.engines.tab import dead_end
from tests.support.server import texas42
from tests.support.shared import ROOT
from tests.support.site import FOLDER, built_root, contents, fingerprints
from texas42.cli import main
from texas42.device.site import destination, supplies
from texas42.device.site.supplies import SUPPLIES, Supply
from texas42.device.site.tools import BuildError

OLD, NEW = "static-0123456789ab", "static-ba9876543210"


def write(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(f"{folder.name} {name}")
    return folder


def small_site(folder, version):
    return write(folder, "index.html", "service-worker.js", f"{version}/a.js", f"{version}/b/c.js")


def refusal(capsys, *arguments):
    """What the command says, having begun no work."""
    with pytest.raises(SystemExit) as ended:
        main(["site", *map(str, arguments)])
    out, said = capsys.readouterr()
    assert ended.value.code != 0
    assert out == ""
    return said


def test_a_folder_of_other_things_is_refused(tmp_path, capsys):
    before = fingerprints(write(tmp_path, "index.html", "static-photos/a.jpg"))
    assert "holds index.html, and no Texas 42 site" in refusal(capsys, tmp_path)
    assert fingerprints(tmp_path) == before


@pytest.mark.parametrize("within", ["", "site"])
def test_a_file_is_refused(tmp_path, capsys, within):
    assert "notes is a file" in refusal(capsys, write(tmp_path, "notes") / "notes" / within)


def test_a_folder_that_cannot_be_written_is_refused(tmp_path, capsys):
    """Permissions do not stop root, but a name that is too long stops anybody."""
    tmp_path.chmod(0o500)
    name = "site" * (100 if os.access(tmp_path, os.W_OK) else 1)
    assert "cannot be written" in refusal(capsys, tmp_path / name)


@pytest.mark.parametrize("server", ["example.com", "javascript:go()", "https://", "http://["])
def test_a_server_needs_a_whole_address(tmp_path, capsys, server):
    assert "beginning https://" in refusal(capsys, tmp_path, "--server", server)


def test_the_extra_is_asked_for(tmp_path, capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "ziglang", None)
    assert "texas42[site]" in refusal(capsys, tmp_path)


@pytest.mark.skipif(os.name == "nt", reason="The stand-ins are shell scripts")
@pytest.mark.parametrize(
    ("programs", "cause"),
    [([], "node was not found"), (["node"], "npm was not found"), (["node", "npm"], "is v16.2.0")],
)
def test_node_is_asked_for(tmp_path, capsys, monkeypatch, programs, cause):
    for name in programs:
        (tmp_path / name).write_text("#!/bin/sh\necho v16.2.0\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    said = refusal(capsys, tmp_path / "site")
    assert "Node.js 18 or later" in said
    assert cause in said


@pytest.mark.skipif(sys.platform != "linux", reason="The cache is moved as Linux moves it")
def test_with_no_network_it_says_so_and_leaves_the_earlier_site(tmp_path):
    folder = small_site(tmp_path / "site", OLD)
    before = fingerprints(folder)
    with dead_end() as port:
        done = texas42(
            "site",
            folder,
            XDG_CACHE_HOME=str(tmp_path / "cache"),
            npm_config_cache=str(tmp_path / "npm"),
            npm_config_registry=f"http://127.0.0.1:{port}",
            npm_config_noproxy="127.0.0.1",
            npm_config_update_notifier="false",
        )
    assert done.returncode == 1
    assert "Fetch pyodide" in done.stdout
    assert "Could not fetch pyodide" in done.stderr
    assert "Is this computer online?" in done.stderr
    assert fingerprints(folder) == before


@pytest.fixture
def wheel(tmp_path, monkeypatch):
    """The only one that pip can find, with an empty cache to fetch it into."""
    path = tmp_path / "sample-1.0-py3-none-any.whl"
    with zipfile.ZipFile(path, "w") as packed:
        packed.writestr("sample-1.0.dist-info/METADATA", "Name: sample\nVersion: 1.0\n")
        packed.writestr("sample-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\n")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", tmp_path.as_uri())
    monkeypatch.setattr(supplies, "cache", lambda: tmp_path / "cache")
    return path


@pytest.mark.process
def test_a_download_with_the_wrong_hash_is_neither_used_nor_kept(wheel, tmp_path):
    with pytest.raises(BuildError, match=r"sample 1\.0 is not the file"):
        supplies.unpack(Supply("pip", "sample", "1.0", "0" * 64), tmp_path / "out")
    assert not (tmp_path / "out").exists()
    assert list(supplies.cache().iterdir()) == []


@pytest.mark.process
def test_a_damaged_download_in_the_cache_is_fetched_again(wheel, tmp_path):
    sha256 = hashlib.sha256(wheel.read_bytes()).hexdigest()
    write(supplies.cache(), sha256)
    unpacked = supplies.unpack(Supply("pip", "sample", "1.0", sha256), tmp_path / "out")
    assert (unpacked / "sample-1.0.dist-info" / "WHEEL").is_file()


@pytest.mark.parametrize("name", ["msgspec", "charset-normalizer"])
def test_the_browser_gets_the_versions_that_are_tested(name):
    [version] = [each.version for each in SUPPLIES if each.name == name]
    assert f"{name}=={version}" in (ROOT / "constraints.txt").read_text().split()


def test_a_new_site_replaces_the_old_and_nothing_else(tmp_path):
    folder = write(tmp_path / "folder", ".git/HEAD", "CNAME")
    destination.check(folder)
    theirs = fingerprints(write(folder, "static-photos/a.jpg"))
    for version in (OLD, NEW, NEW):
        site = small_site(tmp_path / version, version)
        destination.deliver(site, folder)
        destination.check(folder)
        assert fingerprints(folder) == theirs | fingerprints(site)


@pytest.mark.parametrize("fault", [KeyboardInterrupt(), OSError(28, "No space left on device")])
@pytest.mark.parametrize(("owner", "step"), [(shutil, "copyfile"), (Path, "replace")])
@pytest.mark.parametrize("nth", range(4))
def test_stopped_at_any_step_the_folder_has_a_whole_site(
    tmp_path, monkeypatch, fault, owner, step, nth
):
    folder, site = small_site(tmp_path / "old", OLD), small_site(tmp_path / "new", NEW)
    old, new = fingerprints(folder), fingerprints(site)
    real, turns = getattr(owner, step), iter(range(4))

    def failing(*arguments):
        if next(turns) == nth:
            raise fault
        return real(*arguments)

    monkeypatch.setattr(owner, step, failing)
    with pytest.raises((KeyboardInterrupt, BuildError)):
        destination.deliver(site, folder)
    now = fingerprints(folder)
    for leader in ("index.html", "service-worker.js"):
        [version] = [each for each in (old, new) if each[leader] == now[leader]]
        assert all(now[name] == version[name] for name in version if "/" in name)
    assert now.keys() <= old.keys() | new.keys()


def test_no_path_of_this_computer_is_in_the_site():
    site = contents(built_root() / FOLDER)
    assert any(name.endswith("texas42/rules/__init__.pyc") for name in site)
    places = (ROOT, sys.prefix, sys.base_prefix, supplies.cache().parent, built_root())
    paths = b"|".join(re.escape(os.fsencode(place) + os.sep.encode()) for place in places)
    assert [name for name, content in site.items() if re.search(paths, content)] == []
