//! A droid that obeys any script, on stretches of hull that all the well-known scripts get across.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Part, Promises, Result};

use super::{RUN, WALK, damage};
use crate::puzzles::common::intcode::Dialect;
use crate::puzzles::year2019::assembler::assemble;
use crate::puzzles::year2019::programs::{check_program, program_notes};

pub const ALL: Cases = Cases::new(generate, check).notes(notes);
const LENGTH: usize = 17;

/// Whether to jump, from what the sensors `A` to `I` see.
type Rule = fn([bool; 9]) -> bool;
const WALKING: [Rule; 2] =
    [|[a, b, c, d, ..]| !(a && b && c) && d, |[a, _, c, d, ..]| !a || (!c && d)];
const RUNNING: [Rule; 3] = [
    |[a, b, c, d, e, _, _, h, _]| !(a && b && c) && d && (e || h),
    |[a, b, c, d, _, _, _, h, _]| !a || (d && (!b || (!c && h))),
    |[a, b, c, d, _, _, _, h, _]| !a || (d && h && !(b && c)),
];

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let (walks, all) = (scale.of(6).min(60) + 1, scale.of(156).min(3000) + 3);
    let mut hull = Vec::new();
    while hull.len() < all * LENGTH {
        let (index, mut stretch) = (hull.len() / LENGTH, [true; LENGTH]);
        let end = if index < walks { 10 } else { 14 };
        stretch[5..end].fill_with(|| rng.chance(55));
        stretch[5] = false;
        let cross = |rules: &[Rule]| rules.iter().all(|&rule| crosses(&stretch, rule));
        // The first stretch for running is one that needs the farther sensors.
        let is_fit = match index.checked_sub(walks) {
            None => cross(&WALKING),
            Some(0) => !cross(&WALKING[..1]),
            Some(_) => true,
        };
        if is_fit && cross(&RUNNING) {
            hull.extend(stretch.map(i64::from));
        }
    }
    hull.extend([1; 9]);
    // `state` has what the sensors see from index 0, and the registers at `J` and `T`.
    let source = format!(
        "routine refuse  say `\nThat is not a valid script.\n`  halt end
        say `Input instructions:\n`
        read verb
        while verb < 80
            if lines == 15  call refuse end
            c = verb  while c != 32  read c end
            read from  read c  read to  read c
            if (c != 10) + (from < 65) + (74 < from) * (from != 84) + (to != 74) * (to != 84)
                call refuse
            end
            if (68 < from) * (from < 74)  sees_far = 1 end
            verbs[lines] = verb  sources[lines] = from - 65  targets[lines] = to - 65
            lines += 1  read verb
        end
        c = verb  while c != 10  read c end
        if verb == 87
            if sees_far  call refuse end
            say `\nWalking...\n\n`  finish = {walks} * {LENGTH}
        else
            say `\nRunning...\n\n`  finish = {all} * {LENGTH}
        end
        while start < finish
            at = start
            while at < start + 14
                if hull[at] == 0
                    say `\nDidn't make it across:\n\n`
                    i = 0  while i < 54  write 46 - 36 * ((i == 17) + (i == 35) + (i == 53))  i += 1 end
                    i = start
                    while i < start + {LENGTH}  write 46 - 11 * hull[i] + 18 * (i == at)  i += 1 end
                    write 10, 10  halt
                end
                i = 0  while i < 9  state[i] = hull[at + i + 1]  i += 1 end
                state[9] = 0  state[19] = 0  i = 0
                while i < lines
                    x = state[sources[i]]  to = targets[i]  verb = verbs[i]  i += 1
                    if verb == 78  state[to] = x == 0 else
                        state[to] = (verb == 65) < x + state[to]
                    end
                end
                at += 1 + 3 * state[9]
            end
            i = 5  while i < 14  total += (hull[start + i] == 0) * (start + i) * {worth}  i += 1 end
            start += {LENGTH}
        end
        write total",
        worth = rng.range(52..=99),
    );
    let [verbs, sources, targets] =
        ["verbs", "sources", "targets"].map(|name| (name, &[0; 15][..]));
    assemble(rng, &source, &[("hull", &hull), ("state", &[0; 20]), verbs, sources, targets])
}

fn crosses(stretch: &[bool], rule: Rule) -> bool {
    let (mut at, is_ground) = (0, |at: usize| stretch.get(at) != Some(&false));
    while at < LENGTH && is_ground(at) {
        at += if rule(std::array::from_fn(|index| is_ground(at + index + 1))) { 4 } else { 1 };
    }
    at >= LENGTH
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    let (script, idle) = if promises.part() == Part::One { (WALK, "WALK") } else { (RUN, "RUN") };
    let property = "the usual script gets across, and a droid that never jumps does not";
    check_program(input, promises, Dialect::Near, property, &|machine| {
        Ok(damage(machine, script)? > Some(0) && damage(machine, idle)?.is_none())
    })
}

fn notes() -> String {
    program_notes(
        "Each part sends the one script that all real hulls take, part 2 after a shorter one, and a \
         hull that needs another is an error. A generated input holds a whole droid, so it is never \
         small.",
    )
}
