//! The scaffold that three random functions lay out, and a robot that follows any routines on it.

use advent_runner::toolkit::{Direction, Point, Rng, Scale};
use advent_runner::{Cases, Part, Promises, Result};

use super::{MAX_COMPARED, MAX_LINE, Move, camera, part1, part2, route, routines, write};
use crate::puzzles::common::intcode::{Dialect, budget};
use crate::puzzles::year2019::assembler::assemble;
use crate::puzzles::year2019::plane::{Plane, crop};
use crate::puzzles::year2019::programs::{check_program, program_notes};

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let size = scale.side(7).min(7);
    let picture = loop {
        let functions = [(); 3].map(|()| {
            let count = (size / 3).max(1) + rng.range(1..=2);
            let lengths = size / 4 + 1..=size / 2 + 3;
            let any = |_| (Some(rng.pick(&['L', 'R'])), 2 * rng.range(lengths.clone()));
            Vec::from_iter((0..count).map(any))
        });
        let mut calls = vec![0, 1, 2];
        calls.extend((0..size).map(|_| rng.range(0..=2)));
        rng.shuffle(&mut calls);
        let route: Vec<Move> = calls.iter().flat_map(|&call| functions[call].clone()).collect();
        if functions.iter().all(|function| write(function).len() <= MAX_LINE)
            && let Some(picture) = scaffold(&route, size.div_ceil(2))
        {
            break picture;
        }
    };
    let (area, stride) = (picture.len(), picture.find('\n').unwrap_or(0) as i64 + 1);
    let (start, worth) = (picture.find('^').unwrap_or(0), rng.range(128..=999));
    // In `view`, a cell that the robot has cleaned is negative.
    let source = format!(
        "routine show
            i = 0
            while i < {area}  c = view[i]  write c * (1 - 2 * (c < 0))  i += 1 end
            write 10
        end
        routine listen
            i = 0  c = 0
            while c != 10
                if {MAX_LINE} < i  say `\nThat line is too long.\n`  halt end
                read c  lines[line + i] = c  i += 1
            end
            line += 21
        end
        routine advance
            while count
                count += -1  at += steps[way]  c = 0
                if (-1 < at) * (at < {area})  c = view[at] end
                if c == 35  view[at] = -35  dust += at + {worth} else
                    if c != -35  call show  halt end
                end
            end
        end
        call show  if memory[0] == 1  halt end
        say `Main:\n`  call listen  say `Function A:\n`  call listen
        say `Function B:\n`  call listen  say `Function C:\n`  call listen
        say `Continuous video feed?\n`  call listen  write 10
        at = {start}  view[at] = -35  way = 3  next = 0  name = 0
        while name != 10
            name = lines[next]  next += 1
            if (64 < name) * (name < 68)
                place = (name - 64) * 21  symbol = 0
                while symbol != 10
                    symbol = lines[place]  place += 1
                    if symbol == 76  way = way - 1 + 4 * (way == 0) end
                    if symbol == 82  way = (way + 1) * (way < 3) end
                    if (47 < symbol) * (symbol < 58)  count = count * 10 + symbol - 48 else
                        call advance
                    end
                end
            end
        end
        view[at] = arrows[way]  call show  write dust"
    );
    let codes = |text: &str| Vec::from_iter(text.bytes().map(i64::from));
    let (view, arrows, steps) = (codes(&picture), codes(">v<^"), [1, stride, -1, -stride]);
    let tables =
        [("view", &view[..]), ("arrows", &arrows), ("steps", &steps), ("lines", &[0; 105])];
    assemble(rng, &source, &tables)
}

/// The picture of a route that crosses itself, meets itself in no other way, and is not too wide.
fn scaffold(route: &[Move], min_crossings: usize) -> Option<String> {
    let (mut path, mut at, mut way) = (Plane::default(), Point::ORIGIN, Direction::Up);
    let (mut corners, mut crossings) = (vec![at], 0);
    path.insert(at, b'^');
    for &(turn, steps) in route {
        way = if turn == Some('L') { way.turn_left() } else { way.turn_right() };
        for step in 1..=steps {
            at += way;
            if path.insert(at, b'#').is_some() {
                crossings += 1;
                if step == steps || corners.contains(&at) {
                    return None;
                }
            }
        }
        corners.push(at);
    }
    let (view, _) = crop(&path, b'.').ok()?;
    (crossings >= min_crossings && view.width().max(view.height()) <= 65)
        .then(|| view.render(|&it| it.into()))
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    let property = "the scaffold has crossings, and its route fits three functions of whole pairs \
                    of a turn and a count";
    check_program(input, promises, Dialect::Near, property, &|machine| {
        let route = route(&camera(&mut machine.clone(), &mut budget())?)?;
        let has_pairs = route.iter().all(|&(turn, steps)| turn.is_some() && steps > 1);
        let has_dust = promises.part() == Part::One || part2(machine)? > 0;
        Ok(part1(machine)? > 0 && has_pairs && routines(&route)?.is_some() && has_dust)
    })
}

fn notes() -> String {
    program_notes(&format!(
        "Part 2 tries only the route straight over every crossing, but cuts it anywhere, comparing \
         at most {MAX_COMPARED} moves. A generated input holds a whole robot, so it is never small."
    ))
}
