//! Monkey maps: every net of a cube in every orientation, and boards that fold into nothing.

use itertools::Itertools;

use super::{Dice, lines};

const NETS: [&str; 11] = [
    "#   /####/#   ",
    "#   /####/ #  ",
    "#   /####/  # ",
    "#   /####/   #",
    " #  /####/ #  ",
    " #  /####/  # ",
    "##  / ###/ #  ",
    "##  / ###/  # ",
    "##  / ###/   #",
    "##  / ## /  ##",
    "###  /  ###",
];

/// Boards for part 1 alone, some with several runs of tiles in a row or column.
const BOARDS: [&str; 6] = ["#", "####", "# #/###", "###/# #/###", "###/###", "## #/ ###/## #"];

/// Any 101 consecutive seeds bring up all 88 pairs of net and orientation.
pub fn notes(dice: &mut Dice, seed: u64) -> String {
    let turn = seed - seed / 8;
    let layout = if seed % 8 == 7 { dice.pick(&BOARDS) } else { NETS[(turn % 11) as usize] };
    let mut faces = layout.split('/').map(|row| row.chars().collect_vec()).collect_vec();
    if turn & 1 != 0 {
        faces.reverse();
    }
    if turn & 2 != 0 {
        faces.iter_mut().for_each(|row| row.reverse());
    }
    if turn & 4 != 0 {
        faces = (0..faces[0].len()).map(|c| faces.iter().map(|row| row[c]).collect()).collect();
    }

    let size = dice.pick(&[1, 1, 2, 2, 3, 3, 4, 4, 5, 7, 16, 17, 33, 65]);
    let walls = dice.pick(&[0, 3, 10, 10, 25]).min(100 / size as i64);
    let mut rows = Vec::new();
    for band in faces.iter().flat_map(|band| std::iter::repeat_n(band, size)) {
        let cells = band.iter().flat_map(|&face| std::iter::repeat_n(face, size));
        let tile = |face| if face == '#' && !dice.percent(walls) { '.' } else { face };
        rows.push(cells.map(tile).collect::<String>());
    }
    if !rows[0].contains('.') {
        rows[0] = rows[0].replacen('#', ".", 1);
    }
    let padded = dice.percent(20);
    let map = lines(rows.iter().map(|row| if padded { row } else { row.trim_end() }));

    let longest = dice.pick(&[size + 1, 5 * size, 5 * size, 300]);
    let moves =
        dice.many(0..=40, |dice| format!("{}{}", dice.size(0..=longest), dice.letter("LR")));
    format!("{map}\n{}{}\n", moves.concat(), dice.size(1..=longest))
}
