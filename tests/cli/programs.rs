//! Solvers in other languages. They are written for `sh`, but for one test that needs `python3`.

use std::io::{BufRead, BufReader};

use crate::stand_in::{INPUT, StandIn};
use crate::support::Sandbox;
use crate::terminal::Terminal;

pub const CONFIG: &str =
    "year = 2022\n[programs.sh]\nsource = 'day{day}.sh'\nrun = ['sh', '{source}', '{input}']\n";

/// A word of `sh` that is the sum of the lines on standard input.
pub const SUM: &str = "$(awk '{ sum += $1 } END { print sum }')";

/// A root whose program `sh` also has the keys in `more`.
pub fn folder(more: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("advent.toml", format!("{CONFIG}{more}"));
    sandbox
}

fn with_day(more: &str, script: &str) -> Sandbox {
    let sandbox = folder(more);
    sandbox.write("day1.sh", script);
    sandbox.write("inputs/2022/day01.txt", "\u{feff}10\r\n20\r\n30");
    sandbox
}

#[test]
fn a_program_gets_the_cleaned_input_and_parameters_but_no_token() {
    let script = r#"echo some noise; echo "Part 1: $(wc -c < "$1" | tr -d ' ')-$(wc -c | tr -d ' ')"; echo "Part 2: $AOC_PARAM_SIZE$MODE$AOC_SESSION$(head -n 1 "$1")""#;
    let mut sandbox = with_day("env = { MODE = 'x{dd}' }", script);
    let run =
        sandbox.set("AOC_SESSION", "secret").run("day1 --param size=7 --json --offline").exits(0);
    assert_eq!(
        [run.column("answer"), run.column("variant"), run.column("parse_ns")],
        [["9-9", "7x0110"], ["sh"; 2], ["null"; 2]]
    );
    assert_eq!(run.stderr, "some noise\n");
}

#[test]
fn the_final_line_break_can_be_left_out() {
    let sandbox = with_day("final_newline = false", r#"wc -c < "$1"; wc -c"#);
    assert_eq!(sandbox.run("day1 -q").stdout, "8\n8\n");
}

#[test]
fn the_bundled_solver_is_only_the_reference() {
    let (site, sandbox) = StandIn::start();
    sandbox.write("advent.toml", CONFIG.replace("2022", "2021"));
    sandbox.write("day1.sh", format!("echo $(({SUM} + 1))"));
    assert_eq!(sandbox.run("list --json").column("puzzle"), ["2021/day01"]);
    assert_eq!(sandbox.run("day1 --json").column("status"), ["unchecked", "unsolved"]);
    assert_eq!(sandbox.run("day1 part1 --variant reference -q").stdout, "2\n");
    sandbox.run("submit day2").exits(2).says("has no solver here");
    sandbox.run("generate day2").exits(0).says("forward");
    sandbox.run("submit day1").exits(1);
    assert_eq!(site.take_posts(), ["POST /2021/day/1/answer level=1&answer=61"]);
}

#[test]
fn several_programs_are_variants_and_the_first_with_the_day_is_its_default() {
    let second =
        "[programs.parts]\nsource = '{year}/{dd}-*/part{part}.sh'\nrun = ['sh', '{source}']\n";
    let sandbox = with_day(second, "n=$(wc -l); echo Part 1: $((n - 2)); echo Part 2: $((n - 1))");
    for (file, script) in [
        ("01-a b/part1", "echo $(($(wc -l) - 2))"),
        ("01-a b/part2", "wc -l"),
        ("02-c/part1", "echo $(($(wc -c) + 2))"),
    ] {
        sandbox.write(&format!("2022/{file}.sh"), script);
    }
    sandbox.write("inputs/2022/day02.txt", "x");
    assert_eq!(sandbox.run("all --json").exits(0).column("answer"), ["1", "2", "4", "null"]);
    sandbox.run("check --allow-empty").exits(1).says("the variants disagree: `sh` gives 2");
    sandbox.run("bench 1 p1 --budget 0.01").exits(0).says("part 1 parts").says("x sh");
}

#[test]
fn a_pattern_finds_the_answers() {
    let pattern = r"answers = 'sum=(?<part1>\d+).*=(?<part2>\d+)'";
    let sandbox = with_day(pattern, &format!("echo sum={SUM} and product=6; echo 7"));
    assert_eq!(sandbox.run("day1 -q").stdout, "60\n6\n");
}

#[test]
fn an_input_file_is_put_in_a_copy_of_the_project() {
    let sandbox = with_day(
        "input_file = 'data/{dd}.txt'",
        r#". ./lib.sh; first < "$(dirname "$0")/data/01.txt"; echo spoiled > data/01.txt; echo 2"#,
    );
    sandbox.write("lib.sh", "first() { head -n 1; }");
    sandbox.write("data/01.txt", "precious");
    assert_eq!(
        (sandbox.run("day1 -q").exits(0).stdout, sandbox.read("data/01.txt")),
        ("10\n2\n".into(), "precious".into())
    );
}

#[test]
fn a_program_has_all_the_other_files_of_its_project() {
    let sandbox = Sandbox::new();
    let config = CONFIG.replace("day{day}.sh", "day{day}/main.sh") + "input_file = 'input.txt'";
    for (file, text) in [
        ("advent.toml", &*config),
        ("data/rules.json", "some rules\n"),
        (
            "day1/main.sh",
            ". day2/main.sh; cat example.txt data/*; echo Part 1: $two$(cat input.txt)",
        ),
        ("day1/example.txt", "an example\n"),
        ("day2/main.sh", "two=2"),
        ("inputs/2022/day01.txt", "5"),
    ] {
        sandbox.write(file, text);
    }
    let run = sandbox.run("day1 part1 -q").exits(0);
    assert_eq!((&*run.stdout, &*run.stderr), ("25\n", "an example\nsome rules\n"));
}

#[test]
fn each_kind_of_failure_costs_only_its_own_rows() {
    for (more, script, options, status, words) in [
        ("", "echo oops >&2; exit 3", "", "panic", "exited with code 3\noops"),
        ("", "kill -9 $$", "", "panic", "crashed"),
        ("", "", "", "error", "looked for a line such as `Part 1: 42`"),
        ("answers = 'x(?<part1>.)|(?<part1_>2)'", "echo hello", "", "error", "it printed:\nhello"),
        (
            "build = ['sh', '{source}']",
            "echo 'line 3: bad' >&2; false",
            "",
            "error",
            "the build failed:\nline 3: bad",
        ),
        (
            "build = ['sh', '{source}']",
            "yes warning | head -n 30; echo 'error: bad'; false",
            "",
            "error",
            "the build failed:\nerror: bad",
        ),
        ("", "sleep 100", "--timeout 0.5", "timeout", "did not finish"),
        ("", "yes", "", "panic", "printed over 64 MiB"),
        (
            "",
            "x=$(head -c 99000000 /dev/zero | tr '\\0' x); sleep 20",
            "--memory-limit 50",
            "panic",
            "used over 50 MiB",
        ),
    ] {
        let sandbox = with_day(more, script);
        sandbox.write("day2.sh", "echo x2");
        sandbox.write("inputs/2022/day02.txt", "x");
        let run = sandbox.run(&format!("all part1 --json {options}")).exits(1);
        assert_eq!(run.column("status"), [status, "unchecked"], "{script}");
        assert!(
            run.column("error")[0].contains(words) && run.stderr.len() < 5 << 20,
            "{}",
            run.stdout
        );
    }
    let sandbox = with_day("", "");
    sandbox.write("advent.toml", CONFIG.replace("['sh'", "['no-such-language'"));
    sandbox.run("day1").exits(1).says("cannot start `no-such-language`: it is not installed");
}

#[test]
fn odd_output_stays_text_and_standard_input_need_not_be_read() {
    let sandbox = with_day("", r"printf '\377\033]0;title\007\n\033[2Jx\n7.0\n'");
    sandbox.write("inputs/2022/day01.txt", "x".repeat(1 << 20));
    sandbox.run("day1").exits(0).never_says("\x1b");
    assert_eq!(sandbox.run("day1 --json").column("answer"), ["x", "7"]);
}

#[test]
fn a_typo_in_the_file_is_shown_at_its_line() {
    for (more, words) in [
        ("biuld = ['x']", "advent.toml:5: `biuld`: unknown key; did you mean `build`?"),
        ("\nbuild = 'make all'", "advent.toml:6: `build`: expected a list of words"),
        ("build = ['cc', '{sorce}']", "did you mean {source}?"),
        ("answers = '(x'", "advent.toml:5: `answers`"),
        ("input_file = '../x'", "without `..`"),
        ("[programs.c]\nsource = 'x'", "advent.toml:6: `source`: expected {day} or {dd}"),
        ("env = {", "advent.toml:5:"),
    ] {
        folder(more).run("day1").exits(2).says(words);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn no_child_outlives_its_program() {
    let child = "sleep 100 & echo child $! >&2";
    let sandbox = with_day("", &format!("{child}; echo 1"));
    crate::assert_ends(sandbox.run("day1 part1").exits(0).stderr.trim_start_matches("child "));
    sandbox.write("day1.sh", format!("{child}; wait"));
    let mut runner = sandbox.command("day1 --timeout 2").spawn().unwrap();
    let line = BufReader::new(runner.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap();
    runner.wait().unwrap();
    crate::assert_ends(line.trim_start_matches("child "));

    let mut terminal = Terminal::start(&sandbox, "day1");
    terminal.wait_for("child ");
    let pid = terminal.wait_for("\n");
    terminal.press("\x03");
    crate::assert_ends(&pid);
}

#[test]
fn a_new_javascript_day_is_valid_in_either_module_system() {
    let sandbox = Sandbox::new();
    sandbox.write("advent.toml", CONFIG.replace(".sh", ".cjs"));
    sandbox.run("new day1 --offline").exits(0);
    let code = sandbox.read("day1.cjs");
    assert!(code.contains("Part 1") && !code.contains("import ") && !code.contains("require("));
}

#[test]
fn from_init_to_two_stars_in_python() {
    let (site, sandbox) = StandIn::start();
    assert!(
        sandbox.command_for("python3", "--version").output().is_ok(),
        "this test needs Python 3: install `python3`"
    );
    sandbox.run("init . --language python --year 2025").exits(0);
    sandbox.run("new day1").exits(0).says("Wrote 2025/day01.py").says("answer 9 (a guess)");
    assert_eq!(sandbox.read("inputs/2025/day01.txt"), INPUT);
    let mut terminal = Terminal::start(&sandbox, "watch day1");
    assert_eq!(terminal.wait_for("s submit").matches("unsolved").count(), 3);

    let solve = |answer| {
        sandbox.write("2025/day01.py", sandbox.read("2025/day01.py").replacen("None", answer, 1))
    };
    solve("sum(map(int, lines))");
    terminal.wait_for("correct");
    terminal.wait_for("s submit");
    terminal.press("s");
    for words in ["60 is right", "Part Two", "answer 24", "s submit"] {
        terminal.wait_for(words);
    }
    terminal.press("q");
    assert_eq!(terminal.exit_code(), 0);
    solve("eval('*'.join(lines)) / 1");
    sandbox.run("submit day1").exits(0).says("6000 is right");
    sandbox.run("check --strict").exits(0).says("4 of 4 correct");
    assert_eq!(site.take_posts().len(), 2);
}
