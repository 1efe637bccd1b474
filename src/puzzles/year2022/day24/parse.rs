//! The valley inside its walls.

use advent_runner::toolkit::{Grid, Point};
use advent_runner::{Error, Result};
use itertools::Itertools;

use super::Valley;

pub fn parse(input: &str) -> Result<Valley> {
    let is_floor = |byte: u8| {
        (byte == b'.') | (byte == b'>') | (byte == b'<') | (byte == b'v') | (byte == b'^')
    };
    let map = Grid::parse(input, "`#`, `.` or an arrow", |byte| {
        (is_floor(byte) | (byte == b'#')).then_some(byte)
    })?;
    let lines = input.trim_ascii().lines().map(str::trim_ascii).collect_vec();
    let (&[top, ref middle @ .., bottom], 3.., 3..) = (&lines[..], map.width(), map.height())
    else {
        return Err(Error::new("expected a valley with walls all round it"));
    };
    let door = |wall: &str, y| match wall.bytes().positions(|byte| byte != b'#').collect_vec()[..] {
        [x] if wall[x..].starts_with('.') && (1..wall.len() - 1).contains(&x) => {
            Ok(Point::new(x as i32 - 1, y))
        }
        _ => Err(Error::at(wall, "expected a wall with one gap, not in a corner")),
    };
    let (entrance, exit) = (door(top, -1)?, door(bottom, middle.len() as i32)?);
    let rows = middle.iter().map(|&line| {
        let floor = line
            .strip_prefix('#')
            .and_then(|rest| rest.strip_suffix('#'))
            .filter(|floor| !floor.contains('#'));
        Ok((
            line,
            floor
                .ok_or_else(|| {
                    Error::at(line, "expected a `#` at each end of the row and none between")
                })?
                .into(),
        ))
    });
    Ok(Valley { floor: Grid::from_rows(rows.collect::<Result<Vec<_>>>()?)?, entrance, exit })
}
