//! `watch`, on a program, where there is no build to wait for.

use crate::programs::{CONFIG, SUM};
use crate::stand_in::{OTHER_TOKEN, Script, StandIn, TOKEN};
use crate::support::Sandbox;
use crate::terminal::Terminal;

fn start(script: &str, line: &str) -> (StandIn, Sandbox, Terminal) {
    let (site, mut sandbox) = StandIn::start();
    sandbox.write("advent.toml", CONFIG.replace("day{day}", "src/day{day}"));
    sandbox.write("src/day1.sh", script.replace("SUM", SUM));
    sandbox.write("inputs/2022/day01.example.txt", "1\n2\n");
    sandbox.run("fetch day1").exits(0);
    let terminal = Terminal::start(sandbox.set("NO_COLOR", "1"), line);
    (site, sandbox, terminal)
}

#[test]
fn prints_stand_under_their_own_row() {
    let script = "head -n 1 $1; test $(wc -l < $1) = 2 || seq 41; printf \"Part 1: $(head -n 1)5\\nPart 2: 0\\nno line end\"";
    let (_site, _sandbox, mut terminal) =
        start(&script.replace("$1", "\"$1\""), "watch day1 part1");
    snapbox::assert_data_eq!(
        terminal.wait_for(" s submit").replace('\r', ""),
        snapbox::str![[r#"

Running 2022/day01 ...
puzzle       part input        answer               status       parse    solve
2022/day01   1    example (sh) 15                   unchecked [..]
    example | 1
    example | no line end
2022/day01   1    mine (sh)    105                  unchecked [..]
    mine | 10
    mine | 1
...
    mine | 39
    ... 3 more lines; `advent 2022/day01 --input mine` shows them
Watching.
"#]]
    );
}

#[test]
fn every_input_runs_and_a_key_keeps_to_the_examples() {
    let (_site, sandbox, mut terminal) = start("echo 1", "watch day1 part1");
    terminal.wait_for("e examples only");
    sandbox.write("inputs/2022/day01.edge.txt", "3\n");
    assert!(terminal.wait_for("e examples only").contains("edge (sh)"));
    terminal.press("e");
    assert_eq!(terminal.wait_for("e every input").matches("(sh)").count(), 1);
    let screen = Terminal::start(&sandbox, "watch day1 part1 --input edge").wait_for("Watching");
    assert!(screen.contains("edge") && screen.matches("(sh)").count() == 1);
}

#[test]
fn a_hang_is_named_and_a_replaced_folder_is_still_watched() {
    let (_site, sandbox, mut terminal) = start("echo stuck; sleep 100", "watch day1 part1");
    terminal.wait_for("Running example ...");
    terminal.wait_for("example | stuck");
    for answer in ["777", "888"] {
        sandbox.write("new/day1.sh", format!("echo {answer}"));
        std::fs::remove_dir_all(sandbox.path("src")).unwrap();
        std::fs::rename(sandbox.path("new"), sandbox.path("src")).unwrap();
        terminal.wait_for(answer);
    }
}

#[test]
fn a_key_press_during_a_cooldown_sends_when_it_ends() {
    let (site, _sandbox, mut terminal) = start("echo SUM", "watch day1");
    site.script(
        "POST",
        1,
        Script::Says("You gave an answer too recently. You have 1s left to wait."),
    );
    terminal.wait_for("s submit");
    terminal.press("s");
    terminal.wait_for("60 goes out when the cooldown ends");
    terminal.wait_for("60 is right");
    assert_eq!(site.take_posts().len(), 2);
}

#[test]
fn a_queued_answer_is_dropped_when_the_code_no_longer_gives_it() {
    for script in [&*format!("echo {SUM}"), "exit 3"] {
        let (site, sandbox, mut terminal) = start("echo $((SUM + 1))", "watch day1 part1");
        site.script(
            "POST",
            1,
            Script::Says("You gave an answer too recently. You have 4m left to wait."),
        );
        terminal.wait_for("s submit");
        terminal.press("s");
        terminal.wait_for("61 goes out when the cooldown ends");
        // A key that comes right behind a submit is dropped as an impatient one.
        std::thread::sleep(std::time::Duration::from_millis(300));
        terminal.press("e");
        terminal.wait_for("e every input");
        sandbox.write("src/day1.sh", script);
        terminal.wait_for("61 goes out only if your input gives it again");
        terminal.wait_for("e every input");
        terminal.press("e");
        terminal.wait_for("61 will not be sent");
    }
}

#[test]
fn a_guess_for_part_two_cannot_hang_after_part_one_is_confirmed() {
    let script =
        "test $(wc -l < \"$1\") = 1 && sleep 100; n=SUM; echo Part 1: $n; echo Part 2: ${n}00";
    let (_site, sandbox, mut terminal) = start(script, "watch day1");
    terminal.wait_for("s submit");
    sandbox.write("answers/2022/day01.toml", "[page1]\npart1 = '9'\npart2 = '24'\nguess2 = '24'\n");
    sandbox.write("inputs/2022/day01.page1.txt", "2\n");
    terminal.wait_for("did not finish in 5s");
    terminal.wait_for("s submit");
    terminal.press("s");
    terminal.wait_for("60 is right");
}

#[test]
fn a_race_outlasts_an_outage() {
    let (site, mut sandbox) = StandIn::start();
    sandbox.write("advent.toml", CONFIG);
    sandbox.write("day1.sh", "echo 60");
    site.script("GET", 100, Script::Status(503, String::new()));
    let mut terminal = Terminal::start(sandbox.set("NO_COLOR", "1"), "race day1 --input mine");
    terminal.wait_for("s submit");
    site.state().scripts.clear();
    terminal.press("r");
    assert!(terminal.wait_for("s submit").contains(" 60 "));
}

#[test]
fn an_answer_is_not_sent_for_another_input_or_other_parameters() {
    let (site, sandbox, mut terminal) = start("echo SUM", "watch day1 part1 --param size=2");
    terminal.wait_for("s submit");
    terminal.press("s");
    terminal.wait_for("was computed with --param");

    let mut sandbox = sandbox;
    sandbox.set("AOC_SESSION", "").pipe("login", TOKEN).exits(0);
    let mut terminal = Terminal::start(&sandbox, "watch day1 part1");
    terminal.wait_for("s submit");
    sandbox.pipe("login", OTHER_TOKEN).exits(0);
    terminal.press("s");
    terminal.wait_for("no longer yours");
    assert_eq!(site.take_posts(), [""; 0]);
}
