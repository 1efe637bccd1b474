//! `bench`, apart from how fast anything is.

use crate::support::Sandbox;

#[test]
fn variants_are_timed_side_by_side_and_a_wrong_solver_is_not() {
    let sandbox = Sandbox::new();
    sandbox
        .run("bench day12 --budget 0.01")
        .exits(0)
        .says("part 2 dense")
        .says("x default")
        .says("100.0% #####");
    sandbox.write("answers/2022/day12.toml", "[example]\npart1 = 1\n");
    let rows = sandbox.run("bench day12 --variant default --budget 0.01 --json").exits(1).rows();
    assert!(rows[0]["status"] == "wrong" && rows[0]["solve_ns"].is_null());
    assert!(
        rows[1]["solve_ns"].is_u64()
            && rows[1]["solve_spread_ns"].is_u64()
            && rows[1]["parse_runs"].is_u64()
    );
    sandbox
        .run("bench day12 --budget 0.01 --markdown")
        .says("| 2022/day12 | example |")
        .says("| wrong |");
}

#[test]
fn a_slow_solver_runs_once_and_its_heap_is_weighed() {
    let sandbox = Sandbox::unruly();
    sandbox.write("inputs/types/slow.txt", "x");
    let run = sandbox.run("bench slow --budget 0.01 --json").exits(0);
    assert_eq!(
        (run.column("solve_runs"), run.stderr.matches("one slow run").count()),
        (vec!["1".into()], 1)
    );
    let heap =
        sandbox.run("bench slow --budget 0.01 --json --memory").rows()[0]["solve_peak_bytes"]
            .as_u64()
            .unwrap();
    assert!(((3 << 20)..(3 << 20) + 4096).contains(&heap), "{heap}");
}

#[test]
fn only_a_release_build_saves() {
    let sandbox = Sandbox::new();
    sandbox.write("README.md", "<!-- advent bench -->\n<!-- /advent bench -->\n");
    for puzzle in ["day12", "lullaby"] {
        let run = sandbox.run(&format!("bench {puzzle} --budget 0.01 --save a --readme")).exits(0);
        assert_eq!(run.stderr.contains("nothing is saved"), cfg!(debug_assertions));
    }
    assert_eq!(sandbox.read("README.md").contains("lullaby"), !cfg!(debug_assertions));
    let saved = std::fs::read_to_string(sandbox.path(".advent/baselines/a.json"));
    assert_eq!(saved.is_ok_and(|saved| saved.contains("day12")), !cfg!(debug_assertions));
    sandbox.run("bench day12 --baseline b").exits(2).says("no baseline `b`");
}
