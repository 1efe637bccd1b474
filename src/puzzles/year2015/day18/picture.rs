//! The lights, a step a frame.

use advent_runner::{Colour, Mark, Params, Part, Picture, Result};

use super::{Lights, STEPS, animate, step};

const LIGHT: Mark = Mark::new('#', "light that is on", Colour::Yellow);

pub fn draw(start: &Lights, part: Part, picture: &mut Picture, params: &Params) -> Result<()> {
    let mut shown = Lights::filled(start.width() - 2, start.height() - 2, 0);
    picture.terrain("grid", &shown, |_| Some(0.0));
    let mut show = |lights: &Lights| {
        for at in shown.points() {
            match (std::mem::replace(&mut shown[at], lights[at + (1, 1)]), shown[at]) {
                (0, 1) => picture.mark(at, LIGHT),
                (1, 0) => picture.erase(at),
                _ => {}
            }
        }
        picture.frame();
    };
    animate(start, part, params.get(&STEPS), &step, &mut show).map(drop)
}
