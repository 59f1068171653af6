import os
from pathlib import Path

import pytest

from game import Maze, MazeError
from game.maze.errors import SaveError
from game.maze.saving import saving


@pytest.mark.parametrize(
    ("grid", "start", "finish", "cause"),
    [
        ((), (0, 0), (0, 1), "at least one row"),
        (("..", "."), (0, 0), (0, 1), "one length"),
        (("S.",), (0, 0), (0, 1), "only # and ."),
        (("..",), (0, -1), (0, 1), "outside"),
        ((".#",), (0, 0), (0, 1), "on a wall"),
        (("..",), (0, 0), (0, 0), "same cell"),
    ],
)
def test_a_maze_is_valid_by_construction(grid, start, finish, cause):
    with pytest.raises(MazeError, match=cause):
        Maze(grid, start, finish)


def test_an_error_spells_out_control_characters():
    error = MazeError("bad", 2, 3, "a\x1b[2J\u202e\udcff.txt")
    assert str(error) == r"a\x1b[2J\u202e\udcff.txt, line 2, column 3: bad"


def save(path, data):
    with saving(path) as file:
        file.write(data)


def test_a_full_disk_keeps_the_old_file_and_leaves_no_other(monkeypatch, tmp_path):
    def no_space(_):
        raise OSError(28, "No space left on device")

    Path("maze.txt").write_text("old")
    monkeypatch.setattr(os, "fsync", no_space)
    with pytest.raises(SaveError, match="No space left") as caught:
        save(Path("maze.txt"), b"new")
    assert not isinstance(caught.value, MazeError)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"maze.txt": "old"}


@pytest.mark.parametrize("megabytes", [1, 20])
def test_while_it_writes_there_is_no_file_for_a_kill_to_leave_behind(megabytes, tmp_path):
    with saving(Path("maze.txt")) as file:
        file.write(bytes(megabytes << 20))
        assert not list(tmp_path.iterdir())
    assert [path.stat().st_size for path in tmp_path.iterdir()] == [megabytes << 20]


def test_saving_clears_what_a_killed_save_left_and_nothing_else(tmp_path):
    left, in_use, theirs = ".backtrack-0123456789ab", ".backtrack-ba9876543210", ".backtrack-notes"
    for name in left, in_use, theirs:
        Path(name).touch()
    for name in left, theirs:
        os.utime(name, (1e9, 1e9))
    save(Path("maze.txt"), b"new")
    assert {path.name for path in tmp_path.iterdir()} == {in_use, theirs, "maze.txt"}


@pytest.mark.skipif(os.name == "nt", reason="needs links and modes")
def test_saving_keeps_a_link_and_a_mode():
    real, link = Path("real.txt"), Path("link.txt")
    real.write_text("old")
    real.chmod(0o640)
    link.symlink_to(real)
    save(link, b"new")
    assert link.is_symlink()
    assert (real.read_text(), real.stat().st_mode & 0o777) == ("new", 0o640)
