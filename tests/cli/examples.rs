//! Examples from a page: which are picked, and that a guess never stands in the way.

use crate::stand_in::StandIn;
use crate::support::Sandbox;

/// A stand-in with these statements and this input, where `stars` are earned on 2022/day01.
fn serve(input: &str, [one, two]: [&str; 2], stars: usize) -> (StandIn, Sandbox) {
    let (site, sandbox) = StandIn::start();
    sandbox.pose_as_checkout();
    let article = |body: &str| {
        let body = body.replace("[[", "<pre><code>").replace("]]", "</code></pre>");
        let body = body.replace("{{", "<code><em>").replace("}}", "</em></code>");
        format!(
            "<article class=\"day-desc\"><h2>Title</h2>{body}<p><em>What is the total of your heaps?</em></p></article>"
        )
    };
    site.state().input = input.into();
    site.state().articles = [article(one), article(two)];
    site.state().stars.insert("/2022/day/1".into(), stars);
    (site, sandbox)
}

/// Each saved example as its text and its two answers.
fn picked(input: &str, parts: [&str; 2]) -> Vec<String> {
    let (_site, sandbox) = serve(input, parts, 1);
    sandbox.run("read day1 --examples").exits(0);
    let listed = sandbox.run("list day1 --json").rows().remove(0);
    let pages = listed["inputs"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|input| input["name"].as_str().unwrap().starts_with("page"));
    let line = |input: &serde_json::Value| {
        let text =
            sandbox.read(&format!("inputs/2022/day01.{}.txt", input["name"].as_str().unwrap()));
        let [one, two] = ["part1", "part2"].map(|part| input[part].as_str().unwrap_or("-"));
        format!("{} => {one} {two}", text.trim().replace('\n', "/"))
    };
    pages.map(line).collect()
}

const LINES: &str = "10\n20\n30\n40\n";

#[test]
fn a_plain_number_is_no_answer() {
    let one = "<p>For example:</p>[[2\n3]]<p>The heron has <code>2</code> legs.</p>";
    assert_eq!(picked(LINES, [one, "<p>It takes <code>9</code> steps.</p>"]), ["2/3 => - -"]);
}

#[test]
fn several_examples_each_keep_their_own_answer() {
    let one = "<p>For example:</p>[[2\n3]]<p>The total is {{5}}.</p><p>Here is a larger example:</p>[[4\n5\n6]]<p>Its total is {{15}}.</p>";
    let two = "<p>In the first example the total is now {{6}}.</p><p>In the second example, the total is {{120}}.</p>";
    assert_eq!(picked(LINES, [one, two]), ["2/3 => 5 6", "4/5/6 => 15 120"]);
}

#[test]
fn short_examples_in_a_list_are_kept() {
    let list = |a, b| {
        format!(
            "<p>Here are some examples:</p><ul><li><code>abcab</code> totals {{{{{a}}}}}.<li><code>zzz</code> totals {{{{{b}}}}}.</ul>"
        )
    };
    assert_eq!(
        picked("qwertyqwerty\n", [&list(1, 2), &list(3, 4)]),
        ["abcab => 1 3", "zzz => 2 4"]
    );
}

#[test]
fn a_toy_a_diagram_and_working_are_passed_over() {
    let one = "<p>A nest:</p>[[(~~)]]<p>For example:</p>[[1\n1]]<p>The first has {{1}} pebble.</p>\
               <p>Here is a full example:</p>[[7\n8]]<p>So the total is <code>7 + 8 = <em>15</em></code>.</p>";
    let two = "<p>In the example above, after one step the heaps are:</p>[[8\n9]]<p>The total is {{17}}.</p>";
    assert_eq!(picked(LINES, [one, two]), ["7/8 => 15 17"]);
}

#[test]
fn part_two_may_have_an_example_of_its_own_or_none() {
    let one = "<p>For example:</p>[[2\n3]]<p>The total is {{5}}.</p>";
    let two = "<p>Suppose the heaps are:</p>[[9\n9]]<p>The total is {{81}}.</p>";
    assert_eq!(picked(LINES, [one, two]), ["2/3 => 5 -", "9/9 => - 81"]);
    assert_eq!(picked(LINES, [one, "<p>Now do it <code>75</code> times.</p>"]), ["2/3 => 5 -"]);
}

#[test]
fn an_example_may_stand_in_the_prose() {
    let one =
        "<p>For example, suppose the heaps are <code>125 17</code>. Then the total is {{142}}.</p>";
    assert_eq!(picked("3 4500 77 1\n", [one, ""]), ["125 17 => 142 -"]);
}

const MISLEADING: &str = "<p>For example:</p>[[2\n3]]<p>The total is {{8}}.</p><p>Another example:</p>[[1\n1]]<p>The total is {{2}}.</p>";

#[test]
fn a_wrong_guess_warns_and_a_solver_that_agrees_confirms() {
    let (_site, sandbox) = serve(LINES, [MISLEADING, ""], 0);
    sandbox.run("read day1 --examples").says("answer 8 (a guess)").says("answer 2 (a guess)");
    let run = sandbox.run("check 1 p1 --variant default --json").exits(0);
    assert_eq!(
        [&run.column("status")[..2], &run.column("guess")[..2]],
        [["unchecked", "correct"], ["8", "null"]]
    );
    sandbox.run("list day1").says("8 (a guess)").never_says("2 (a guess)");
    sandbox.run("read day1 --confirm").exits(0).never_says("(a guess)");
    sandbox.run("submit day1").exits(4).says("fails on the example `page1`");
}

#[test]
fn a_right_solver_earns_both_stars_past_several_examples_of_which_one_is_wrong() {
    let two = "<p>In the first example, the total is {{120}}.</p>";
    let (site, sandbox) = serve("10\n\n20\n\n30\n", [&MISLEADING.replace("\n", "\n\n"), two], 0);
    site.state().answers = ["30".into(), "60".into()];
    sandbox.run("read day1 --examples").exits(0);
    sandbox.run("submit day1").exits(0).says("only guessed").says("30 is right");
    // The solver fails on both examples, which have too few groups for part two.
    sandbox.run("submit day1").exits(0).says("only a guess").says("60 is right");
}

#[test]
fn an_example_that_needs_parameters_stops_nothing_and_can_be_given_them() {
    let one = "<p>For example:</p>[[Sensor at x=0, y=0: closest beacon is at x=2, y=0]]<p>In row one the total is {{3}}.</p>";
    let sample = crate::support::bundled("inputs/2022/day15.sample.txt");
    let (site, sandbox) = serve(&sample, [one, "<p>There the total is {{5}}.</p>"], 0);
    let right = sandbox.run("day15 --input sample --json").column("expected");
    site.state().answers = right.try_into().unwrap();
    sandbox.run("read day15 --examples").says("answer 3 (a guess)");
    sandbox.run("submit day15").exits(0).says("--param");
    sandbox.run("submit day15").exits(0).says("a star for 2022/day15 part 2");
    sandbox.run("read day15 --param row=1").exits(0).says("row=1");
    assert_eq!(sandbox.run("day15 part1 --input page1 --json").column("status"), ["correct"]);
}

#[test]
fn a_deleted_or_corrected_answer_stays_so() {
    for edited in ["[page1]\nguess1 = '8'\n", "", "[page1]\npart1 = 5\nguess1 = '8'\n"] {
        let (_site, sandbox) = serve(LINES, [MISLEADING, ""], 0);
        sandbox.run("read day1 --examples").exits(0);
        sandbox.write("answers/2022/day01.toml", edited);
        sandbox.run("read day1 --examples --refresh").exits(0).never_says("(a guess)");
        assert_eq!(sandbox.read("answers/2022/day01.toml"), edited);
    }
}

#[test]
fn a_block_can_be_added_and_an_example_removed() {
    let one = "<p>A nest:</p>[[4\n4]]<p>For example:</p>[[2\n3]]<p>The total is {{5}}.</p>";
    let (_site, sandbox) = serve(LINES, [one, ""], 0);
    sandbox
        .run("read day1 --block 1 --add --answer 8")
        .exits(0)
        .says("block 2, answer 5")
        .says("block 1, answer 8,");
    sandbox.run("read day1 --input page1 --remove").exits(0).never_says("answer 5");
    sandbox.run("read day1 --examples").never_says("answer 5 ");
    assert!(!sandbox.path("inputs/2022/day01.page1.txt").exists());
}

#[test]
fn a_page_of_twenty_thousand_examples_keeps_a_few() {
    let one: String = (0..20_000)
        .map(|n| format!("<p>For example:</p>[[{n}\n1]]<p>The total is {{{{{}}}}}.</p>", n + 1))
        .collect();
    assert_eq!(picked(LINES, [&one, ""]).len(), 12);
}

#[cfg(unix)]
fn with_both_parts_read() -> Sandbox {
    let (site, sandbox) = StandIn::start();
    site.state().stars.insert("/2022/day/1".into(), 1);
    sandbox.write("advent.toml", crate::programs::CONFIG);
    sandbox.write(
        "day1.sh",
        format!(
            "n=$(({} * ${{AOC_PARAM_K:-1}})); echo $n; echo $((n * 4 / 3))",
            crate::programs::SUM
        ),
    );
    sandbox.run("read day1 --examples").exits(0);
    sandbox
}

#[cfg(unix)]
#[test]
fn a_parameter_for_one_part_leaves_the_other_parts_example_alone() {
    let sandbox = with_both_parts_read();
    sandbox.run("read day1 part1 --answer 9.0 --offline").exits(0);
    sandbox.run("read day1 part2 --param k=2 --offline").exits(0);
    let run = sandbox.run("day1 --with-examples --json --offline");
    let rows = run.column("input").into_iter().zip(run.column("status")).take(2);
    assert_eq!(
        rows.map(|(input, status)| input + " " + &status).collect::<Vec<_>>(),
        ["page1 correct", "page2 correct"]
    );
}

#[cfg(unix)]
#[test]
fn an_edited_example_that_is_removed_is_kept_but_does_not_run() {
    let sandbox = with_both_parts_read();
    sandbox.write("inputs/2022/day01.page1.txt", "7\n");
    for part in ["part1", "part2"] {
        sandbox.run(&format!("read day1 {part} --remove --offline")).exits(0);
    }
    sandbox.run("day1 --with-examples --offline").never_says("page1");
    assert_eq!(sandbox.read("inputs/2022/day01.page1.txt.removed"), "7\n");
}
