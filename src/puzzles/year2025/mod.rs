//! The days of 2025.

mod day01;
mod day02;
mod day03;
mod day04;
mod day05;
mod day06;
mod day07;
mod day08;
mod day09;
mod day10;
mod day11;
mod day12;

use advent_runner::Registry;

pub fn register(registry: &mut Registry) {
    registry.add(day01::solution());
    registry.add(day02::solution());
    registry.add(day03::solution());
    registry.add(day04::solution());
    registry.add(day05::solution());
    registry.add(day06::solution());
    registry.add(day07::solution());
    registry.add(day08::solution());
    registry.add(day09::solution());
    registry.add(day10::solution());
    registry.add(day11::solution());
    registry.add(day12::solution());
}
