//! What earlier runs have shown of one day's program.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::answer::{Finding, Ground, hits};
use super::lesson::Lesson;
use super::proof::Proof;
use crate::backend::known::Known;
use crate::backend::programs::read::Output;
use crate::solver::id::Part;
use crate::store::text::Digest;
use crate::store::{files, private};

const MAX_LESSONS: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Memory {
    /// What stands for the program's files as they were.
    files: Option<Digest>,
    pub proofs: [Proof; 2],
    lessons: [Vec<Lesson>; 2],
    /// The inputs that were tried to learn each part's place from.
    pub tried: [Vec<String>; 2],
}

impl Memory {
    pub fn lessons(&self) -> [&[Lesson]; 2] {
        self.lessons.each_ref().map(Vec::as_slice)
    }

    /// Notes where each known answer stands, if it was found.
    pub fn learn(
        &mut self,
        output: &Output,
        findings: &[Finding; 2],
        input: &Digest,
        known: &Known,
    ) {
        for part in Part::BOTH {
            if let Finding::Sure(index, Ground::Confirmed) = findings[part.index()]
                && let Some(answer) = known.answer(part)
                && output.candidates[index].is(answer)
                && known.answer(Part::One) != known.answer(Part::Two)
                && !output.is_matched
                && let Some(lesson) = Lesson::new(output, &hits(output, part, answer), input, answer)
                // Lessons that point here already need no more, and another could only mislead.
                && !self.points_to(part, index, output, input)
            {
                self.add(part, lesson);
            }
        }
    }

    fn points_to(&self, part: Part, index: usize, output: &Output, input: &Digest) -> bool {
        let lessons: Vec<_> = self.lessons[part.index()].iter().collect();
        lessons.iter().any(|lesson| !lesson.is_old && lesson.places.len() == 1)
            && Lesson::agreed(&lessons, output, input) == Some(index)
    }

    fn add(&mut self, part: Part, lesson: Lesson) {
        // The place may have been the other part's before an edit.
        for lessons in &mut self.lessons {
            lessons.retain(|old| !old.is_old || old.places != lesson.places);
        }
        let lessons = &mut self.lessons[part.index()];
        if !lessons.contains(&lesson) {
            lessons.retain(|old| !old.is_old && old.input != lesson.input);
            lessons.truncate(MAX_LESSONS - 1);
            lessons.push(lesson);
        }
    }
}

/// Where a memory is kept. It only saves time, so one that cannot be read or written is no error.
#[derive(Clone, Debug)]
pub struct MemoryFile {
    pub path: PathBuf,
    /// What stands for the program's files as they are.
    pub files: Digest,
}

impl MemoryFile {
    pub fn read(&self) -> Memory {
        let stored: Memory = files::read_state(&self.path).ok().flatten().unwrap_or_default();
        if stored.files.as_ref() == Some(&self.files) {
            return stored;
        }
        let lasting = |lessons: Vec<Lesson>| {
            let lasts = |it: &Lesson| matches!(&it.places[..], [place] if place.is_worded());
            lessons.into_iter().filter(lasts).map(|it| Lesson { is_old: true, ..it }).collect()
        };
        let lessons = stored.lessons.map(lasting);
        Memory { files: Some(self.files.clone()), lessons, ..Memory::default() }
    }

    pub fn write(&self, memory: &Memory) {
        let _ = private::hide(&self.path).and_then(|()| files::write_state(&self.path, memory));
    }

    /// Takes the user's word for where the answer stands.
    pub fn correct(&self, part: Part, lesson: Lesson) {
        let mut memory = self.read();
        memory.lessons[part.index()].clear();
        memory.add(part, lesson);
        self.write(&memory);
    }
}
