//! `fetch`, `login`, and downloads on the way to solving.

use crate::stand_in::{INPUT, OTHER_TOKEN, Script, StandIn, TOKEN};
use crate::terminal::Terminal;

#[test]
fn an_input_is_downloaded_once() {
    let (site, mut sandbox) = StandIn::start();
    sandbox.set("AOC_CONTACT", "a contact");
    for _ in 0..2 {
        assert_eq!(sandbox.run("day1 part1 --json").exits(0).column("answer"), ["60"]);
    }
    sandbox.run("fetch day1").exits(0).says("already");
    assert_eq!(
        site.state().requests[0].headers["user-agent"],
        format!("advent-runner/{} (a contact)", env!("CARGO_PKG_VERSION"))
    );
    assert_eq!(site.take_requests(), ["GET /2022/day/1/input", "GET /settings"]);
    // Each of these has a puzzle without an input, and a token, and still has no cause to ask.
    for line in ["golf", "day2 --offline", "check 1 2 part1 --allow-empty", "day2 --input sample"] {
        sandbox.run(line).exits(0).says(" correct");
    }
    assert_eq!(site.take_requests(), [""; 0]);
    sandbox.run("day2");
    assert_eq!(site.take_requests(), ["GET /2022/day/2/input"]);
}

#[test]
fn each_failure_has_its_own_error_and_caches_nothing() {
    let status = |code, body: &str| Script::Status(code, body.into());
    for (script, tries, words) in [
        (status(400, "Puzzle inputs differ by user."), 1, "did not accept the token"),
        (
            status(404, "Please don't repeatedly request this endpoint before it unlocks!"),
            1,
            "still locked",
        ),
        (status(404, "nothing"), 1, "no such page"),
        (status(403, ""), 1, "trying again will not help"),
        (status(429, ""), 1, "fewer requests"),
        (status(500, "oops"), 3, "HTTP 500"),
        (status(302, "<html>"), 1, "a redirect"),
        (status(200, "<!DOCTYPE html><html>"), 1, "an HTML page"),
        (status(200, ""), 1, "an empty body"),
        (Script::CutOff, 3, "cut off"),
        (Script::Stall, 3, "timed out"),
        (Script::Endless, 3, "over the limit of 16 MiB"),
    ] {
        let (site, mut sandbox) = StandIn::start();
        sandbox.set(
            "AOC_HTTP_TIMEOUT_SECONDS",
            if matches!(script, Script::Stall) { "0.5" } else { "60" },
        );
        site.script("GET", tries, script);
        assert_eq!(sandbox.run("day12 --json").exits(3).says(words).column("input"), ["mine"; 2]);
        assert_eq!(site.take_requests().len(), tries, "{words}");
        assert!(!sandbox.path("inputs/2022/day12.txt").exists());
        sandbox.set("AOC_HTTP_TIMEOUT_SECONDS", "60").run("fetch day12").exits(0);
        assert_eq!(sandbox.read("inputs/2022/day12.txt"), INPUT);
    }
}

#[test]
fn a_stale_variable_is_named_and_its_value_is_not() {
    let (site, mut sandbox) = StandIn::start();
    sandbox.pipe("login", format!(" session={TOKEN}\r\n")).exits(0).never_says(TOKEN);
    sandbox.set("AOC_SESSION", "").set("ADVENT_OF_CODE_SESSION", "0badc0ffee0badc0ffee");
    site.take_requests();
    sandbox.run("fetch 2022").exits(3).says("ADVENT_OF_CODE_SESSION").never_says("0badc0ffee");
    assert_eq!(site.take_requests().len(), 1);
    sandbox
        .set("ADVENT_OF_CODE_SESSION", "a\r\nX: b")
        .run("fetch 1")
        .exits(3)
        .says("is not a token");
    sandbox.set("ADVENT_OF_CODE_SESSION", "").run("fetch 1").exits(0);
}

#[test]
fn login_checks_the_token_and_keeps_it_private() {
    let (_site, mut sandbox) = StandIn::start();
    sandbox.set("AOC_CONTACT", "");
    sandbox.set("AOC_SESSION", "").run("fetch 1").exits(3).says("advent login");
    sandbox.pipe("login", "abcdef").exits(3);
    assert!(!sandbox.home().join("token").exists());
    let mut terminal = Terminal::start(&sandbox, "login");
    terminal.wait_for("hidden: ");
    terminal.press(&format!("{TOKEN}\r"));
    assert!(!terminal.wait_for("none): ").contains(TOKEN));
    terminal.press("\r");
    terminal.wait_for("Logged in");
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::MetadataExt::mode(&sandbox.home().join("token").metadata().unwrap())
            & 0o777,
        0o600
    );
    sandbox.pipe("login", OTHER_TOKEN).exits(0).says("another user");
}

#[test]
fn a_day_opens_at_five_and_not_before() {
    let (site, mut sandbox) = StandIn::start();
    sandbox.set("AOC_NOW", "2025-12-03T04:59:59Z");
    for line in ["fetch 2025/3", "read 2025/3", "submit 2025/3 7"] {
        sandbox.run(line).exits(3).says("locked");
    }
    sandbox.run("fetch 2025/13").exits(2);
    assert_eq!(site.take_requests(), [""; 0]);
    sandbox.run("fetch --wait").exits(0).says("2025/day03 is saved");
    sandbox.set("AOC_NOW", "2025-12-04T05:00:00Z").run("fetch 2025").exits(0);
    assert_eq!(site.take_downloads(), [3, 1, 2, 4].map(|day| format!("GET /2025/day/{day}/input")));
}

#[test]
fn force_keeps_a_differing_input_with_its_answers() {
    let (_site, sandbox) = StandIn::start();
    sandbox.write("inputs/2022/day01.txt", "7\n");
    sandbox.write("answers/2022/day01.toml", "[mine]\npart1 = 7\n");
    sandbox.run("fetch 1 --force").exits(0).says("kept as `mine-");
    assert_eq!(
        sandbox.run("check 1 p1 --variant default --json").column("status"),
        ["unchecked", "correct"]
    );
}

#[test]
fn several_downloads_show_a_bar_and_one_failure_costs_one() {
    let (site, sandbox) = StandIn::start();
    site.script("GET /2022/day/2/", 1, Script::Status(404, String::new()));
    let mut terminal = Terminal::start(&sandbox, "fetch 1 2 3");
    terminal.wait_for("/3 downloading");
    terminal.wait_for("day03 is saved");
    assert_eq!(terminal.exit_code(), 3);
}

#[test]
fn a_second_account_has_its_own_token_input_and_guesses() {
    let (site, sandbox) = StandIn::start();
    sandbox.run("fetch 1 --account work").exits(3).says("login --account work");
    sandbox.pipe("login --account work", OTHER_TOKEN).exits(0);
    sandbox.run("submit 1 part1 99").exits(1);
    assert_eq!(sandbox.run("1 p1 --account work -q").stdout, "120\n");
    sandbox.run("submit 1 part1 99 --account work").exits(1);
    sandbox.pipe("login --account work", OTHER_TOKEN).exits(0);
    site.take_requests();
    sandbox.run("fetch 1 --account work").exits(0).says("day01.work.txt");
    assert_eq!(site.take_requests(), [""; 0]);
    sandbox.run("fetch 1 --account ../up").exits(2);
}

#[test]
fn a_forbidden_request_ends_a_batch() {
    let (site, sandbox) = StandIn::start();
    site.script("GET", 25, Script::Status(403, String::new()));
    sandbox.run("fetch 2022").exits(3).says("--contact");
    assert_eq!(site.take_requests().len(), 1);
}

#[test]
fn login_and_init_mention_a_missing_contact() {
    let (_site, mut sandbox) = StandIn::start();
    sandbox.set("AOC_CONTACT", "");
    sandbox.run("init a --language c").exits(0).says("name a contact");
    sandbox.pipe("login", TOKEN).exits(0).says("name no contact");
    sandbox.pipe("login --contact somewhere", TOKEN).exits(0).never_says("no contact");
    sandbox.run("init b --language c").exits(0).never_says("contact");
}

/// The proxy is a loopback listener that takes the greeting and hangs up.
#[test]
fn a_socks_proxy_is_spoken_to() {
    let proxy = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let (_site, mut sandbox) = StandIn::start();
    // Proxies are not used for plain loopback, so this is the stand-in's address in its IPv6 form.
    let (_, address) = sandbox.variables.iter().rfind(|(name, _)| name == "AOC_BASE_URL").unwrap();
    let address = address.replace("http://127.0.0.1", "https://[::ffff:127.0.0.1]");
    sandbox.set("AOC_BASE_URL", &address).set("NO_PROXY", "").set("no_proxy", "");
    for name in ["HTTPS_PROXY", "https_proxy", "ALL_PROXY", "all_proxy"] {
        sandbox.set(name, &format!("socks5h://{}", proxy.local_addr().unwrap()));
    }
    let mut child = sandbox.command("fetch day1").spawn().unwrap();
    let (sender, greeting) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        let mut version = [0];
        std::io::Read::read_exact(&mut proxy.accept().unwrap().0, &mut version).unwrap();
        sender.send(version)
    });
    let greeting = greeting.recv_timeout(std::time::Duration::from_secs(30));
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!(greeting, Ok([5]));
}

#[test]
fn a_missing_contact_is_mentioned_once_and_asked_for_once() {
    let (site, mut sandbox) = StandIn::start();
    sandbox.set("AOC_CONTACT", "");
    sandbox.run("fetch day1").exits(0).says("login --contact");
    sandbox.run("fetch day2").exits(0).never_says("contact");
    let mut terminal = Terminal::start(&sandbox, "fetch day3");
    terminal.wait_for("Your email or URL");
    terminal.press("me@example.org\n");
    assert_eq!(terminal.exit_code(), 0);
    assert_eq!(Terminal::start(&sandbox, "fetch day4").exit_code(), 0);
    let requests = &site.state().requests;
    assert!(requests[requests.len() - 2].headers["user-agent"].contains("me@example.org"));
}

#[test]
fn a_clock_that_is_ahead_of_the_sites_only_delays_the_download() {
    let (site, mut sandbox) = StandIn::start();
    sandbox.set("AOC_NOW", "2025-12-01T05:00:01Z");
    site.script("GET /2025", 2, Script::Header(404, "Date: Mon, 01 Dec 2025 04:59:59 GMT"));
    sandbox.run("fetch 2025/1").exits(0).says("by the site's clock");
    assert_eq!(site.take_downloads().len(), 3);
}

#[test]
fn a_pause_that_the_site_asks_for_is_kept() {
    let (site, sandbox) = StandIn::start();
    site.script("GET /2022", 1, Script::Header(503, "Retry-After: 1"));
    sandbox.run("fetch day1").exits(0).says("the site is busy");
    site.take_requests();
    site.script("GET /2022", 1, Script::Header(503, "Retry-After: 600"));
    sandbox.run("fetch 2-5").exits(3).says("not to be tried again");
    assert_eq!(site.take_downloads().len(), 1);
}

#[test]
fn a_refused_client_is_not_called_a_stranger_to_the_leaderboard() {
    let (site, sandbox) = StandIn::start();
    site.script("GET /2022/leaderboard", 1, Script::Status(403, "Blocked".into()));
    sandbox.run("leaderboard 1").exits(3).says("refuses this client").never_says("member");
}
