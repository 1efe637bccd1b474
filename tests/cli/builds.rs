//! What runs is what the files say now.

use crate::programs::SUM;
use crate::support::Sandbox;

/// Days that add `$bonus` to the sum. Each build leaves a line in a file above the root.
fn built_by(build: &str, run: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let build = format!("['sh', '-c', 'echo >> ../builds; {build}', '{{source}}', '{{out}}']");
    let table = format!("source = 'day{{day}}.sh'\nbuild = {build}\nrun = ['sh', '{run}']");
    sandbox.write("advent.toml", format!("year = 2026\n[programs.built]\n{table}"));
    sandbox.write("lib/bonus", "bonus=0\n");
    for day in 1..=2 {
        sandbox.write(&format!("day{day}.sh"), format!("echo Part 1: {day}$(({SUM} + bonus))"));
        sandbox.write(&format!("inputs/2026/day0{day}.txt"), "10\n20\n30\n");
    }
    sandbox
}

const JOIN: &str = r#"cat lib/bonus "$0" > "$1""#;

#[test]
fn one_puzzle_is_always_built_and_only_once() {
    let sandbox = built_by(JOIN, "{out}");
    sandbox.write("inputs/2026/day01.example.txt", "1\n2\n");
    for builds in 1..=2 {
        assert_eq!(sandbox.run("day1 part1 --with-examples -q").exits(0).stdout, "13\n160\n");
        assert_eq!(sandbox.read("../builds").len(), builds);
    }
}

#[test]
fn several_puzzles_skip_their_builds_while_no_file_changes() {
    let sandbox = built_by(JOIN, "{out}");
    for (bonus, builds, answers) in
        [(None, 2, "160\n260\n"), (None, 2, "160\n260\n"), (Some("bonus=5\n"), 4, "165\n265\n")]
    {
        bonus.into_iter().for_each(|text| sandbox.write("lib/bonus", text));
        assert_eq!(sandbox.run("all part1 -q").exits(0).stdout, answers);
        assert_eq!(sandbox.read("../builds").len(), builds);
    }
}

#[test]
fn days_that_share_an_output_never_run_each_others_program() {
    // The second goes by the times of files, as `make` does.
    for build in [r#"cp "$0" made"#, r#"test made -nt "$0" || cp "$0" made"#] {
        let sandbox = built_by(build, "made");
        for (puzzles, answers) in
            [("2", "260\n"), ("1", "160\n"), ("all", "160\n260\n"), ("all", "160\n260\n")]
        {
            assert_eq!(sandbox.run(&format!("{puzzles} part1 -q")).stdout, answers, "{build}");
        }
        std::fs::remove_file(sandbox.path("made")).unwrap();
        assert_eq!(sandbox.run("all part1 -q").stdout, "160\n260\n");
    }
}

#[test]
fn an_input_that_is_compiled_in_gets_a_build_of_its_own() {
    let sandbox = built_by(r#"echo "echo Part 1: $(head -n 1 in.txt)" > "$1""#, "{out}");
    let keys = "\ninput_file = 'in.txt'\nembeds_input = true";
    sandbox.write("advent.toml", sandbox.read("advent.toml").replace("../builds", "log") + keys);
    sandbox.write("in.txt", "mine");
    assert_eq!(sandbox.pipe("day1 part1 -q --input -", "77\n").exits(0).stdout, "77\n");
    assert_eq!(sandbox.run("day1 part1 -q").exits(0).stdout, "10\n");
    assert_eq!(sandbox.read("in.txt"), "mine");
}
