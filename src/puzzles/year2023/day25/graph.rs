//! The neighbours of all nodes in one array.

use std::ops::Range;

pub struct Graph {
    /// Where each node's neighbours start, and then where the last one's end.
    starts: Vec<u32>,
    pub ends: Vec<u32>,
}

impl Graph {
    /// Each node's neighbours keep the order of `wires`.
    pub fn new(nodes: usize, wires: &[[u32; 2]]) -> Self {
        let (mut starts, mut ends) = (vec![0; nodes + 2], vec![0; 2 * wires.len()]);
        for &[a, b] in wires {
            starts[a as usize + 2] += 1;
            starts[b as usize + 2] += 1;
        }
        for node in 2..starts.len() {
            starts[node] += starts[node - 1];
        }
        // Filling a node's part moves its start, which stands one place late, to that of the next.
        for &[a, b] in wires {
            for (from, to) in [(a, b), (b, a)] {
                let next = &mut starts[from as usize + 1];
                ends[*next as usize] = to;
                *next += 1;
            }
        }
        starts.pop();
        Self { starts, ends }
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    /// The part of `ends` that holds the neighbours of `node`.
    #[inline]
    pub fn exits(&self, node: usize) -> Range<usize> {
        self.starts[node] as usize..self.starts[node + 1] as usize
    }

    #[inline]
    pub fn neighbours(&self, node: usize) -> &[u32] {
        &self.ends[self.exits(node)]
    }

    pub fn lists(&self) -> Vec<Vec<usize>> {
        let list = |node| self.neighbours(node).iter().map(|&next| next as usize).collect();
        (0..self.len()).map(list).collect()
    }
}
