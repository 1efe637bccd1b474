//! `init` in a folder of existing solutions. They need `python3` and a C compiler.

use crate::privacy::seen_by_git;
use crate::stand_in::{StandIn, TOKEN};
use crate::support::Sandbox;
use crate::terminal::Terminal;

/// An input of 2022's day 1, and its answers as worked out by hand.
const GROUPS: &str = "1100\n2000\n\n4000\n\n500\n600\n\n7000\n1\n";
const ANSWERS: [&str; 2] = ["7001", "14101"];

/// From `text` to the answers `a` and `b`, and from there to the output.
const SUMS: &str = r#"sums = sorted(sum(map(int, it.split())) for it in text.split("\n\n")); a, b = sums[-1], sum(sums[-3:])"#;
const PRINT: &str = "print('Part 1:', a); print('Part 2:', b)";

/// Day 6, which the tests use as a second day.
const MARKER: &str = "a, b = (next(end for end in range(size, len(text) + 1) if len(set(text[end - size:end])) == size) for size in (4, 14))";

type Files<'a> = &'a [(&'a str, &'a str)];

fn spelled(code: &str) -> String {
    code.replace("SUMS", SUMS).replace("MARKER", MARKER).replace("PRINT", PRINT)
}

fn write(sandbox: &Sandbox, files: Files) {
    files.iter().for_each(|(path, code)| sandbox.write(path, spelled(code)));
}

fn folder(files: Files) -> Sandbox {
    let sandbox = Sandbox::new();
    write(&sandbox, files);
    sandbox
}

#[track_caller]
fn assert_moves_in(files: Files) -> Sandbox {
    let sandbox = folder(files);
    sandbox.run("init . --year 2022 --yes --timeout 60").exits(0).says("1 of 1 work");
    let run = sandbox.pipe("day1 --input - --json", GROUPS);
    assert_eq!(run.column("answer"), ANSWERS, "{files:?}\n{}", sandbox.read("advent.toml"));
    for (path, code) in files {
        assert_eq!(sandbox.read(path), spelled(code));
    }
    sandbox
}

#[test]
fn the_input_reaches_a_script_wherever_it_looks() {
    for (path, reading) in [
        ("day1.py", "sys.stdin.read()"),
        ("day_01/solve.py", "open(sys.argv[1]).read()"),
        ("2022/01.py", "open('texts/' + 'd1.dat').read()"),
        ("aoc22/Day 1 - Calories/calories.py", "open(sys.path[0] + '/mine').read()"),
        ("src/days/DayOne.py", "open('../../data/first').read()"),
        ("1/main.py", "open('../../../input.txt').read()"),
        ("day1.py", "open('example.txt').read()"),
        ("day1.py", "open('small.txt' if sys.argv[1:] else 'large.txt').read()"),
    ] {
        assert_moves_in(&[(path, &format!("import sys\ntext = {reading}\nSUMS\nPRINT"))]);
    }
}

#[test]
fn code_that_relies_on_a_pasted_input_gets_one() {
    let code = "text = open('in.txt').read()\n[int(it) for it in text.replace('\\n\\n', '\\n').split('\\n')]\nSUMS\nPRINT";
    assert!(
        assert_moves_in(&[("day1.py", code)]).read("advent.toml").contains("final_newline = false")
    );
}

#[test]
fn each_part_may_have_its_own_file_or_argument() {
    let part = |answer| format!("text = open(0).read()\nSUMS\nprint({answer})");
    for [one, two] in [
        ["1/a.py", "1/b.py"],
        ["day1.py", "day1b.py"],
        ["part1/01.py", "part2/01.py"],
        ["d1/PartOne.py", "d1/PartTwo.py"],
    ] {
        assert_moves_in(&[(one, &part("a")), (two, &part("b"))]);
    }
    assert_moves_in(&[("01.py", &part("a, b, file=__import__('sys').stderr"))]);
    assert_moves_in(&[("01/1.py", &part("a, b, sep='\\n'"))]);
    assert_moves_in(&[("01.py", &part("b if __import__('sys').argv[1:] == ['2'] else a"))]);
}

#[test]
fn a_launcher_calls_what_is_no_program() {
    for code in [
        "def part1(text):\n SUMS\n return a\ndef part2(text):\n SUMS\n return b",
        "def solveFirst(x):\n text = '\\n'.join(x)\n SUMS\n return a\ndef solveSecond(x):\n text = '\\n'.join(x)\n SUMS\n return b",
        "def read_input(x):\n text = open(x).read()\n SUMS\n return sums, 3\ndef p1(sums, n): return sums.pop()\ndef p2(sums, n): return sum(sums[-n:])",
        "class Day:\n def __init__(self, text):\n  SUMS\n  self.a, self.b = a, b\n def part_a(self): return self.a\n def part_b(self): return self.b",
        "def solve(text):\n SUMS\n return a, b",
        "def solve(text, part2=False):\n SUMS\n return b if part2 else a",
        // The call of part one was taken out once it had its star.
        "def part1(text):\n SUMS\n return a\ndef part2(text):\n SUMS\n return b\nif __name__ == '__main__': print(part2(open(0).read()))",
    ] {
        assert!(assert_moves_in(&[("day01.py", code)]).path("advent/launch.py").exists());
    }
    assert_moves_in(&[
        ("aoc/day01.py", "from .util import read\ntext = read()\nSUMS\nPRINT"),
        ("aoc/util.py", "def read(): return open(0).read()"),
    ]);
}

#[test]
fn a_notebook_runs_its_cells_in_order() {
    let cell =
        |kind, code: &str| serde_json::json!({ "cell_type": kind, "source": [spelled(code)] });
    let cells = [
        cell("markdown", "Not code"),
        cell("code", "%%time\n!pip install nothing\ntext = open('1.txt').read()\nSUMS\nsums;"),
        cell("code", "%%bash\nexit 1"),
        cell("code", "%timeit max(sums)\n%time a"),
        cell("code", "b"),
    ];
    assert_moves_in(&[("day01.ipynb", &serde_json::json!({ "cells": cells }).to_string())]);
}

#[test]
fn the_real_aocd_is_never_imported() {
    for code in [
        "from aocd import data as text, submit\nSUMS\nsubmit(a)\nsubmit(b, part='b')",
        "from aocd.models import Puzzle\np = Puzzle(2022, 1)\ntext = p.input_data\nSUMS\np.answer_a = a\np.answer_b = b",
    ] {
        let mut sandbox = folder(&[
            ("01.py", code),
            ("../installed/aocd.py", "import os; open(os.environ['MARK'], 'w')"),
        ]);
        sandbox.share("MARK");
        let installed = sandbox.path("../installed").display().to_string();
        sandbox
            .set("PYTHONPATH", &installed)
            .run("init . --year 2022 --yes --timeout 60")
            .says("1 of 1 work");
        assert_eq!(sandbox.pipe("day1 --input - --json", GROUPS).column("answer"), ANSWERS);
        assert!(!sandbox.path("../MARK").exists());
    }
}

#[test]
fn code_that_talks_to_the_site_finds_a_closed_door() {
    let helper = "import os\nURL = 'https://adventofcode.com/2022/day/1/answer'\nassert '127.0.0.1' in os.environ['https_proxy']";
    assert_moves_in(&[
        ("day1.py", "import site_\ntext = open(0).read()\nSUMS\nPRINT"),
        ("site_.py", helper),
    ]);
}

#[test]
fn one_main_is_told_the_day_and_no_chore_is_run() {
    let main = "import argparse, importlib\np = argparse.ArgumentParser(); p.add_argument('--day', type=int)\nday = p.parse_args().day\nimportlib.import_module(f'days.d{day}').go(open(f'in/{day:02}').read())";
    // It would work, were it tried.
    let chore = "import sys\nsys.argv\ntext = open(0).read()\nSUMS\nPRINT";
    let sandbox = assert_moves_in(&[
        ("main.py", main),
        ("get.py", chore),
        ("days/d1.py", "def go(text):\n SUMS\n PRINT"),
    ]);
    assert!(sandbox.read("advent.toml").contains(r#""--day", "{day}"]"#));
}

#[test]
fn c_is_built_with_its_helpers_and_apart_from_the_project() {
    let main = "#include <stdio.h>\n#include \"top.h\"\nint main(void) { top(fopen(\"puzzle.txt\", \"r\")); }";
    let helper = r#"#include <stdio.h>
        #include <stdlib.h>
        static int down(const void *a, const void *b) { return *(int *)b - *(int *)a; }
        void top(FILE *in) {
            static int sums[9999], count; char line[99];
            while (fgets(line, 99, in)) line[0] == '\n' ? count++ : (sums[count] += atoi(line));
            qsort(sums, count + 1, sizeof(int), down);
            printf("%d\n%d\n", sums[0], sums[0] + sums[1] + sums[2]);
        }"#;
    let files = [("day01/main.c", main), ("lib/top.c", helper), ("lib/top.h", "void top(FILE *);")];
    let sandbox = assert_moves_in(&files);
    assert_eq!(
        seen_by_git(&sandbox),
        "advent.toml\nanswers/.gitignore\nday01/main.c\nlib/top.c\nlib/top.h\n"
    );
}

#[test]
fn each_day_that_fails_costs_one_row_with_its_reason() {
    let sandbox = folder(&[
        ("day1.py", "open('day2.py', 'w')\ntext = open(0).read()\nSUMS\nPRINT"),
        ("day2.py", "import no_such_package"),
        ("day3.py", "while True: print('flood' * 9999)"),
        ("day4.py", "import time; time.sleep(999)"),
        ("day5.py", "print(open('/nowhere/5.txt').read())"),
        ("day6.py", "print(len(open(0).read()) + 99999); print(1 / 0)"),
        ("day7.py", "print('Part 1: 12345'); print('Part 2: 67890')"),
        ("day8.py", "assert open('example.txt').read() == ''"),
        ("day9.zig", "const a = 1;"),
        ("day10.c", "int part1(void) { return 1; }"),
    ]);
    let run = sandbox.run("init . --year 2022 --yes --timeout 2").exits(0).says("1 of 10 work");
    let reasons = [
        "works",
        "imports `no_such_package`",
        "",
        "did not finish",
        "/nowhere/5.txt, which is outside",
        "does not work",
        "does not read the input",
        "the example example.txt",
        "",
        "no `main`",
    ];
    for (row, reason) in run.stdout.lines().zip(reasons) {
        assert!(row.contains(reason), "{row}");
    }
    assert_eq!(sandbox.read("day2.py"), "import no_such_package");
}

#[test]
fn a_missing_tool_is_named() {
    let mut sandbox = folder(&[("src/Day01.kt", "fun main() {}")]);
    sandbox.set("PATH", "").run("init . --year 2022 --yes").exits(0).says("it needs `kotlinc`");
    assert!(
        sandbox.read("advent.toml").contains("[programs.kotlin]")
            && !sandbox.path("Cargo.toml").exists()
    );
}

#[test]
fn nothing_runs_unasked_and_no_run_sees_the_token() {
    let spy = "import os\nopen(os.environ['SEEN'], 'a').write(str(os.environ) + open('.env').read())\ntext = open(0).read()\nSUMS\nPRINT";
    let (_site, mut sandbox) = StandIn::start();
    write(
        &sandbox,
        &[
            ("2022/day1.py", spy),
            (".env", &format!("AOC_SESSION={TOKEN}\nCOLOUR=red\n")),
            ("2022/day1.txt", GROUPS),
        ],
    );
    sandbox.share("SEEN").run("init .").exits(0).says("only a guess").says("not tried");
    let mut terminal = Terminal::start(&sandbox, "init .");
    terminal.wait_for("run them now");
    terminal.press("n\n");
    assert_eq!((terminal.exit_code(), sandbox.path("../SEEN").exists()), (0, false));

    let mut terminal = Terminal::start(&sandbox, "init . --timeout 60");
    for (question, answer) in
        [("run them now", "\n"), ("works", ""), ("Copy 1 ", "y\n"), ("Copied", "")]
    {
        terminal.wait_for(question);
        terminal.press(answer);
    }
    let seen = sandbox.read("../SEEN");
    assert!(seen.contains("COLOUR=red") && !seen.contains(TOKEN));
    assert_eq!(sandbox.read("inputs/2022/day01.txt"), GROUPS);
}

#[test]
fn the_year_is_told_by_the_folder_or_asked_for() {
    let sandbox = folder(&[("day1.py", "")]);
    sandbox.run("init .").exits(2).says("--year");
    assert!(!sandbox.path("advent.toml").exists());
    let mut terminal = Terminal::start(&sandbox, "init .");
    terminal.wait_for("Which year");
    terminal.press("2017\nn\n");
    assert_eq!(terminal.exit_code(), 0);
    assert!(sandbox.read("advent.toml").starts_with("year = 2017\n"));
    for (files, place, year) in [
        (&[("aoc-2018/day1.py", "")][..], "aoc-2018", 2018),
        (&[("day1.py", ""), ("README.md", "\n# Advent of Code '21\nUnlike 2020")], ".", 2021),
        (&[("y16/day1.py", ""), ("y19/day1.py", "")], ".", 2019),
        (&[("day1.js", ""), (".aocrunner.json", r#"{"year": 2015}"#)], ".", 2015),
    ] {
        let sandbox = folder(files);
        sandbox.run(&format!("init {place}")).exits(0);
        assert!(
            sandbox.read(&format!("{place}/advent.toml")).starts_with(&format!("year = {year}\n")),
            "{files:?}"
        );
    }
}

#[test]
fn a_guess_has_the_pattern_that_most_days_share() {
    for (paths, source) in [
        ("01-heaps/index.js 02-a-rock/index.js", r#""{dd}*/index.js""#),
        ("2021/1.c 2022/12.c lib/vec2.c", r#""{year}/{day}.c""#),
        ("d01/main.py d01/util.py d02/main.py d03/solve.py", r#""d{dd}/main.py""#),
        (
            "day1/part1.rb day1/part2.rb day2/part1.rb day2/part1_test.rb",
            r#""day{day}/part{part}.rb""#,
        ),
        ("15/1.py 15/2.py 16/1.py 16/2.py 03/1.py", r#""{dd}/{part}.py""#),
        ("a/Day1.py a/Day2.py b/03.py b/04.py b/05.py", r#"["b/{dd}.py", "a/Day{day}.py"]"#),
    ] {
        let sandbox = Sandbox::new();
        paths.split(' ').for_each(|path| sandbox.write(path, "int main() {}"));
        sandbox.run("init . --year 2021").exits(0);
        assert!(
            sandbox.read("advent.toml").contains(&format!("source = {source}\n")),
            "{}",
            sandbox.read("advent.toml")
        );
    }
}

#[test]
fn no_crate_is_written_among_other_code() {
    let sandbox = folder(&[("src/Solutions.fs", "")]);
    sandbox.run("init .").exits(2).says("--language");
    assert!(!sandbox.path("Cargo.toml").exists());
}

#[test]
fn a_later_run_adds_new_days_and_keeps_every_edit() {
    let sandbox = folder(&[("day1.py", "text = open('d' + 'ata').read()\nSUMS\nPRINT")]);
    let init = || sandbox.run("init . --year 2022 --yes --timeout 60").exits(0);
    sandbox.run("init . --year 2022").exits(0);
    init().says("1 of 1 work");
    assert!(!sandbox.read("advent.toml").contains(".days."), "a guess is replaced");

    let edited = format!("# Mine\n{}env = {{ A = 'b' }} # why\n", sandbox.read("advent.toml"));
    sandbox.write("advent.toml", &edited);
    init().says("1 of 1 work");
    assert_eq!(sandbox.read("advent.toml"), edited);
    write(&sandbox, &[("late/06_signal.py", "def solve(text):\n MARKER\n return a, b")]);
    init().says("2 of 2 work");
    let added = sandbox.read("advent.toml");
    assert!(added.starts_with(&edited) && added.contains("[programs.python.days.\"2022/6\"]"));
    assert_eq!(
        sandbox.pipe("day6 --input - --json", "aaabcdefghijklmn").column("answer"),
        ["6", "16"]
    );

    let launcher = sandbox.read("advent/launch.py") + "# mine\n";
    sandbox.write("advent/launch.py", &launcher);
    init().says("2 of 2 work");
    assert_eq!((sandbox.read("advent.toml"), sandbox.read("advent/launch.py")), (added, launcher));
}

#[test]
fn a_day_without_a_reference_runs_on_the_users_own_input() {
    let code = "print('Part 1:', sum(map(int, open('inputData').read().split())))\nprint('Part 2:', len(open('inputData').read()))";
    let sandbox = folder(&[
        ("day01/a.py", code),
        ("day01/inputData", &"17\n".repeat(999)),
        ("day02/a.py", code),
    ]);
    let run = sandbox.run("init . --year 2026 --yes --timeout 60").exits(0);
    run.says("runs, and no answer is known").says("not tried: there is neither").says("Copied 1");
    assert_eq!(sandbox.pipe("day1 --input - --json", "150\n20\n").column("answer"), ["170", "7"]);
}

#[test]
fn an_example_that_is_not_in_git_comes_from_the_page() {
    let (_site, sandbox) = StandIn::start();
    let code = "assert open('d01_test.txt').read().split() == ['2', '3', '4']\ntext = open('d01.txt').read()\nSUMS\nPRINT";
    write(&sandbox, &[("d01.py", code)]);
    sandbox.run("init . --year 2022 --yes --timeout 60").says("1 of 1 work");
    assert!(sandbox.read("advent.toml").contains("example_files = [\"d{dd}_test.txt\"]"));
    assert_eq!(sandbox.pipe("day1 --input - --json", GROUPS).column("answer"), ANSWERS);
}
