//! Outputs as people print them, read and decided without a process.

use super::*;
use crate::backend::known::{Known, PartOne};
use crate::backend::programs::read::Output;
use crate::solver::id::Part;
use crate::store::text::Digest;

/// One day's program, with what its runs have taught.
#[derive(Default)]
struct Program {
    memory: Memory,
    part_one: PartOne,
    reference: [Option<String>; 2],
    has_failed: bool,
}

fn solved() -> Program {
    Program { part_one: PartOne::Recorded, ..Program::default() }
}

fn answers(texts: [&str; 2]) -> [Option<String>; 2] {
    texts.map(|text| (!text.is_empty()).then(|| text.to_owned()))
}

impl Program {
    /// Each part's value, with a `?` after one that is not sure.
    fn prints(&mut self, stdout: &str, known: [&str; 2]) -> [String; 2] {
        let (output, input) = (Output::read(stdout, &[]), Digest::of([stdout]));
        let known = Known { answers: answers(known), is_own: true };
        let facts = Facts {
            parts: &Part::BOTH,
            wanted: &Part::BOTH,
            input: &input,
            known: &known,
            reference: &self.reference,
            lessons: self.memory.lessons(),
            part_one: self.part_one,
            has_failed: self.has_failed,
        };
        let findings = decide(&output, facts);
        self.memory.learn(&output, &findings, &input, &known);
        findings.map(|finding| match finding {
            Finding::Sure(index, _) => output.candidates[index].text.clone(),
            Finding::Unsure(ranked) => format!("{}?", output.candidates[ranked[0]].text),
            Finding::Unsolved => String::new(),
        })
    }

    fn reads(&mut self, stdout: &str) -> [String; 2] {
        self.prints(stdout, ["", ""])
    }
}

#[test]
fn labels_are_read_as_people_write_them() {
    for output in [
        "Part 1: 42\nPart 2: -7\ndone",
        "part one = 42\npart two = -7",
        "P2 -7\nP1 42\n3 ms",
        "Day 3, Part A answer is 42 (2 ms)\nDay03 part_b -> -7 [1s]",
        "[Part 1] 42.0\nPart 1 took 3 ms\n🎄 Solution for part 2: -7",
        "--- Part 1 ---\n42\nPart 2:\n-7\nbye",
        "Part 1: 41\rPart 1: \x1b[1m42\x1b[0m (1.0µs)\r\nPart2:-7",
        "Answer 1: 42\nsolution2 = -7\nbye",
        "Part 1, test 1 - passed\n\nPart 1 (in 0.04ms):\n42\n\nPart 2 [1 s]: '-7'\nTotal: 1s",
        "Part 1: 42!\nPart 1 completed\nPart 2: -7.\nPart 2: 14.585ms",
    ] {
        assert_eq!(Program::default().reads(output), ["42", "-7"], "{output}");
    }
}

#[test]
fn a_part_that_is_not_written_is_unsolved() {
    for output in ["Part 1:\nPart 2: \n", "Part 1: ✖\nPart 2: None\nbye\n"] {
        assert_eq!(solved().reads(output), ["", ""], "{output}");
    }
    assert_eq!(solved().reads("Part 2: 77"), ["", "77"]);
}

#[test]
fn bare_values_are_sure_only_alone_and_once_part_one_is_solved() {
    assert_eq!(Program::default().reads("420"), ["420", ""]);
    assert_eq!(Program::default().reads("420\n77"), ["420?", "77?"]);
    assert_eq!(solved().reads("420\n77"), ["420", "77"]);
    assert_eq!(solved().reads("5\n420\n77"), ["420?", "77?"]);
    assert_eq!(Program { has_failed: true, ..solved() }.reads("420")[0], "420?");
}

#[test]
fn what_only_looks_like_an_answer_is_never_sure() {
    for output in [
        "Part 1: 14.585ms",
        "Part 1: 46,308",
        "Part 1: 50%",
        "Part 1: running\n420",
        "p1=7\n420",
        "Part 1: 7\nPart 1: 420",
        "The best elf carries 420 calories!",
    ] {
        let [one, _] = solved().reads(output);
        assert!(one.is_empty() || one.ends_with('?'), "{output}: {one}");
    }
}

#[test]
fn a_known_answer_teaches_its_place() {
    for (example, own) in [
        ("Elf 4 has 2400 of 3 kinds\nAll: 4500!", "Elf 96 has 71023 of 8 kinds\nAll: 206289!"),
        ("5\n2400\n4500\n0.1", "250\n71023\n206289\n0.7"),
        ("1\n2\n3\n2400\n4500", "1\n2\n3\n4\n5\n6\n71023\n206289"),
        ("(2400, 4500)", "(71023, 206289)"),
        ("4500\n2400", "206289\n71023"),
    ] {
        let mut program = Program::default();
        assert_eq!(program.prints(example, ["2400", "4500"]), ["2400", "4500"], "{example}");
        assert_eq!(program.reads(own), ["71023", "206289"], "{own}");
    }
}

#[test]
fn a_test_that_the_program_runs_is_not_its_answer() {
    let mut program = Program::default();
    program.prints("2400\n2400", ["2400", ""]);
    assert_eq!(program.reads("2400\n71023")[0], "71023");
}

#[test]
fn the_reference_confirms_a_value_and_never_picks_one() {
    let reads =
        |output| Program { reference: answers(["420", "77"]), ..Program::default() }.reads(output);
    assert_eq!(reads("420\n77"), ["420", "77"]);
    assert_eq!(reads("420\n5\n77"), ["5?", "77"]);
}

#[test]
fn letter_art_is_one_value() {
    let art = "█  █ ████\n█  █ █\n████ ███\n█  █ █\n█  █ █\n█  █ ████\n";
    let wide = art.replace('█', "██").replace(' ', "  ");
    for output in [format!("5\n{art}"), format!("Part 1: 5\n{art}"), format!("5\n{wide}")] {
        assert_eq!(solved().reads(&output), ["5", "HE"], "{output}");
    }
    assert_eq!(solved().reads(&format!("Part 1:\n{art}")), ["HE", ""]);
}

#[test]
fn no_part_takes_a_value_that_was_not_printed() {
    let originals =
        ["Part 1: 42 (3 ms)\nPart 2: ABC\n", "p1=7, p2=[1,2]\n0:00:01 50%\n", "1\n2\n46,308\n"];
    for output in crate::fuzzing::mutations(&originals).filter(|it| !it.contains(['\x1b', '\0'])) {
        for value in solved().prints(&output, ["42", ""]) {
            let digits = value.trim_end_matches('?').trim_start_matches('-');
            assert!(output.contains(digits) || digits.ends_with('0'), "{output:?}: {value}");
        }
    }
}
