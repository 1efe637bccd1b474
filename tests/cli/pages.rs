//! `read`, `calendar` and `leaderboard`.

use crate::stand_in::{OTHER_TOKEN, Script, StandIn};

#[test]
fn a_statement_is_wrapped_and_cached_until_part_two_opens() {
    let (site, sandbox) = StandIn::start();
    let run = sandbox
        .run("read 2025/1")
        .exits(0)
        .says("heaps & would")
        .says("  - The first")
        .says("    2\n    3\n")
        .never_says("\x1b");
    assert!(run.stdout.lines().all(|line| line.chars().count() <= 80));
    sandbox.run("read 2025/1").never_says("Part Two");
    assert_eq!(site.take_requests(), ["GET /2025/day/1"]);
    sandbox.run("submit 2025/1 part1 60").exits(0);
    sandbox.run("read 2025/1").says("Part Two").says("Your answer was 60");
}

#[test]
fn examples_are_guessed_and_can_be_changed() {
    let (site, sandbox) = StandIn::start();
    site.state().stars.insert("/2025/day/1".into(), 1);
    sandbox
        .run("read 2025/1 --examples")
        .exits(0)
        .says("Block 3")
        .says("part 1: block 2, answer 9")
        .says("part 2: block 2, answer 24");
    assert_eq!(sandbox.read("inputs/2025/day01.page1.txt"), "2\n3\n4\n");
    sandbox.run("read 2025/1 part2 --block 3 --answer -1").exits(0);
    sandbox.run("read 2025/1 part1 --block 1").exits(0);
    sandbox
        .run("read 2025/1 --examples")
        .says("part 1: block 1, answer 9")
        .says("part 2: block 3, answer -1");
    assert_eq!(sandbox.read("inputs/2025/day01.page2.txt"), "2 * 3 * 4 -> 24\n");
    sandbox.run("read 2025/1 --block 9").exits(2);
}

#[test]
fn an_accepted_answer_that_differs_is_reported_and_not_stored() {
    let (site, sandbox) = StandIn::start();
    site.state().stars.insert("/2025/day/1".into(), 2);
    sandbox.write("answers/2025/day01.toml", "[mine]\npart1 = 61\n");
    sandbox.run("read 2025/1").exits(0).says("is 60, but 61 is stored");
    let answers = sandbox.read("answers/2025/day01.toml");
    assert!(answers.contains("part1 = 61") && answers.contains("part2 = \"6000\""));
}

#[test]
fn the_calendar_shows_stars_beside_what_is_here() {
    let (site, sandbox) = StandIn::start();
    sandbox.run("record day1 part1").exits(0);
    sandbox
        .run("calendar")
        .exits(0)
        .says("   1  **     yes     yes    part 1")
        .says("   2  *  ")
        .says("3 of 50 stars");
    site.take_requests();
    sandbox.run("calendar").says("3 of 50");
    sandbox.run("calendar 2026").exits(0).says("opens in").says("0 of 24");
    assert_eq!(site.take_requests(), [""; 0]);
}

#[test]
fn a_leaderboard_is_asked_for_every_fifteen_minutes_at_most() {
    let (site, mut sandbox) = StandIn::start();
    for (time, requests) in [("00:00", 1), ("14:59", 0), ("15:00", 1)] {
        let run =
            sandbox.set("AOC_NOW", &format!("2025-12-20T12:{time}Z")).run("leaderboard 1").exits(0);
        let run = run.says("*+...").says("anonymous user #2").never_says("\x1b").never_says("\x07");
        assert_eq!((run.stdout.lines().count(), site.take_requests().len()), (4, requests));
    }
    site.script("GET", 1, Script::Status(400, "You don't have permission".into()));
    for _ in 0..2 {
        sandbox.run("leaderboard 2").exits(3).says("no permission");
    }
    assert_eq!(site.take_requests().len(), 1);
}

#[test]
fn a_corrected_or_recorded_example_answer_is_not_lost() {
    let (_site, sandbox) = StandIn::start();
    sandbox.run("read day1 --answer 31").exits(0);
    std::fs::remove_file(sandbox.path("inputs/2022/day01.page1.txt")).unwrap();
    sandbox.run("read day1 --examples").says("answer 31");
    sandbox.run("record day1 part1 31 --input page1").exits(0);
    sandbox.run("read day1 --block 1 --answer 7").exits(0);
    assert_eq!(sandbox.run("day1 part1 --input page1 --json").column("expected"), ["7"]);
    assert_eq!(sandbox.pipe("day1 part1 --input - --json", "2\n3\n4").column("expected"), ["31"]);
}

#[test]
fn another_users_page_is_not_taken_for_yours() {
    let (site, mut sandbox) = StandIn::start();
    site.state().stars.insert("/2022/day/1".into(), 1);
    sandbox.run("read day1").says("stored 60");
    site.state().stars.clear();
    sandbox.set("AOC_SESSION", OTHER_TOKEN).run("fetch day1 --force").exits(0);
    sandbox.run("read day1").never_says("60");
    assert_eq!(sandbox.run("day1 part1 --json").column("status"), ["unchecked"]);
}

#[test]
fn the_calendar_shows_times_and_writes_a_readme() {
    let (_site, sandbox) = StandIn::start();
    sandbox.write("README.md", "# Mine\n");
    for _ in 0..2 {
        sandbox
            .run("calendar --readme")
            .exits(0)
            .says("00:04:05 (rank 7)  00:09:10 (rank 8)")
            .says(">24h");
    }
    snapbox::assert_data_eq!(
        sandbox.read("README.md"),
        snapbox::Data::from(
            r#"# Mine

<!-- advent stars 2022 -->
| 2022 | Part 1 | Part 2 |
| --- | --- | --- |
| [Day 1](https://adventofcode.com/2022/day/1) | ⭐ 00:04:05 (rank 7) | ⭐ 00:09:10 (rank 8) |
| [Day 2](https://adventofcode.com/2022/day/2) | ⭐ \>24h (rank 900) |  |

3 of 50 stars
<!-- /advent stars 2022 -->
"#
        )
        .raw()
    );
}

#[test]
fn a_readme_gets_every_year_that_has_a_star() {
    let (site, sandbox) = StandIn::start();
    let year = |year, count| {
        format!("<div><a>[{year}]</a> <span class=\"star-count\">{count}</span></div>")
    };
    let events = [year(2024, " 3*"), year(2023, ""), year(2016, "3*")].concat();
    site.script("GET /2025/events", 1, Script::Status(200, events));
    sandbox.run("calendar --readme").exits(0);
    let readme = sandbox.read("README.md");
    let years = readme.lines().filter_map(|line| line.strip_prefix("<!-- advent stars "));
    assert_eq!(years.collect::<Vec<_>>(), ["2024 -->", "2022 -->", "2016 -->"]);
    assert_eq!(site.take_requests().len(), 7);
    sandbox.run("calendar --readme").exits(0);
    assert_eq!((site.take_requests().len(), sandbox.read("README.md")), (0, readme));
    sandbox.run("calendar 2016 --readme=one.md").exits(0);
    assert_eq!(sandbox.read("one.md").matches("<!-- advent").count(), 1);
}

#[test]
fn a_read_only_link_needs_no_token_and_sends_none() {
    let (site, mut sandbox) = StandIn::start();
    let link = |id, key| {
        format!(
            "leaderboard https://example.invalid/2025/leaderboard/private/view/{id}?view_key={key}"
        )
    };
    sandbox.run(&link(7, "c0ffee")).exits(0).says("member");
    assert!(!site.state().requests[0].headers.contains_key("cookie"));
    sandbox.set("AOC_SESSION", "").run(&link(7, "c0ffee")).exits(0).says("member");
    assert_eq!(site.take_requests(), ["GET /2025/leaderboard/private/view/7.json?view_key=c0ffee"]);
    sandbox.run(&link(8, "decaf")).exits(3).says("its link").never_says("decaf");
    site.script("GET", 1, Script::CutOff);
    sandbox.run(&link(9, "decaf")).exits(3).never_says("decaf");
    sandbox.run(&link(9, "a/b")).exits(2).never_says("a/b");
}

#[test]
fn a_range_is_read_as_markdown() {
    let (site, sandbox) = StandIn::start();
    let run = sandbox
        .run("read 1-2 --markdown")
        .exits(0)
        .says("heaps \\& would like to know **how many there are**")
        .says("```\n2\n3\n4\n```")
        .says("- The first heap has `2`.");
    assert_eq!(
        (run.stdout.matches("## Day 1: Pebbles").count(), site.take_requests().len()),
        (2, 2)
    );
}

#[cfg(unix)]
#[test]
fn open_hands_the_address_to_the_browser() {
    let (site, mut sandbox) = StandIn::start();
    sandbox.write("browser", "#!/bin/sh\necho \"opened $1\" >&2");
    std::fs::set_permissions(
        sandbox.path("browser"),
        std::os::unix::fs::PermissionsExt::from_mode(0o755),
    )
    .unwrap();
    let run = sandbox.set("BROWSER", "./browser").run("open day3 part2").exits(0);
    assert!(
        run.stderr.starts_with("opened http://127.0.0.1")
            && run.stderr.ends_with("/2022/day/3#part2\n")
    );
    assert_eq!(site.take_requests(), [""; 0]);
}

#[test]
fn a_bare_race_does_not_count_down_for_months() {
    let (_site, mut sandbox) = StandIn::start();
    sandbox.set("AOC_NOW", "2025-12-25T12:00:00Z").run("race").exits(2).says("opens in 340d");
}
