//! `--attach` and `--print-command`.

use std::ops::ControlFlow::Continue;
use std::process::Command;

use itertools::Itertools;

use super::exit::{Error, Exit, Result};
use super::project::Project;
use crate::backend::programs::{ByHand, Pasteable};
use crate::display::{console, shell};
use crate::runner::{self, Inputs, Request};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Attach,
    Print,
}

pub fn run(
    way: Way,
    project: &Project,
    (request, inputs): (&Request, &Inputs),
    release: bool,
) -> Result<Exit> {
    let case = runner::only_case(request, inputs)?;
    let entries = case.variants.iter().filter_map(|variant| {
        let program = project.sources.programs().iter().find(|it| it.name == variant.name)?;
        Some((program, program.entry(case.puzzle.day()?, variant.part)?))
    });
    let runs = entries
        .unique_by(|(program, entry)| (program.name, &entry.source, entry.parts()))
        .collect_vec();
    if runs.is_empty() {
        return in_process(way, project, release);
    }
    let mut exit = Exit::Success;
    for (program, entry) in runs {
        let prepared = ByHand::prepare(program, entry, &case.solving_job(), way == Way::Print)?;
        let run = prepared.map_err(|error| Error::NotStarted(error.message))?;
        if way == Way::Attach {
            let name = &entry.recipe.run[0].0;
            let has_ended_well = run
                .attach()?
                .map_err(|cause| Error::NotStarted(format!("cannot start `{name}`: {cause}")))?;
            exit = exit.max(if has_ended_well { Exit::Success } else { Exit::Solver });
        } else {
            let run = run.pasteable()?;
            console::line(shell::line(&run));
            if run.is_in_copy {
                console::note(
                    "this runs in a copy that holds the input; after an edit, print it again",
                );
            }
        }
    }
    Ok(exit)
}

/// A Rust solver is handed over as this same command, run by the program that has it inside.
fn in_process(way: Way, project: &Project, release: bool) -> Result<Exit> {
    let failed = |cause| Error::NotStarted(format!("cannot start the solver: {cause}"));
    let mut command = Command::new(match project.sources.other_crate() {
        Some(rust) => rust.build(release, &mut |_| Continue(()))?,
        None => std::env::current_exe().map_err(failed)?,
    });
    let words =
        std::env::args_os().skip(1).filter(|word| word != "--attach" && word != "--print-command");
    command.args(words).arg("--in-process").current_dir(std::env::current_dir().map_err(failed)?);
    if way == Way::Print {
        console::line(shell::line(&Pasteable { command, input: None, is_in_copy: false }));
    } else if !command.status().map_err(failed)?.success() {
        return Ok(Exit::Solver);
    }
    Ok(Exit::Success)
}
