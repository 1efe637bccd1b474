//! Reads machines with single spaces and at most ten lights, whose positions are one digit each.

use advent_runner::Fast;

use super::{MAX_BUTTONS, Machine, floats};
use crate::puzzles::common::exact::Exact;

pub fn shortcut() -> Fast<Vec<Machine<'static>>> {
    Fast::reading(read).part2(floats::part2)
}

fn read(input: &str) -> Option<Vec<Machine<'_>>> {
    let (mut text, mut machines) = (Exact::new(input), Vec::with_capacity(input.len() / 64));
    while !text.is_done() {
        machines.push(machine(input.get(input.len() - text.rest.len()..)?, &mut text)?);
    }
    Some(machines)
}

fn machine<'a>(source: &'a str, text: &mut Exact) -> Option<Machine<'a>> {
    let (mut lights, mut count, mut buttons) = (0, 0, Vec::with_capacity(16));
    text.expect(b"[")?;
    while !text.eat(b"] ") {
        let &[light] = text.take()?;
        if (light != b'.') & (light != b'#') | (count == 10) {
            return None;
        }
        lights |= u64::from(light == b'#') << count;
        count += 1;
    }
    while text.eat(b"(") {
        let mut button = 0;
        loop {
            let &[digit, after] = text.take()?;
            let position = digit.wrapping_sub(b'0');
            if position >= count || button >> position & 1 == 1 {
                return None;
            }
            button |= 1 << position;
            match after {
                b',' => {}
                b')' => break,
                _ => return None,
            }
        }
        text.expect(b" ")?;
        buttons.push(button);
    }
    let (mut targets, mut before) = (Vec::with_capacity(count.into()), b"{");
    for _ in 0..count {
        text.expect(before)?;
        targets.push(text.number()?);
        before = b",";
    }
    text.expect(b"}\n")?;
    (count > 0 && buttons.len() <= MAX_BUTTONS).then_some(Machine {
        source,
        lights,
        buttons,
        targets,
    })
}
