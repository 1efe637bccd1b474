//! Other inputs to try a program on, to prove that it reads its input and to learn where its answers stand.

use crate::backend::job::Job;
use crate::backend::known::{Background, Known, Sample};
use crate::backend::reference::Reference;
use crate::store::text::Text;
use crate::toolkit::Scale;

/// The size of a generated input that even a slow solver gets through at once.
pub const SMALL: Scale = Scale::from_thousandths(30);

/// Where an input comes from. Nothing is generated until it is needed.
#[derive(Clone, Debug)]
pub enum Probe {
    /// The input that is to run next anyway.
    Upcoming(Sample),
    Stored(Sample),
    Generated(Scale),
    /// Made from the job's input, and perhaps not valid.
    Cut(Cut),
}

#[derive(Clone, Copy, Debug)]
pub enum Cut {
    Start,
    End,
    /// The start with other digits and letters, for a program that only looks at its first line.
    Changed,
}

/// The probes for a job, the cheapest that are valid first.
pub fn probes(job: &Job, upcoming: Option<Sample>) -> Vec<Probe> {
    let Background { own, examples, .. } = &*job.background;
    let stored = |samples: &[Sample]| {
        let others = samples.iter().filter(|sample| sample.text != *job.input);
        others.take(4).cloned().map(Probe::Stored).collect::<Vec<_>>()
    };
    let upcoming = upcoming.filter(|sample| sample.text != *job.input).map(Probe::Upcoming);
    [
        upcoming.into_iter().collect(),
        stored(examples),
        vec![Probe::Generated(SMALL), Probe::Cut(Cut::Start), Probe::Generated(Scale::REAL)],
        stored(own.as_slice()),
        vec![Probe::Cut(Cut::End), Probe::Cut(Cut::Changed)],
    ]
    .concat()
}

impl Probe {
    /// What it is remembered by, if it has answers to learn from.
    pub fn lesson_name(&self) -> Option<String> {
        match self {
            Self::Upcoming(sample) | Self::Stored(sample) => {
                let has_any = sample.known.answers.iter().any(Option::is_some);
                has_any.then(|| {
                    format!("{} {:?}", sample.text.digest().prefix(), sample.known.answers)
                })
            }
            Self::Generated(scale) => Some(format!("generated {scale}")),
            Self::Cut(_) => None,
        }
    }

    pub fn sample(&self, job: &Job, reference: &mut Reference) -> Option<Sample> {
        let sample = match self {
            Self::Upcoming(sample) | Self::Stored(sample) => sample.clone(),
            &Self::Generated(scale) => reference.sample(job.puzzle, scale)?,
            Self::Cut(cut) => Sample {
                text: Text::new(cut.of(job.input.as_str()))?,
                params: job.params.clone(),
                known: Known::default(),
            },
        };
        (sample.text != *job.input).then_some(sample)
    }
}

impl Cut {
    pub fn of(self, text: &str) -> String {
        let text = text.trim_end();
        let lines: Vec<&str> = text.lines().collect();
        let half = text.floor_char_boundary(text.len() / 2);
        let (start, end) = match lines.len() {
            1 => (
                text[..half].trim_end_matches(',').to_owned(),
                text[half..].trim_start_matches(',').to_owned(),
            ),
            count => (lines[..(count / 2).min(20)].join("\n"), lines[count / 2..].join("\n")),
        };
        let next = |c: char| match c {
            '1'..='8' | 'a'..='y' => char::from(c as u8 + 1),
            '9' => '1',
            other => other,
        };
        match self {
            Self::Start => start,
            Self::End => end,
            Self::Changed => start.chars().map(next).collect::<String>() + "17",
        }
    }
}
