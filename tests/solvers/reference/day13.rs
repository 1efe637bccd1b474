//! Distress signal: parse the packets into trees and compare them recursively.

use std::cmp::Ordering;

use itertools::Itertools;

enum Packet {
    Integer(u128),
    List(Vec<Packet>),
}

use Packet::{Integer, List};

pub fn solve(part: u8, input: &str) -> Option<usize> {
    if part == 1 {
        let packets = input.split_whitespace().map(parse).collect_vec();
        let pairs = packets.chunks(2).zip(1..);
        let ordered = pairs.filter(|(pair, _)| compare(&pair[0], &pair[1]).is_lt());
        return Some(ordered.map(|(_, position)| position).sum());
    }
    // The sort is stable, so the dividers stay ahead of packets equal to them.
    let packets = ["[[2]]", "[[6]]"].into_iter().chain(input.split_whitespace()).map(parse);
    let sorted = packets.enumerate().sorted_by(|(_, a), (_, b)| compare(a, b));
    Some(sorted.positions(|(original, _)| original < 2).map(|index| index + 1).product())
}

fn compare(left: &Packet, right: &Packet) -> Ordering {
    match (left, right) {
        (Integer(a), Integer(b)) => a.cmp(b),
        (Integer(a), List(_)) => compare(&List(vec![Integer(*a)]), right),
        (List(_), Integer(b)) => compare(left, &List(vec![Integer(*b)])),
        (List(a), List(b)) => {
            let mut items = a.iter().zip(b).map(|(a, b)| compare(a, b));
            items.find(|order| order.is_ne()).unwrap_or(a.len().cmp(&b.len()))
        }
    }
}

fn parse(text: &str) -> Packet {
    let Some(inner) = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) else {
        return Integer(text.parse().unwrap());
    };
    let mut depth = 0;
    let items = inner.split(|c| {
        depth += i32::from(c == '[') - i32::from(c == ']');
        c == ',' && depth == 0
    });
    List(items.filter(|item| !item.is_empty()).map(parse).collect())
}
