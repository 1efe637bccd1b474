//! A token that is renewed, and one that is another person's.

use crate::stand_in::{INPUT, OTHER_TOKEN, RENEWED_TOKEN, Script, StandIn, TOKEN};
use crate::support::Sandbox;

fn by_variable(sandbox: &mut Sandbox, token: &str) {
    sandbox.set("AOC_SESSION", token);
}

fn by_login(sandbox: &mut Sandbox, token: &str) {
    sandbox.set("AOC_SESSION", "").pipe("login", token).exits(0);
}

#[test]
fn another_persons_token_gets_its_own_input_and_guesses() {
    for switch in [by_variable, by_login] {
        let (site, mut sandbox) = StandIn::start();
        sandbox.pose_as_checkout();
        switch(&mut sandbox, TOKEN);
        sandbox.run("submit day1 part1 100").exits(1).says("too high");
        // The second person's input is the first's twice over.
        site.state().answers[0] = "120".into();
        switch(&mut sandbox, OTHER_TOKEN);
        sandbox.run("submit day1").exits(0).says("120 is right");
        let rows = sandbox.run("check 1 p1 --variant default --json").exits(0);
        assert_eq!(
            [rows.column("answer"), rows.column("expected")],
            [["9", "120", "60"], ["9", "120", "null"]]
        );
    }
}

#[test]
fn another_persons_accepted_answer_is_not_stored_for_the_first_text() {
    let (site, mut sandbox) = StandIn::start();
    sandbox.run("fetch day1").exits(0);
    site.state().answers[0] = "120".into();
    site.state().stars.insert("/2022/day/1".into(), 1);
    sandbox.set("AOC_SESSION", OTHER_TOKEN).run("read day1").says("stored 120");
    assert_eq!(sandbox.run("day1 part1 --json").column("status"), ["correct"]);
}

#[test]
fn a_renewed_token_downloads_nothing() {
    for switch in [by_variable, by_login] {
        let (site, mut sandbox) = StandIn::start();
        switch(&mut sandbox, TOKEN);
        sandbox.run("fetch day1").exits(0);
        site.take_requests();
        switch(&mut sandbox, RENEWED_TOKEN);
        for line in ["day1 part1", "fetch day1", "day1 part1"] {
            sandbox.run(line).exits(0);
        }
        assert_eq!(site.take_requests(), ["GET /settings"]);
    }
}

#[test]
fn a_refused_token_does_not_stop_a_stored_input() {
    let (_site, mut sandbox) = StandIn::start();
    sandbox.run("fetch day1").exits(0);
    assert_eq!(
        sandbox.set("AOC_SESSION", "0badc0ffee").run("day1 part1 -q").exits(0).stdout,
        "60\n"
    );
}

#[test]
fn a_login_ends_a_leaderboards_refusal() {
    let (site, sandbox) = StandIn::start();
    site.script("GET", 1, Script::Status(400, String::new()));
    sandbox.run("leaderboard 1").exits(3);
    sandbox.pipe("login", TOKEN).exits(0);
    sandbox.run("leaderboard 1").exits(0);
}

fn take_down_settings(site: &StandIn) {
    site.script("GET /settings", 20, Script::Status(503, String::new()));
}

#[test]
fn a_download_settles_whose_input_it_is_when_the_site_will_not_say() {
    for (token, answer) in [(RENEWED_TOKEN, "60"), (OTHER_TOKEN, "120")] {
        let (site, mut sandbox) = StandIn::start();
        sandbox.pose_as_checkout();
        sandbox.run("fetch day1").exits(0);
        sandbox.run("read day1").exits(0);
        site.state().answers[0] = answer.into();
        take_down_settings(&site);
        site.take_requests();
        sandbox.set("AOC_SESSION", token).run("read day1").exits(0).says("Pebbles");
        assert_eq!(site.take_requests(), ["GET /settings"]);
        sandbox.run("submit day1 part1").exits(0).says(&format!("{answer} is right"));
    }
}

#[test]
fn renewing_a_token_keeps_inputs_guesses_and_the_cooldown() {
    let (site, mut sandbox) = StandIn::start();
    sandbox.write("inputs/2022/day01.txt", INPUT);
    sandbox.run("submit day1 part1 100").exits(1);
    site.take_requests();
    sandbox.set("AOC_SESSION", RENEWED_TOKEN).run("day1 part1").exits(0);
    assert_eq!(site.take_downloads(), [""; 0]);
    sandbox.run("guesses day1").says("below 100").never_says("no cooldown");
}

#[test]
fn nothing_is_stored_offline_for_another_persons_text() {
    let (site, mut sandbox) = StandIn::start();
    sandbox.run("fetch day1").exits(0);
    site.state().answers[0] = "120".into();
    site.state().stars.insert("/2022/day/1".into(), 1);
    site.script("GET /2022/day/1/input", 3, Script::Status(503, String::new()));
    sandbox.set("AOC_SESSION", OTHER_TOKEN).run("read day1").never_says("stored 120");
    sandbox.run("read day1 --offline").exits(0).never_says("stored 120");
    sandbox.run("record day1 part1 120 --offline").exits(2).says("no input of yours");
}

#[test]
fn two_people_with_the_same_input_each_earn_the_star() {
    let (site, mut sandbox) = StandIn::start();
    sandbox.pose_as_checkout();
    sandbox.run("submit day1 part1").exits(0).says("60 is right");
    site.state().stars.clear();
    site.script("GET /2022/day/1/input", 1, Script::Status(200, INPUT.into()));
    sandbox.set("AOC_SESSION", OTHER_TOKEN).run("submit day1 part1").exits(0).says("60 is right");
}
