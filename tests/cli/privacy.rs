//! What is sent and stored: only the user's own answers, for the site's own input, out of git's sight.

use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;

use crate::programs::{CONFIG, SUM};
use crate::stand_in::{INPUT, StandIn, TOKEN};
use crate::support::{Run, Sandbox};
use crate::terminal::Terminal;

#[test]
fn the_bundled_solvers_answer_is_sent_only_from_a_checkout() {
    let (site, sandbox) = StandIn::start();
    for config in [None, Some("year = 2022")] {
        config.into_iter().for_each(|text| sandbox.write("advent.toml", text));
        sandbox.run("submit 2022/1 --force").exits(4).says("init .").says("part1 ANSWER");
        sandbox.run("2022/1 part1").exits(0).says("bundled solver");
    }
    assert!(site.take_posts().is_empty());
    sandbox.pose_as_checkout();
    sandbox.run("2022/1 part1").exits(0).never_says("bundled solver");
    sandbox.run("submit 2022/1").exits(0).says("60 is right");
}

#[test]
fn an_input_that_was_saved_by_hand_is_compared_with_the_sites_once() {
    for (saved, is_kept) in [("10\n2", true), ("10\r\n20\r\n30", false)] {
        let (site, sandbox) = StandIn::start();
        sandbox.write("advent.toml", CONFIG);
        sandbox.write("day1.sh", format!("echo Part 1: {SUM}"));
        sandbox.write("inputs/2022/day01.txt", saved);
        sandbox.run("submit day1").exits(0).says("60 is right");
        sandbox.run("submit day1 part2 6000").exits(0);
        assert_eq!(site.take_downloads().len(), 1);
        assert_eq!(sandbox.run("list --json").stdout.contains("mine-"), is_kept);
    }
}

#[test]
fn accepted_answers_are_not_tied_to_a_half_copied_input() {
    let (site, sandbox) = StandIn::start();
    site.state().stars.insert("/2022/day/1".into(), 1);
    sandbox.write("inputs/2022/day01.txt", "10\n2");
    sandbox.run("read 2022/1").exits(0);
    assert_eq!(sandbox.read("inputs/2022/day01.txt"), INPUT);
    sandbox.run("check 2022/1 part1").exits(0).says("correct").never_says("wrong");
}

#[test]
fn import_does_not_take_an_example_for_the_input() {
    let sandbox = Sandbox::new();
    let real = sandbox.run("generate 2022/1").stdout;
    for (file, text) in [
        ("day01/data.txt", "1\n\n2\n\n3\n"),
        ("day01/inputData", &real),
        ("day02/data.txt", "A Y\nB X\n"),
    ] {
        sandbox.write(&format!("../old/{file}"), text);
    }
    sandbox.run("import ../old --year 2022").exits(0);
    assert_eq!(sandbox.read("inputs/2022/day01.txt"), real);
    assert_eq!(sandbox.read("inputs/2022/day02.page1.txt"), "A Y\nB X\n");
    assert!(!sandbox.path("inputs/2022/day02.txt").exists());
}

pub fn seen_by_git(sandbox: &Sandbox) -> String {
    let git = |line| Run::from(sandbox.command_for("git", line).output().unwrap()).exits(0).stdout;
    git("init -q");
    git("ls-files --others --exclude-standard")
}

#[test]
fn git_sees_no_private_file_in_any_root() {
    let (_site, sandbox) = StandIn::start();
    sandbox.write("advent.toml", CONFIG);
    sandbox.write(".gitignore", "!*\n");
    sandbox.write("day1.sh", format!("cat > copied < \"$1\"; echo Part 1: {SUM}"));
    sandbox.write("../old/2021/day02.txt", "forward 1\n");
    for line in ["day1", "read day1 --examples", "fetch day1 --root other", "import ../old"] {
        std::fs::create_dir_all(sandbox.path("other")).unwrap();
        sandbox.run(line).exits(0);
    }
    let seen = seen_by_git(&sandbox);
    let seen: Vec<_> = seen.lines().filter(|file| !file.starts_with("answers/")).collect();
    assert_eq!(seen, [".gitignore", "advent.toml", "day1.sh"]);
}

fn hanging() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("advent.toml", format!("{CONFIG}input_file = 'in.txt'"));
    sandbox.write("day1.sh", "sleep 100 & echo \"$!:$1\" >&2; wait");
    sandbox.write("inputs/2022/day01.txt", INPUT);
    sandbox
}

#[test]
fn a_copy_of_the_input_is_its_owners_alone_and_goes_at_ctrl_c() {
    let sandbox = hanging();
    let mut terminal = Terminal::start(&sandbox, "day1");
    terminal.wait_for(":/");
    let copies = sandbox.path(".advent/copies/sh");
    assert_eq!(copies.metadata().unwrap().permissions().mode() & 0o077, 0);
    let inputs = || sandbox.command_for("find", ".advent -name in.txt").output().unwrap().stdout;
    assert!(!inputs().is_empty());
    terminal.press("\x03");
    terminal.exit_code();
    assert!(inputs().is_empty());
}

#[cfg(target_os = "linux")]
#[test]
fn a_programs_children_end_when_the_runner_is_killed() {
    let sandbox = hanging();
    let mut runner = sandbox.command("day1").spawn().unwrap();
    let line = BufReader::new(runner.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap();
    runner.kill().and_then(|()| runner.wait()).unwrap();
    crate::assert_ends(line.split(':').next().unwrap());
}

#[test]
fn a_token_in_dotenv_is_used_and_kept_from_git() {
    let (site, mut sandbox) = StandIn::start();
    sandbox.set("AOC_SESSION", "").write(".env", "SESSION=another-services-secret\n");
    sandbox.run("fetch day1").says("no token");
    assert_eq!((site.take_requests().len(), seen_by_git(&sandbox).contains(".env")), (0, true));

    sandbox.write(".env", format!("\u{feff}# mine\r\nexport aoc_session = \"{TOKEN}\" # new\r\n"));
    sandbox.run("fetch day1").exits(0).never_says("git tracks");
    assert!(!seen_by_git(&sandbox).contains(".env"));
    sandbox.run("fetch day1 --account work").says("no token");
    sandbox.command_for("git", "add --force .env").output().unwrap();
    sandbox.run("fetch day2").exits(0).says("git rm --cached").never_says(TOKEN);
    assert_eq!(sandbox.read(".gitignore"), "/.env\n");
}
