//! `advent show`.

use std::ops::ControlFlow;
use std::path::PathBuf;

use clap::Args;
use itertools::Itertools;

use crate::backend::{Event, SolverError, Solvers, Step, Value};
use crate::cli::exit::{Error, Exit, Result};
use crate::cli::options::{self, Puzzles, Solving};
use crate::cli::project::Project;
use crate::display::console::{self, one_line};
use crate::display::draw::{self, ImageFormat};
use crate::display::rows::{self, Format};
use crate::runner::{self, Case, Row, RowError};
use crate::site::Site;
use crate::solver::id::Part;
use crate::solver::picture::Drawing;

#[derive(Args)]
#[command(
    after_help = "Examples:\n  advent show day12 part2\n  advent show day14 --animate\n  advent show day12 --input sample --out hill.png"
)]
pub struct Arguments {
    #[command(flatten)]
    puzzle: Puzzles,
    #[command(flatten)]
    solving: Solving,
    /// Play it step by step; any key stops it
    #[arg(long, conflicts_with = "out")]
    animate: bool,
    /// Frames a second, for --animate and GIFs [default: to suit the length]
    #[arg(long, value_name = "FPS", value_parser = clap::value_parser!(u16).range(1..=1000))]
    speed: Option<u16>,
    /// Write an image: .svg, .png, or an animated .gif
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(project: &Project, site: &Site, arguments: &Arguments) -> Result<Exit> {
    let inputs = project.inputs(site);
    let (mut solvers, mut request) =
        arguments.solving.prepare(&arguments.puzzle, project, &inputs)?;
    let ([outline], true) = (&request.puzzles[..], request.is_single) else {
        return Err(runner::Error::NotOnePuzzle.into());
    };
    if !outline.draws {
        let others = solvers
            .outlines()
            .iter()
            .filter(|outline| outline.draws)
            .map(|outline| outline.id)
            .join(", ");
        let advice = if others.is_empty() {
            "`Solver::picture` adds one".to_owned()
        } else {
            format!("these have one: {others}")
        };
        return Err(Error::NoPicture { puzzle: outline.id, advice });
    }
    let image = arguments
        .out
        .as_deref()
        .map(|path| ImageFormat::of(path).map(|format| (path, format)))
        .transpose()?;
    let plays = arguments.animate && console::is_terminal();
    if arguments.animate && !plays {
        console::note("standard output is not a terminal, so this is the last frame only");
    }

    request.part.get_or_insert(Part::One);
    let row = options::run(&request, &inputs, &mut solvers, Format::Each(|_| {}))?.swap_remove(0);
    let is_animated = plays || image.is_some_and(|(_, format)| format.is_animated());
    let drawing = row
        .case
        .as_ref()
        .map(|case| picture(case, &mut solvers, row.part, is_animated))
        .transpose()?
        .flatten();
    // A picture is most useful when the answer is wrong, so it is drawn whatever the verdict.
    if let Some(Ok(drawing)) = &drawing {
        match image {
            Some((path, format)) => {
                draw::save(drawing, &caption(&row), path, format, arguments.speed)?
            }
            None if plays => draw::animate(drawing, arguments.speed)?,
            None => draw::print(drawing),
        }
    }
    console::write(format!("{}\n{}", caption(&row), rows::details(&row)));
    let error = drawing.and_then(Result::err).and_then(|error| {
        rows::error_text(&Row { error: Some(RowError::Solver(error)), ..row.clone() })
    });
    match error.filter(|error| rows::error_text(&row).as_ref() != Some(error)) {
        Some(error) => Err(Error::Picture(error)),
        None => Ok(Exit::of_rows([&row])),
    }
}

fn picture(
    case: &Case,
    solvers: &mut Solvers,
    part: Part,
    animated: bool,
) -> Result<Option<Result<Box<Drawing>, SolverError>>> {
    let mut drawing = None;
    solvers.run(&case.job(vec![Step::Draw { part, animated }]), &mut |event| {
        match event {
            Event::Finished(_, step) => {
                drawing = step
                    .result
                    .map(
                        |value| {
                            if let Value::Drawing(drawing) = value { Some(drawing) } else { None }
                        },
                    )
                    .transpose()
            }
            Event::Prints(prints) => console::relay(&String::from_utf8_lossy(prints)),
            Event::Waiting => {}
        }
        ControlFlow::Continue(())
    })?;
    Ok(drawing)
}

fn caption(row: &Row) -> String {
    let answer = row
        .answer
        .as_deref()
        .filter(|answer| !answer.contains('\n'))
        .map(|answer| format!("{answer}, "));
    one_line(format!(
        "{} {} on {}: {}{}",
        row.puzzle,
        row.part,
        row.input,
        answer.unwrap_or_default(),
        rows::look(row.status).1
    ))
}
