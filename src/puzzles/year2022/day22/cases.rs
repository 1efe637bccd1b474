//! The net of real inputs, with scattered walls. A small one has more, so that some stand just
//! past an edge.

use advent_runner::toolkit::{Point, Rng, Scale};
use advent_runner::{Cases, Part, Promises, Result};
use itertools::Itertools;

use super::{Cube, MAX_CELLS, VOID, parse};
use crate::puzzles::common::generate::lines;
use crate::puzzles::common::promises::{each_line, form};

pub const ALL: Cases = Cases::new(generate, check).shrinker(shrink).notes(notes);

/// The faces of every real input.
const NET: [&str; 4] = [".##", ".#.", "##.", "#.."];

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(50).max(2);
    let walls = if side < 10 { 25 } else { 8 };
    let board = lines(NET.len() * side, |y| {
        let tile = |x: usize| match NET[y / side].as_bytes()[x / side] {
            b'#' if !(x + y).is_multiple_of(side) && rng.chance(walls) => '#',
            b'#' => '.',
            _ => ' ',
        };
        (0..NET[0].len() * side).map(tile).collect::<String>().trim_end().to_owned()
    });
    let longest = side.clamp(12, 50);
    let path = (0..scale.of(2000).max(8))
        .map(|_| format!("{}{}", rng.range(1..=longest), rng.pick(&['L', 'R'])))
        .join("");
    format!("{board}\n{path}{}\n", rng.range(1..=longest))
}

/// The net of a cube, a blank line, and a path that starts and ends with a number.
fn check(input: &str, promises: &Promises) -> Result<()> {
    let (board, path) = input.split_once("\n\n").unwrap_or((input, ""));
    each_line(promises, board, " *[.#]+")?;
    form(promises, path, r"%(?:[LR]%)*\n")?;
    let notes = parse(input)?;
    let has_no_margin = board.lines().any(|row| !row.starts_with(' '));
    promises.always(has_no_margin && Cube::fold(&notes).is_ok(), "the board folds into a cube")?;
    promises.usually(board.trim_start().starts_with('.'), "the top row's first tile is open")?;
    let are_short = notes.path.iter().all(|(steps, _)| (1..100).contains(steps));
    promises.usually(are_short, "a move has from 1 to 99 steps")?;
    promises.usually(notes.board.cells().len() > 12, "a face is at least 2 tiles wide")?;
    // Most solvers write out by hand how the edges of their own input meet.
    let side = (notes.board.height() / NET.len()).max(1) as i32;
    let is_face = |at: Point| {
        let row = NET.get((at.y / side) as usize);
        row.and_then(|row| row.as_bytes().get((at.x / side) as usize)) == Some(&b'#')
    };
    let has_net = promises.part() == Part::One
        || notes.board.iter().all(|(at, &tile)| is_face(at) == (tile != VOID));
    promises.usually(has_net, "the net is always the same one")
}

/// Makes every face smaller by the same rows and columns.
fn shrink(input: &str, rng: &mut Rng) -> Option<String> {
    let (board, path) = input.trim_end().split_once("\n\n")?;
    let side = Some((board.matches(['.', '#']).count() / 6).isqrt()).filter(|&side| side > 2)?;
    let new_side = rng.pick(&[2, 3, side / 2, side - 1]).clamp(2, side - 1);
    let [rows, columns] = [(); 2].map(|()| {
        let mut ranks = (0..side).collect_vec();
        rng.shuffle(&mut ranks);
        move |index: usize| ranks[index % side] < new_side
    });
    let kept = board.lines().enumerate().filter(|&(y, _)| rows(y)).map(|(_, row)| row);
    let mut board =
        kept.map(|row| (0..row.len()).filter(|&x| columns(x)).map(|x| &row[x..=x]).join(""));
    Some(format!("{}\n\n{path}\n", board.join("\n")))
}

fn notes() -> String {
    format!(
        "Part 1 takes a board of any shape, and wraps within a run of tiles. Part 2 takes any net \
         of a cube, of any size, though generated inputs have the net of real ones. The board's \
         box may have at most {MAX_CELLS} cells. A number has at most 64 bits."
    )
}
