//! Camp cleanup: compare the intersection of two ranges with each of them.

pub fn solve(part: u8, input: &str) -> Option<usize> {
    let counts = |line: &&str| {
        let ends: Vec<u128> = line.split(['-', ',']).map(|end| end.parse().unwrap()).collect();
        let (a, b) = (ends[0]..=ends[1], ends[2]..=ends[3]);
        let both = ends[0].max(ends[2])..=ends[1].min(ends[3]);
        if part == 1 { both == a || both == b } else { !both.is_empty() }
    };
    Some(input.lines().filter(counts).count())
}
