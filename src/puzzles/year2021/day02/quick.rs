//! The same voyage for commands of one digit, where 64 bits are plenty.

use advent_runner::Fast;

use crate::puzzles::common::exact::Exact;

/// With fewer bytes than this, the depth fits in 64 bits and the sums of amounts in 32.
const MAX_BYTES: usize = 1 << 28;

/// What a command adds to x and to the aim.
type Command = [i8; 2];

pub fn shortcut() -> Fast<Vec<Command>> {
    Fast::reading(read).part1(part1).part2(part2)
}

fn read(input: &str) -> Option<Vec<Command>> {
    if !(1..MAX_BYTES).contains(&input.len()) {
        return None;
    }
    let amount = |text: &mut Exact| {
        let amount = u16::from_le_bytes(*text.take()?).wrapping_sub(u16::from_le_bytes(*b"0\n"));
        (amount <= 9).then_some(amount as i8)
    };
    let (mut text, mut commands) =
        (Exact::new(input), vec![[0; 2]; input.len() / "up 1\n".len() + 1]);
    for (count, command) in commands.iter_mut().enumerate() {
        if text.eat(b"forward ") {
            command[0] = amount(&mut text)?;
        } else if text.eat(b"down ") {
            command[1] = amount(&mut text)?;
        } else if text.eat(b"up ") {
            command[1] = -amount(&mut text)?;
        } else {
            commands.truncate(count);
            break;
        }
    }
    text.is_done().then_some(commands)
}

fn part1(commands: &[Command]) -> Option<i64> {
    let (mut x, mut aim) = (0, 0);
    for &[forward, turn] in commands {
        (x, aim) = (x + i32::from(forward), aim + i32::from(turn));
    }
    Some(i64::from(x) * i64::from(aim))
}

fn part2(commands: &[Command]) -> Option<i64> {
    let (mut x, mut aim, mut depth) = (0_i64, 0, 0);
    for &[forward, turn] in commands {
        (x, aim) = (x + i64::from(forward), aim + i64::from(turn));
        depth += aim * i64::from(forward);
    }
    x.checked_mul(depth)
}
