//! The same for aligned boards of numbers under 100, where a byte holds a turn.

use advent_runner::Fast;

use super::SIDE;
use crate::puzzles::common::exact::Exact;

const NEVER: u8 = u8::MAX;
/// A blank line, and then three bytes a number.
const BOARD_BYTES: usize = 1 + 3 * SIDE * SIDE;

type Board = [u8; SIDE * SIDE];

pub struct Game {
    draws: Vec<u8>,
    turn_of: [u8; 256],
    boards: Vec<Board>,
}

pub fn shortcut() -> Fast<Game> {
    Fast::reading(read)
        .part1(|game: &Game| score(game, u8::min))
        .part2(|game: &Game| score(game, u8::max))
}

fn read(input: &str) -> Option<Game> {
    let (mut text, mut turn_of) = (Exact::new(input), [NEVER; 256]);
    let mut draws = Vec::with_capacity(NEVER.into());
    while draws.is_empty() || text.eat(b",") {
        let (number, turn) = (text.number::<u8>()?, u8::try_from(draws.len() + 1).ok()? - 1);
        turn_of[usize::from(number)] = turn_of[usize::from(number)].min(turn);
        draws.push(number);
    }
    text.expect(b"\n")?;
    let mut boards = vec![Board::default(); text.rest.len() / BOARD_BYTES];
    for board in &mut boards {
        text.expect(b"\n")?;
        for row in board.as_chunks_mut::<SIDE>().0 {
            let cells = text.take::<{ 3 * SIDE }>()?;
            for column in 0..SIDE {
                let (tens, ones) =
                    (TENS[cells[3 * column] as usize], cells[3 * column + 1].wrapping_sub(b'0'));
                let end = if column + 1 == SIDE { b'\n' } else { b' ' };
                if tens == NEVER || ones > 9 || cells[3 * column + 2] != end {
                    return None;
                }
                row[column] = tens + ones;
            }
        }
    }
    (text.is_done() && !boards.is_empty()).then_some(Game { draws, turn_of, boards })
}

/// What the first of a number's two bytes is worth.
static TENS: [u8; 256] = {
    let (mut tens, mut digit) = ([NEVER; 256], 0);
    tens[b' ' as usize] = 0;
    while digit <= 9 {
        tens[(b'0' + digit) as usize] = 10 * digit;
        digit += 1;
    }
    tens
};

fn winning_turn(board: &Board, turn_of: &[u8; 256]) -> u8 {
    let (mut first, mut columns) = (NEVER, [0; SIDE]);
    for row in board.as_chunks::<SIDE>().0 {
        let mut complete = 0;
        for column in 0..SIDE {
            let turn = turn_of[row[column] as usize];
            (complete, columns[column]) = (turn.max(complete), turn.max(columns[column]));
        }
        first = first.min(complete);
    }
    columns.into_iter().fold(first, u8::min)
}

/// The score of the board whose turn `choose` prefers. A tie is declined.
fn score(Game { draws, turn_of, boards }: &Game, choose: fn(u8, u8) -> u8) -> Option<u32> {
    let (mut turn, mut winner) = (NEVER, None);
    for board in boards {
        let own = winning_turn(board, turn_of);
        if own == turn {
            winner = None;
        } else if own != NEVER && (turn == NEVER || choose(own, turn) == own) {
            (turn, winner) = (own, Some(board));
        }
    }
    let undrawn = winner?.iter().filter(|&&number| turn_of[usize::from(number)] > turn);
    Some(
        undrawn.map(|&number| u32::from(number)).sum::<u32>() * u32::from(draws[usize::from(turn)]),
    )
}
