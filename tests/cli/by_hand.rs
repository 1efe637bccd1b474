//! `input`, `--attach` and `--print-command`.

use crate::programs::{SUM, folder};
use crate::stand_in::{INPUT, StandIn, TOKEN};
use crate::support::{Run, Sandbox};
use crate::terminal::Terminal;

fn paste(sandbox: &Sandbox, line: &str) -> String {
    let mut shell = sandbox.command_for("sh", "-c");
    Run::from(shell.arg(line).current_dir(sandbox.path("..")).output().unwrap()).exits(0).stdout
}

#[test]
fn input_prints_the_text_or_its_path_and_downloads_once() {
    let (site, sandbox) = StandIn::start();
    assert_eq!(sandbox.run("input day1").exits(0).stdout, INPUT);
    let path = sandbox.run("input 2022/1 --path").exits(0).stdout;
    assert!(path.starts_with('/'));
    assert_eq!(std::fs::read_to_string(path.trim_end()).unwrap(), INPUT);
    assert_eq!(site.take_downloads().len(), 1);
    assert_eq!(sandbox.run("input day2 --offline").exits(2).stdout, "");
    sandbox.run("input 1-2").exits(2);
}

#[test]
fn a_printed_command_runs_the_live_code_where_it_can() {
    let mut sandbox = folder("env = { WORD = \"it's $HOME\" }");
    sandbox.write("inputs/2022/day01.txt", INPUT);
    sandbox.write("day1.sh", "echo old");
    let line = sandbox
        .set("AOC_SESSION", TOKEN)
        .run("day1 --print-command --param n=3")
        .exits(0)
        .never_says(TOKEN)
        .stdout;
    sandbox
        .write("day1.sh", format!("exec < \"$1\"; echo {SUM} \"$WORD\" $AOC_PARAM_N $AOC_SESSION"));
    sandbox.pipe("day1 --input -", "5\n");
    assert_eq!(paste(&sandbox, &line), "60 it's $HOME 3\n");
}

#[test]
fn a_printed_command_keeps_its_input_apart_from_the_users() {
    let sandbox = folder("input_file = 'in.txt'");
    sandbox.write("in.txt", "1\n");
    sandbox.write("day1.sh", format!("exec < in.txt; echo {SUM}"));
    let line =
        sandbox.pipe("day1 --print-command --input -", INPUT).exits(0).says("in a copy").stdout;
    sandbox.pipe("day1 --input -", "5\n");
    assert_eq!((paste(&sandbox, &line), sandbox.read("in.txt")), ("60\n".into(), "1\n".into()));
}

#[test]
fn a_rust_solver_is_handed_over_in_process() {
    let sandbox = Sandbox::new();
    let line = sandbox.run("day12 part2 --print-command").exits(0).says("--in-process").stdout;
    assert!(paste(&sandbox, &line).contains(" 29 "));
    sandbox.run("day12 part2 --attach").exits(0).says(" 29 ");
    sandbox.run("all --attach").exits(2);
}

#[test]
fn a_breakpoint_has_the_terminal_however_the_input_is_read() {
    for (argument, reading) in [(", '{input}'", "open(sys.argv[1])"), ("", "sys.stdin")] {
        let sandbox = Sandbox::new();
        let run = format!("run = ['python3', '{{source}}'{argument}]");
        sandbox.write(
            "advent.toml",
            format!("year = 2022\n[programs.py]\nsource = '{{day}}.py'\n{run}"),
        );
        sandbox.write("inputs/2022/day01.txt", INPUT);
        sandbox.write("1.py", format!("import sys\nlines = {reading}\nfirst = int(next(lines))\nbreakpoint()\nprint('rest', sum(map(int, lines)))\nsys.exit(3)"));
        let mut terminal = Terminal::start(&sandbox, "day1 --attach");
        terminal.wait_for("(Pdb)");
        terminal.press("p first * 111\nc\n");
        terminal.wait_for("1110");
        terminal.wait_for("rest 50");
        assert_eq!(terminal.exit_code(), 1);
    }
}
