//! `import`, from each tool's layout.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::stand_in::StandIn;
use crate::support::Sandbox;

fn contents(path: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| contents(&entry.unwrap().path())).collect(),
        Err(_) => std::fs::read(path).map(|bytes| (path.to_owned(), bytes)).into_iter().collect(),
    }
}

/// Imports these files, and checks that a dry run and a second run change nothing.
fn import(sandbox: &Sandbox, files: &[(&str, &str)], options: &str) -> String {
    files.iter().for_each(|(file, text)| sandbox.write(&format!("../old/{file}"), text));
    let (everything, line) =
        (|| contents(sandbox.home().parent().unwrap()), format!("import ../old {options}"));
    let (before, old) = (everything(), contents(&sandbox.path("../old")));
    let planned = sandbox.run(&format!("{line} --dry-run")).exits(0).stdout;
    assert_eq!(everything(), before);
    let said = sandbox.run(&line).exits(0).stdout;
    assert_eq!(
        (planned.replace("Would take", "Took"), contents(&sandbox.path("../old"))),
        (said.clone(), old)
    );
    let after = everything();
    sandbox.run(&line).exits(0).says("Took 0 files");
    assert_eq!(everything(), after);
    said
}

fn inputs(sandbox: &Sandbox) -> Vec<String> {
    let files = contents(&sandbox.path("inputs"))
        .into_iter()
        .filter(|(path, _)| path.extension().is_some_and(|ending| ending == "txt"));
    files
        .map(|(path, text)| {
            format!(
                "{} {}",
                path.strip_prefix(sandbox.path("inputs")).unwrap().display(),
                String::from_utf8(text).unwrap()
            )
        })
        .collect()
}

#[test]
fn fspoettels_template() {
    let sandbox = Sandbox::new();
    let files = [
        (".cargo/config.toml", "[env]\nAOC_YEAR = \"2023\"\n"),
        ("data/inputs/07.txt", "in"),
        ("data/inputs/08.txt", ""),
        ("data/examples/07.txt", "one"),
        ("data/examples/07-2.txt", "two"),
        ("data/puzzles/07.md", "prose"),
        ("src/bin/07.rs", "code"),
    ];
    assert!(import(&sandbox, &files, "").contains("08.txt: it is empty"));
    assert_eq!(
        inputs(&sandbox),
        ["2023/day07.page1.txt one", "2023/day07.page2.txt two", "2023/day07.txt in"]
    );
}

#[test]
fn cargo_aoc_aocrunner_and_home_made_layouts() {
    let settings = (
        ".aocrunner.json",
        r#"{"year": 2021, "days": [{"part1": {"solved": true, "result": "5"}}]}"#,
    );
    for (files, options) in [
        (&[("input/2021/day7.txt", "in"), ("src/day7.rs", "code")][..], ""),
        (&[("src/day07/input.txt", "in"), ("src/day07/README.md", "prose"), settings], ""),
        (
            &[("2021/07/input.txt", "in"), ("2021/07/output.txt", "5"), ("2021/07/notes.txt", "x")],
            "--year 2015",
        ),
        (
            &[
                ("year2021/day07.txt", "in"),
                ("answers/2021/day07.txt", "5"),
                ("year2021/day07_2.txt", "x"),
            ],
            "",
        ),
        (
            &[("day7.in", "in"), ("advent.toml", "year = 2015"), ("requirements.txt", "x")],
            "--year 2021",
        ),
    ] {
        let sandbox = Sandbox::new();
        import(&sandbox, files, options);
        assert_eq!(inputs(&sandbox), ["2021/day07.txt in"], "{files:?}");
        assert!(
            contents(&sandbox.path("answers")).is_empty() && !sandbox.path("advent.toml").exists()
        );
    }
}

#[test]
fn a_folder_is_taken_for_neither_an_account_nor_a_day() {
    let sandbox = Sandbox::new();
    let files = [
        ("2021/2021_07_input.txt", "a"),
        ("2022/2022_07_input.txt", "b"),
        ("aoc23/day07/input.txt", "c"),
        ("aoc23/day07/example.txt", "d"),
    ];
    import(&sandbox, &files, "");
    assert_eq!(
        inputs(&sandbox),
        ["2021/day07.txt a", "2022/day07.txt b", "2023/day07.page1.txt d", "2023/day07.txt c"]
    );
}

#[test]
fn a_root_imports_itself_with_its_own_year_and_does_not_copy_its_inputs_again() {
    let sandbox = Sandbox::new();
    sandbox.write("advent.toml", "year = 2021");
    sandbox.write("day07/input.txt", "in");
    sandbox.write("inputs/2021/day07.sample.txt", "kept");
    sandbox.run("import .").exits(0);
    assert_eq!(inputs(&sandbox), ["2021/day07.sample.txt kept", "2021/day07.txt in"]);
}

#[test]
fn the_wrong_guesses_of_aocrunner_and_of_an_older_aocd_hold_a_submit_back() {
    let settings = r#"{"year": 2022, "days": [
        {"part1": {"attempts": []}, "part2": {"attempts": []}},
        {"part1": {"solved": false, "result": "9", "attempts": ["8"]}}]}"#;
    let lines =
        "7 That's not the right answer.\n5 That's not the right answer; your answer is too high.\n";
    for (files, words) in [
        ([("src/day02/input.txt", "A Y"), (".aocrunner.json", settings)], "8 was already rejected"),
        ([("2022_02_input.txt", "A Y"), ("2022_02a_bad_answers.txt", lines)], "5 was too high"),
    ] {
        let (site, sandbox) = StandIn::start();
        import(&sandbox, &files, "");
        sandbox.run("submit 2022/2 part1 8").exits(4).says(words);
        assert_eq!(site.take_posts(), [""; 0]);
    }
}

#[test]
fn a_missing_year_is_asked_for() {
    let sandbox = Sandbox::new();
    sandbox.write("../old/day7.in", "in");
    sandbox.run("import ../old").exits(2).says("--year");
    assert_eq!(inputs(&sandbox), [""; 0]);
}

#[test]
fn aocd_brings_answers_and_guesses_and_replaces_nothing() {
    let (site, sandbox) = StandIn::start();
    sandbox.write("inputs/2022/day02.txt", "kept");
    let posts = r#"[{"part": "b", "value": "7000", "when": "2022-12-01 00:03:04.123456-05:00",
        "message": "That's not the right answer; your answer is too high.  Please wait one minute before trying again."},
        {"part": "b", "value": "1", "when": "2022-12-01 00:03:09.5-05:00", "message": "You gave an answer too recently."}]"#;
    let files = [
        ("token", "abc\n"),
        ("token2id.json", r#"{"abc": "github.a.1", "def": "reddit.b.2"}"#),
        ("github.a.1/2022_01_input.txt", "10\n20\n30"),
        ("github.a.1/2022_01a_answer.txt", "60"),
        ("github.a.1/2022_01_post.json", posts),
        ("github.a.1/2022_02_input.txt", "other"),
        ("github.a.1/2022_02a_answer.txt", "1"),
        ("reddit.b.2/2022_01_input.txt", "5"),
        ("reddit.b.2/2022_01a_answer.txt", "5"),
    ];
    assert!(import(&sandbox, &files, "").contains("holds another text"));
    assert_eq!(
        inputs(&sandbox),
        ["2022/day01.aocd-reddit-b-2.txt 5", "2022/day01.txt 10\n20\n30", "2022/day02.txt kept"]
    );
    sandbox.run("check 1 p1 --strict").exits(0).says("2 of 2");
    assert!(!sandbox.path("answers/2022/day02.toml").exists());
    sandbox.run("submit day1 part2 8000").exits(4).says("7000 was too high");
    assert_eq!(site.take_posts(), [""; 0]);
}

#[test]
fn a_killed_import_is_finished_by_the_next() {
    let sandbox = Sandbox::new();
    for day in 1..=25 {
        sandbox
            .write(&format!("../old/a/2022_{day:02}_input.txt"), format!("{day}\n").repeat(2000));
        sandbox.write(&format!("../old/a/2022_{day:02}a_answer.txt"), day.to_string());
    }
    for pause in 1..=20 {
        let mut child = sandbox.command("import ../old").spawn().unwrap();
        std::thread::sleep(Duration::from_millis(2 * pause));
        child.kill().and_then(|()| child.wait()).unwrap();
        assert!(inputs(&sandbox).iter().all(|input| input.lines().count() == 2000));
    }
    sandbox.run("import ../old").exits(0).says("left 0");
    sandbox.run("import ../old").says("50 held nothing new");
}
