//! Supply stacks: move the crates between vectors.

use super::numbers;

pub fn solve(part: u8, input: &str) -> Option<String> {
    let (drawing, moves) = input.split_once("\n\n").unwrap_or((input, ""));
    let mut rows = drawing.lines().rev();
    let mut stacks = vec![Vec::new(); rows.next().unwrap().split_whitespace().count()];
    for row in rows {
        for (stack, label) in stacks.iter_mut().zip(row.chars().skip(1).step_by(4)) {
            if label != ' ' {
                stack.push(label);
            }
        }
    }
    for line in moves.lines() {
        let [count, from, to] = numbers::<usize>(line).try_into().unwrap();
        if from == to {
            continue;
        }
        let mut batch: Vec<char> = (0..count).map(|_| stacks[from - 1].pop().unwrap()).collect();
        if part == 2 {
            batch.reverse();
        }
        stacks[to - 1].extend(batch);
    }
    Some(stacks.iter().filter_map(|stack| stack.last()).collect())
}
