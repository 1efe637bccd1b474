//! The days of 2015.

mod boss;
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
mod day13;
mod day14;
mod day15;
mod day16;
mod day17;
mod day18;
mod day19;
mod day20;
mod day21;
mod day22;
mod day23;
mod day24;
mod day25;
mod names;
mod tour;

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
    registry.add(day13::solution());
    registry.add(day14::solution());
    registry.add(day15::solution());
    registry.add(day16::solution());
    registry.add(day17::solution());
    registry.add(day18::solution());
    registry.add(day19::solution());
    registry.add(day20::solution());
    registry.add(day21::solution());
    registry.add(day22::solution());
    registry.add(day23::solution());
    registry.add(day24::solution());
    registry.add(day25::solution());
}
