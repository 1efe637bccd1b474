//! The corners that a sweep has passed, each with the columns around it covered ever since.
//!
//! An earlier corner's columns lie within a later one's or apart from them, so they form a forest.
//! A search for a column then meets only the corners that have it, and a cut only those it changes.

use crate::puzzles::common::ranges::{Range, holding};

/// Corners of one row that have the same columns.
pub struct Group {
    columns: Range,
    y: i128,
    /// Every list of corners or of groups runs from left to right.
    corners: Vec<i128>,
    /// The groups of earlier rows within these columns.
    inner: Vec<Group>,
}

/// Adds the corners of row `y`, after `groups` have been cut down to the columns `covered`.
pub fn add(groups: &mut Vec<Group>, y: i128, corners: &[i128], covered: &[Range]) {
    add_within((i128::MIN, i128::MAX), groups, y, corners, covered);
}

fn add_within(span: Range, groups: &mut Vec<Group>, y: i128, corners: &[i128], covered: &[Range]) {
    for corners in corners.chunk_by(|&a, &b| holding(covered, a) == holding(covered, b)) {
        let Some((first, last)) = holding(covered, corners[0]) else { continue };
        let start = groups.partition_point(|group| group.columns.0 < first);
        let end = groups.partition_point(|group| group.columns.0 <= last);
        let (columns, inner) =
            ((first.max(span.0), last.min(span.1)), groups.drain(start..end).collect());
        groups.insert(start, Group { columns, y, corners: corners.to_vec(), inner });
    }
}

/// As [`narrow`], for only the groups within `span`.
pub fn narrow_within(span: Range, groups: &mut Vec<Group>, covered: &[Range]) {
    let start = groups.partition_point(|group| group.columns.0 < span.0);
    let end = groups.partition_point(|group| group.columns.0 <= span.1);
    let mut within = groups.drain(start..end).collect();
    narrow(&mut within, covered);
    groups.splice(start..start, within);
}

/// Cuts each corner's columns down to those `covered`, and drops it if its own is not.
fn narrow(groups: &mut Vec<Group>, covered: &[Range]) {
    let is_whole = |Group { columns, .. }: &Group| {
        holding(covered, columns.0).is_some_and(|(_, last)| columns.1 <= last)
    };
    if groups.iter().all(is_whole) {
        return;
    }
    for mut group in std::mem::take(groups) {
        if is_whole(&group) {
            groups.push(group);
        } else {
            narrow(&mut group.inner, covered);
            add_within(group.columns, &mut group.inner, group.y, &group.corners, covered);
            groups.append(&mut group.inner);
        }
    }
}

/// The largest rectangle from the tile `x,y` to a corner that has its column.
pub fn largest_from(mut groups: &[Group], x: i128, y: i128) -> i128 {
    let mut best = 0;
    while let Some(group) = groups.get(groups.partition_point(|group| group.columns.1 < x))
        && group.columns.0 <= x
    {
        let width = (x - group.corners[0]).max(group.corners[group.corners.len() - 1] - x) + 1;
        (best, groups) = (best.max(width * (y - group.y + 1)), &group.inner);
    }
    best
}
