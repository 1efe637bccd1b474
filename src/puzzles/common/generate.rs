//! What the generators share. They use integers only, so a seed gives the same bytes everywhere.

/// `count` lines, each made by `line`.
pub fn lines(count: usize, mut line: impl FnMut(usize) -> String) -> String {
    (0..count).map(|index| line(index) + "\n").collect()
}

/// The first input from `make` that `is_solvable`. Each generator's odds make that a few tries.
pub fn first_solvable(
    mut make: impl FnMut() -> String,
    is_solvable: impl Fn(&str) -> bool,
) -> String {
    loop {
        let input = make();
        if is_solvable(&input) {
            return input;
        }
    }
}

/// The word at position `index` among those of `length` letters from `first`.
pub fn word(index: usize, length: u32, first: u8) -> String {
    (0..length).map(|place| char::from(first + (index / 26_usize.pow(place) % 26) as u8)).collect()
}
