import json
import os
import subprocess
import zipfile
from pathlib import Path

import pytest

from game.coach.running.child import Child
from game.coach.running.java import jdk
from game.coach.running.java.sources import find_program
from game.coach.running.language import MachineError, ProgramError
from game.coach.running.program import Program
from tests.coach.running.java.support import reviewed, write
from tests.in_process import call
from tests.support import run

MAIN = "public static void main(String[] args)"
PROJECT = {
    "src/app/Driver.java": f"""package app;
        import maze.*;
        public class Driver {{
            {MAIN} throws Exception {{
                System.out.println(new Solver(new Grid(args[0])).solve(0, 0));
            }}
        }}""",
    "src/maze/Grid.java": """package maze;
        import java.nio.file.*;
        public class Grid {
            private final java.util.List<StringBuilder> rows;
            public Grid(String name) throws Exception {
                rows = Files.readAllLines(Path.of(name)).stream().map(StringBuilder::new).toList();
            }
            char at(int r, int c) { return r < 3 && c < 4 ? rows.get(r).charAt(c) : '#'; }
        }""",
    "src/maze/Solver.java": """package maze;
        public record Solver(Grid grid) {
            public boolean solve(int r, int c) {
                if (grid.at(r, c) == '#') return false;
                return grid.at(r, c) == 'F' || solve(r + 1, c) || solve(r, c + 1);
            }
        }""",
    "src/maze/Unfinished.java": "package maze; class Unfinished { int x = }",
    "test/maze/SolverTest.java": "package maze; import org.junit.Test; class SolverTest { }",
    "maze.txt": "S.##\n#..#\n##.F\n",
}


def names(files):
    return [file.name for file in files]


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_a_project_runs_from_its_folder_and_is_left_as_it_was(tmp_path):
    project = tmp_path / "José's maze & more"
    write(project, PROJECT)
    before = contents(tmp_path)
    done = call("run", project.name, "--json", "--", "maze.txt")
    result = json.loads(done.stdout)
    found = [result[name] for name in ("function", "rows", "cols", "calls", "solved", "output")]
    assert (done.returncode, found) == (0, ["solve", 3, 4, 9, True, "true\n"])
    assert contents(tmp_path) == before


@pytest.mark.parametrize("named", [".", "src", "src/app/Driver.java", "src/maze/Solver.java"])
def test_any_part_of_a_project_stands_for_the_files_that_its_main_needs(tmp_path, named):
    write(tmp_path, PROJECT)
    assert names(find_program(tmp_path / named)) == ["Driver.java", "Grid.java", "Solver.java"]


def test_other_exercises_in_the_folder_are_left_out(tmp_path):
    files = {
        "Week1.java": f"class Week1 {{ {MAIN} {{ new Cell(); }} }} class Cell {{ }}",
        "Week2.java": f"class Week2 {{ {MAIN} {{ new Cell(); /* as in Week1 */ }} }}",
        "Cell.java": f"class Cell {{ {MAIN} {{ }} }}",
    }
    write(tmp_path, files)
    assert names(find_program(tmp_path / "Week1.java")) == ["Week1.java"]
    assert names(find_program(tmp_path / "Week2.java")) == ["Week2.java", "Cell.java"]
    with pytest.raises(ProgramError, match=r"several programs.*: Week1.java, Week2.java"):
        find_program(tmp_path)


@pytest.mark.parametrize("lost", "{}();")
@pytest.mark.parametrize("broken", ["src/app/Driver.java", "src/maze/Solver.java"])
def test_a_file_with_a_syntax_error_is_still_part_of_its_program(tmp_path, broken, lost):
    before, _, after = PROJECT[broken].rpartition(lost)
    write(tmp_path, PROJECT | {broken: before + after})
    found = names(find_program(tmp_path))
    assert found[0] == "Driver.java"
    assert Path(broken).name in found


def test_only_code_counts_in_choosing_the_files(tmp_path):
    files = {
        "Main.java": f'class Main {{ {MAIN} {{ a.b.Used.go("Other"); }} }} // Other',
        "a/b/Used.java": "package a.b; public class Used { static void go(String main) { } }",
        "Other.java": f"class Other {{ /* {MAIN} {{ }} */ class Main {{ }} }}",
    }
    write(tmp_path, files)
    assert names(find_program(tmp_path)) == ["Main.java", "Used.java"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_source_as_windows_saves_it(tmp_path, encoding):
    (tmp_path / "A.java").write_text("class A {\n}", encoding, newline="\r\n")
    assert find_program(tmp_path / "A.java")[0].text == "class A {\n}"


@pytest.mark.parametrize(("encoding", "letter"), [("cp1252", "°"), ("gbk", "■")])
def test_another_encoding_is_named_if_a_value_has_it(tmp_path, encoding, letter):
    text = f"// {letter}\nclass A {{ /* {letter} */\n char wall = '{letter}'; {MAIN} {{ }} }}"
    (tmp_path / "A.java").write_text(text, encoding)
    with (
        Child(Program.find("A.java")) as child,
        pytest.raises(MachineError, match="UTF-8") as error,
    ):
        reviewed(child)
    assert error.value.line == 3


@pytest.mark.parametrize(("encoding", "words"), [("cp1252", "Saída"), ("gbk", "没有出路")])
def test_another_encoding_is_no_matter_in_a_text_that_is_only_printed(tmp_path, encoding, words):
    text = f'class A {{ {MAIN} {{ System.out.print("{words}: " + 6 * 7); }} }}'
    (tmp_path / "A.java").write_text(text, encoding)
    with Child(Program.find("A.java")) as child:
        assert reviewed(child).output.endswith(": 42")


def test_a_compile_error_has_javacs_file_line_and_message(tmp_path):
    broken = PROJECT["src/maze/Solver.java"].replace("return false", 'return "no"')
    write(tmp_path, PROJECT | {"src/maze/Solver.java": broken})
    with Child(Program.find("src/app/Driver.java")) as child:
        review = reviewed(child)
    assert (review.status, review.problem.source, review.problem.line) == (2, "Solver.java", 4)
    assert "incompatible types: String cannot be converted to boolean" in str(review.problem)
    assert "Solver.java" in [file.name for file in review.files]  # so saving it runs it again


def test_a_courses_library_is_found_on_the_classpath(tmp_path, monkeypatch):
    library = 'public class Course { public static String name() { return "CS1"; } }'
    student = f"class Mine {{ {MAIN} {{ System.out.print(Course.name()); }} }}"
    write(tmp_path, {"course/Course.java": library, "mine/Mine.java": student})
    subprocess.run(
        [jdk.find_jdk().tool("javac"), "-J-XX:TieredStopAtLevel=1", "course/Course.java"],
        check=True,
    )
    with zipfile.ZipFile("course/cs.jar", "w") as jar:
        jar.write("course/Course.class", "Course.class")
    monkeypatch.setenv("CLASSPATH", f".{os.pathsep}{tmp_path / 'course' / '*'}")
    with Child(Program.find("mine")) as child:
        review = reviewed(child)
    assert review.output == "CS1"
    assert "no method in it calls itself" in str(review.problem)


def test_the_jdk_is_found_by_java_home_or_on_the_path(monkeypatch, tmp_path):
    real = jdk.find_jdk()
    for home, path in (f'"{real.home}"', tmp_path), (tmp_path, real.home / "bin"):
        monkeypatch.setenv("JAVA_HOME", str(home))
        monkeypatch.setenv("PATH", str(path))
        assert jdk.find_jdk() == real


def test_with_no_jdk_one_line_says_what_to_install(tmp_path):
    write(tmp_path, PROJECT)
    done = run("run", ".", "--json", env={"JAVA_HOME": "", "PATH": str(tmp_path)})
    [line] = done.stderr.splitlines()
    assert done.returncode == 2
    assert "need a JDK, 17 or later: install one from https://adoptium.net" in line


def test_an_old_jdk_is_named(monkeypatch):
    monkeypatch.setattr(jdk, "_ask", lambda _: jdk.Jdk(Path(), 8))
    with pytest.raises(MachineError, match="17 or later, and yours is 8"):
        jdk.find_jdk()
