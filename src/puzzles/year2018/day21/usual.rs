//! The program that everyone has, but for its registers and one constant.

use crate::puzzles::common::device::{DIVIDE, Names, Program};

pub const MASK: u32 = (1 << 24) - 1;
const FACTOR: u32 = 65899;

/// Each value `h` is a hash of the three bytes of the one before, starting from `K`.
pub fn layout() -> String {
    let self_test = "seti 123 _ h; bani h 456 h; eqri h 72 h; addr h p p; seti 0 _ p";
    let start = "seti 0 _ h; bori h 65536 n; seti K _ h";
    let mix =
        format!("bani n 255 q; addr h q h; bani h {MASK} h; muli h {FACTOR} h; bani h {MASK} h");
    let leave = "gtir 256 n q; addr q p p; addi p 1 p; seti 27 _ p";
    let next_byte = "setr q _ n; seti 7 _ p";
    let test = "eqrr h 0 q; addr q p p; seti 5 _ p";
    [self_test, start, &mix, leave, DIVIDE, next_byte, test].join("; ")
}

/// The constant `K`, if the program has the usual layout.
pub fn constant(program: &Program) -> Option<i64> {
    let names = Names::fit(program, 0, &layout())?;
    let is_usual = program.code.len() == 31 && b"hnpqt".iter().all(|&it| names.get(it) > Some(0));
    names.get(b'K').filter(|_| is_usual)
}

/// The value that is tested after `value`, where `K` is `key`. The first follows 0.
pub fn next_value(key: u32, value: u32) -> u32 {
    let mix = |hash: u32, byte: u32| hash.wrapping_add(byte & 255).wrapping_mul(FACTOR);
    mix(mix(mix(key, value), value >> 8), value >> 16 | 1) & MASK
}
