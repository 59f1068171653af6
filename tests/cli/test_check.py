from tests.support import run


def test_the_verdict_and_the_claim_that_was_judged():
    right, wrong = (run("check", "example", "-", stdin=a) for a in ("SSSEEEENNNEESSS", "SSSS"))
    judged = "Judged: the moves on line 1.\n"
    assert (right.returncode, right.stdout) == (0, f"Right: a path of 15 steps.\n{judged}")
    assert (wrong.returncode, wrong.stdout) == (
        1,
        f"Wrong: (5, 1), at step 4, is a wall.\n{judged}",
    )


def test_claims_that_disagree_are_named():
    done = run("check", "example", "-", stdin="SSSEEEENNNEESSS\nFalse")
    assert (done.returncode, done.stdout) == (2, "")
    assert '"no path" on line 2, but the moves on line 1' in done.stderr


def test_an_answer_saved_by_powershell(tmp_path):
    (tmp_path / "answer.txt").write_text("Path: SSSEEEENNNEESSS\n", encoding="utf-16")
    assert run("check", "example", "answer.txt").returncode == 0
