//! Reads names of three small letters through a table, not a hash map.

use advent_runner::Fast;

use super::Graph;
use crate::puzzles::common::exact::Exact;

pub fn shortcut() -> Fast<Graph> {
    Fast::reading(read)
}

struct Names {
    /// For each name, one more than its node's number, or 0.
    numbers: Vec<u16>,
    count: u16,
}

impl Names {
    #[inline]
    fn node(&mut self, name: [u8; 3]) -> Option<u32> {
        let [a @ b'a'..=b'z', b @ b'a'..=b'z', c @ b'a'..=b'z'] = name else { return None };
        let code =
            (usize::from(a - b'a') * 26 + usize::from(b - b'a')) * 26 + usize::from(c - b'a');
        let number = &mut self.numbers[code];
        let is_new = u16::from(*number == 0);
        self.count += is_new;
        *number += is_new * self.count;
        Some(u32::from(*number - 1))
    }
}

fn read(input: &'static str) -> Option<Graph> {
    u32::try_from(input.len()).ok()?;
    let mut names = Names { numbers: vec![0; 26 * 26 * 26], count: 0 };
    let (mut text, mut wires) = (Exact::new(input), Vec::with_capacity(input.len() / 4));
    while !text.is_done() {
        let from = names.node(*text.take()?)?;
        text.expect(b":")?;
        while let Some((&[b' ', a, b, c], rest)) = text.rest.split_first_chunk() {
            wires.push([from, names.node([a, b, c])?]);
            text.rest = rest;
        }
        text.expect(b"\n")?;
    }
    let graph = Graph::new(names.count.into(), &wires);
    // A node comes twice among another's neighbours if a wire is repeated, or joins it to itself.
    let mut last_named_by = vec![usize::MAX; graph.len()];
    for node in 0..graph.len() {
        for &next in graph.neighbours(node) {
            if std::mem::replace(&mut last_named_by[next as usize], node) == node {
                return None;
            }
        }
    }
    Some(graph)
}
