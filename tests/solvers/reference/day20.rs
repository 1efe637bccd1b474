//! Grove positioning: take each number out of a vector and put it back further on.

use itertools::Itertools;

use super::numbers;

pub fn solve(part: u8, input: &str) -> Option<i128> {
    let (key, rounds) = if part == 1 { (1, 1) } else { (811_589_153, 10) };
    let values = numbers::<i128>(input).iter().map(|value| value * key).collect_vec();
    let mut ring = (0..values.len()).collect_vec();
    for _ in 0..rounds {
        for (original, value) in values.iter().enumerate() {
            let from = ring.iter().position(|&other| other == original).unwrap();
            ring.remove(from);
            let to = (from as i128 + value).rem_euclid(ring.len().max(1) as i128);
            ring.insert(to as usize, original);
        }
    }
    let zero = ring.iter().position(|&original| values[original] == 0).unwrap();
    Some([1000, 2000, 3000].iter().map(|after| values[ring[(zero + after) % ring.len()]]).sum())
}
