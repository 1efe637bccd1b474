//! The bundled puzzles: Advent of Code from 2015 to 2025, and two code-golf challenges.

mod common;
mod golf;
mod year2015;
mod year2016;
mod year2017;
mod year2018;
mod year2019;
mod year2020;
mod year2021;
mod year2022;
mod year2023;
mod year2024;
mod year2025;

use advent_runner::Registry;

/// Every bundled puzzle, with its examples and its sample built in.
pub fn all() -> Registry {
    let mut registry = Registry::new(2022);
    golf::register(&mut registry);
    registry.add_year(2015, year2015::register);
    registry.add_year(2016, year2016::register);
    registry.add_year(2017, year2017::register);
    registry.add_year(2018, year2018::register);
    registry.add_year(2019, year2019::register);
    registry.add_year(2020, year2020::register);
    registry.add_year(2021, year2021::register);
    registry.add_year(2022, year2022::register);
    registry.add_year(2023, year2023::register);
    registry.add_year(2024, year2024::register);
    registry.add_year(2025, year2025::register);
    registry.built_in(include!(concat!(env!("OUT_DIR"), "/built_in.rs"))).bundled()
}

#[cfg(test)]
mod tests {
    /// One that declined everything would pass every other test.
    #[test]
    fn each_fast_form_answers_its_days_sample() {
        assert_eq!(super::all().declined_samples(), [""; 0]);
    }
}
