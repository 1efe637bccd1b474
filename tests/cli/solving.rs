//! Naming puzzles, verdicts, output formats and exit codes.

use serde_json::json;

use crate::support::Sandbox;
use crate::terminal::Terminal;
use crate::{RAMP, hill};

#[test]
fn a_fresh_start_solves_the_example() {
    let run = Sandbox::new().run("day12 part2").exits(0).says("(debug build)").never_says("\x1b");
    let row: Vec<_> = run.stdout.lines().nth(1).unwrap().split_whitespace().collect();
    assert_eq!(row[..5], ["2022/day12", "2", "example", "29", "correct"]);
    assert_eq!(run.stderr.matches("for your own input").count(), 1);
}

#[test]
fn everything_is_correct_without_any_files() {
    let run = Sandbox::new().run("--json").exits(0);
    assert_eq!(run.column("status"), ["correct"; 52]);
    assert_eq!(run.stderr.lines().count(), 1);
}

#[test]
fn json_has_the_contracts_fields() {
    let mut row = Sandbox::new().run("--json 2022 12 --part 2").rows().remove(0);
    assert!(row["parse_ns"].take().is_u64() && row["solve_ns"].take().is_u64());
    let expected = json!({"puzzle": "2022/day12", "part": 2, "input": "example", "variant": "default", "status": "correct",
        "answer": "29", "expected": "29", "parse_ns": null, "solve_ns": null, "error": null});
    assert_eq!(row, expected);
}

#[test]
fn a_changed_answer_is_wrong_and_shows_both_values() {
    let sandbox = Sandbox::new();
    sandbox.write("answers/2022/day12.toml", "[example]\npart2 = 30\n");
    sandbox.run("day12 part2").exits(1).says("wrong").says("expected 30, got 29");
    assert_eq!(sandbox.run("day12 --quiet").exits(1).stdout, "31\n29\n");
}

#[test]
fn wrong_usage_exits_with_two() {
    for (line, words) in [
        ("lulaby", "`lullaby`"),
        ("chek", "`check`"),
        ("2021/3", "advent new 2021/day03"),
        ("day26", "days 1 to 25"),
        ("day25 part2", "has no part 2"),
        ("day12 --input exmaple", "did you mean `example`"),
        ("all --input nothing", "no such input"),
        ("day12 --input mine", "has no input"),
        ("day12 --variant quick", "default, dense"),
        ("day15 --param rows=1", "only row, limit"),
        ("day15 --param row=x", "not a value"),
        ("day12 --timeout soon", "seconds"),
        ("--root nowhere check", "not a folder"),
    ] {
        Sandbox::new().run(line).exits(2).says(words);
    }
}

#[test]
fn check_needs_something_to_compare() {
    let sandbox = Sandbox::new();
    sandbox.run("check").exits(1).says("nothing was compared");
    sandbox.write("inputs/2022/day12.example.txt", hill());
    sandbox.write("inputs/2022/day12.txt", RAMP);
    sandbox.write("answers/2022/day12.toml", "[example]\npart2 = 29\n");
    // The example has an answer for one part, so it runs only that one, in both variants.
    assert_eq!(
        sandbox.run("check --json").exits(0).column("input"),
        ["example", "example", "mine", "mine", "mine", "mine"]
    );
    sandbox.run("check --strict").exits(1).says("unchecked");
}

#[test]
fn one_broken_file_costs_only_its_own_rows() {
    let sandbox = Sandbox::new();
    sandbox.write("answers/golf/lullaby.toml", "[example1]\npart1 = ");
    let run = sandbox.run("golf --json").exits(2).says("lullaby.toml:2");
    assert_eq!(run.column("status"), ["error", "correct", "correct"]);
}

#[test]
fn answers_of_every_type_are_checked() {
    let sandbox = Sandbox::unruly();
    for (name, answers) in [
        ("wide", "part1 = '340282366920938463463374607431768211455'\npart2 = -7"),
        ("zero", "part1 = 0"),
        ("text", "part2 = '''\n x\ny\n'''"),
    ] {
        sandbox.write(&format!("inputs/types/{name}.txt"), "x");
        sandbox.write(&format!("answers/types/{name}.toml"), format!("[mine]\n{answers}"));
    }
    let run = sandbox.run("wide zero text --json").never_says("\u{9b}").says("found no answer");
    assert_eq!(
        run.column("status"),
        ["correct", "correct", "correct", "error", "unchecked", "correct"]
    );
    sandbox.run("text").never_says("\x1b").never_says("\u{9b}");
}

#[test]
fn unsolved_and_missing_rows_fail_nothing() {
    let sandbox = Sandbox::unruly();
    sandbox.write("inputs/2021/day01.txt", "x");
    assert_eq!(
        sandbox.run("2021 2022 --json").exits(0).column("status"),
        ["unchecked", "unsolved", "missing", "missing"]
    );
}

#[test]
fn today_goes_by_the_sites_time_zone() {
    let mut sandbox = Sandbox::new();
    for (now, zone, day) in [
        ("2022-12-12T04:59:59Z", "Asia/Tokyo", "2022/day11"),
        ("2022-12-12T05:00:00Z", "America/Los_Angeles", "2022/day12"),
    ] {
        sandbox.set("AOC_NOW", now).set("TZ", zone).run("today").exits(0).says(day);
    }
    sandbox.set("AOC_NOW", "2025-12-13T05:00:00Z").run("today").exits(2).says("no puzzle today");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let sandbox = Sandbox::new();
    let output = sandbox.command("all").stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn colour_needs_a_terminal_and_no_objection() {
    let mut sandbox = Sandbox::new();
    assert!(Terminal::start(&sandbox, "day12").wait_for("total").contains("\x1b[32m"));
    assert!(
        !Terminal::start(sandbox.set("NO_COLOR", "1"), "day12").wait_for("total").contains('\x1b')
    );
}

#[test]
fn list_and_completions_know_the_puzzles() {
    let sandbox = Sandbox::new();
    sandbox
        .run("list 12 15")
        .exits(0)
        .says("part 1 (default, dense)")
        .says("--param row=2000000")
        .says("29");
    sandbox.run("completions bash").exits(0).says("lullaby").says("--timeout");
}
