//! `show`: pictures that tell the truth, in every format.

use advent_runner::toolkit::{Direction, Grid, Point};

use crate::hill;
use crate::support::Sandbox;
use crate::terminal::Terminal;

fn grid(text: &str) -> Grid<u8> {
    Grid::parse(text.split("\n\n").next().unwrap(), "anything", Some).unwrap()
}

/// The plain picture, and the answer.
fn show(line: &str, input: &str) -> (Grid<u8>, String) {
    let sandbox = Sandbox::new();
    let picture = grid(&sandbox.pipe(&format!("show {line} --input -"), input).stdout);
    (picture, sandbox.pipe(&format!("{line} --input - -q"), input).stdout.trim().to_owned())
}

fn generate(puzzle: &str, seed: u64) -> String {
    Sandbox::new().run(&format!("generate {puzzle} --seed {seed}")).stdout
}

fn way(arrow: u8) -> Option<Direction> {
    Direction::ALL.into_iter().find(|way| way.arrow() == char::from(arrow))
}

/// The cells from the arrow that none points at to `E`, which must take in every arrow.
fn follow(picture: &Grid<u8>) -> Vec<Point> {
    let next = |at: &Point| way(picture[*at]).map(|way| *at + way);
    let arrows: Vec<Point> = picture.points().filter(|at| next(at).is_some()).collect();
    let first = arrows.iter().find(|at| arrows.iter().all(|other| next(other) != Some(**at)));
    let route: Vec<Point> =
        std::iter::successors(first.copied(), next).take(arrows.len() + 1).collect();
    assert_eq!((route.len(), picture[*route.last().unwrap()]), (arrows.len() + 1, b'E'));
    route
}

#[test]
fn day12s_arrows_are_a_legal_shortest_route() {
    assert_eq!(
        [1, 2].map(|part| follow(&show(&format!("day12 p{part}"), &hill()).0).len() - 1),
        [31, 29]
    );
    for (input, part) in
        itertools::iproduct!([hill(), generate("day12", 2), generate("day12", 3)], [1, 2])
    {
        let (map, (picture, answer)) = (grid(&input), show(&format!("day12 p{part}"), &input));
        let height = |at: Point| match map[at] {
            b'S' => b'a',
            b'E' => b'z',
            letter => letter,
        };
        let route = follow(&picture);
        assert_eq!((route.len() - 1).to_string(), answer);
        assert!(if part == 1 { map[route[0]] == b'S' } else { height(route[0]) == b'a' });
        assert!(
            route.windows(2).all(|step| height(step[1]) <= height(step[0]) + 1)
                && map[route[route.len() - 1]] == b'E'
        );
        assert!(picture.cells().iter().all(|cell| b"^v<>E.".contains(cell)));
    }
}

fn numbers(input: &str) -> Grid<u64> {
    let rows = input.lines().take_while(|line| !line.starts_with('S'));
    Grid::from_rows(
        rows.map(|line| (line, line.split(' ').map(|word| word.parse().unwrap_or(0)).collect())),
    )
    .unwrap()
}

#[test]
fn the_lullabys_marks_are_where_he_stood() {
    for input in (1..=6).map(|seed| generate("lullaby", seed)) {
        let (cells, (picture, _)) = (numbers(&input), show("lullaby", &input));
        let (mut at, mut facing, mut stood) = (Point::ORIGIN, Direction::Right, Vec::new());
        while let Some(&length) = cells.get(at) {
            stood.push(at);
            (at, facing) = (at + facing.offset() * length as i32, facing.turn_right());
        }
        let exit =
            Point::new(at.x.clamp(-1, cells.width() as i32), at.y.clamp(-1, cells.height() as i32));
        let corner = picture.find(|&cell| cell == b'E').unwrap() - exit;
        assert!(cells.points().all(|at| (picture[corner + at] == b'X') == stood.contains(&at)));
    }
    assert_eq!(show("lullaby", "1 1\n1 1").0.cells(), b"XXXX");
}

#[test]
fn the_tactics_route_costs_the_answer() {
    for input in (1..=4).map(|seed| generate("tactics", seed)) {
        let (costs, (picture, answer)) = (numbers(&input), show("tactics part2", &input));
        let entered: Vec<u64> = follow(&picture)[1..].iter().map(|&at| costs[at]).collect();
        assert_eq!(
            (entered.iter().sum::<u64>().to_string(), entered.contains(&0)),
            (answer, false)
        );
    }
}

#[test]
fn counted_cells_are_the_answer() {
    for (line, day, glyph) in
        [("9 p1", "9", b'#'), ("9 p2", "9", b'#'), ("14 p1", "14", b'o'), ("14 p2", "14", b'o')]
    {
        let (picture, answer) = show(line, &generate(day, 1));
        assert_eq!(
            picture.cells().iter().filter(|&&cell| cell == glyph).count().to_string(),
            answer,
            "{line}"
        );
    }
}

#[test]
fn images_are_written_and_text_in_them_is_escaped() {
    let sandbox = Sandbox::new();
    for (file, magic) in [("a.png", &b"\x89PNG"[..]), ("a.GIF", b"GIF89a"), ("a.svg", b"<svg")] {
        sandbox.run(&format!("show day12 --out {file}")).exits(0).says("31");
        assert!(std::fs::read(sandbox.path(file)).unwrap().starts_with(magic));
    }
    sandbox.run("show day12 --out a.jpg").exits(2);
    sandbox.run("show day1").exits(2).says("has no picture").says("2022/day09");

    let sandbox = Sandbox::unruly();
    sandbox.pipe("show zero --input - --out a.svg", "x").exits(0).says("scaled down");
    assert!(sandbox.read("a.svg").contains("&lt;script&gt;&amp;\u{fffd}"));
    sandbox.pipe("show zero --input -", "x").exits(0).never_says("\x1b");
}

#[test]
fn a_wide_map_is_scaled_to_the_terminal() {
    let picture =
        Terminal::start(&Sandbox::new(), "show day12 --input sample").wait_for("scaled down");
    assert_eq!(picture.lines().map(|line| line.matches('▀').count()).max(), Some(70));
}

#[test]
fn a_key_or_ctrl_c_ends_an_animation_and_restores_the_terminal() {
    let sandbox = Sandbox::new();
    for key in ["x", "\x03"] {
        let mut terminal = Terminal::start(&sandbox, "show day14 --animate --speed 1");
        terminal.wait_for("any key stops");
        terminal.press(key);
        terminal.wait_for("\x1b[?25h\x1b[?1049l");
        assert_eq!(terminal.exit_code(), 0);
        #[cfg(unix)]
        assert!(
            format!("{:?}", terminal.master.get_termios().unwrap().local_flags).contains("ICANON")
        );
    }
}
