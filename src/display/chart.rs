//! Where a benchmark's time goes: a bar for each puzzle, in the terminal or as SVG.

use anstyle::{AnsiColor, Style};
use itertools::Itertools;
use textwrap::core::display_width;

use super::console::{DIM, paint};
use super::draw::escape;
use super::{table, units};

pub struct Bar {
    pub label: String,
    /// The nanoseconds of each of [`STEPS`].
    pub times: [u64; 3],
}

struct Step {
    name: &'static str,
    /// These tell the steps apart without colour.
    glyph: &'static str,
    style: Style,
    fill: &'static str,
}

const STEPS: [Step; 3] = [
    Step { name: "parse", glyph: "░", style: AnsiColor::Yellow.on_default(), fill: "#e69f00" },
    Step { name: "part 1", glyph: "▒", style: AnsiColor::Cyan.on_default(), fill: "#56b4e9" },
    Step { name: "part 2", glyph: "█", style: AnsiColor::Blue.on_default(), fill: "#0072b2" },
];

impl Bar {
    pub fn total(&self) -> u64 {
        self.times.iter().sum()
    }

    /// Each step's length where `longest` takes `room`. The ends are rounded, so no error adds up.
    fn lengths(&self, longest: u64, room: usize) -> [usize; 3] {
        let place =
            |time: u64| (time as f64 / longest.max(1) as f64 * room as f64).round() as usize;
        let mut start = 0;
        self.times.map(|time| {
            start += time;
            place(start) - place(start - time)
        })
    }
}

/// The longest bar's time, all bars' time, and the widest label.
fn extent(bars: &[Bar]) -> (u64, u64, usize) {
    let totals = || bars.iter().map(Bar::total);
    let widest = bars.iter().map(|bar| display_width(&bar.label)).max();
    (totals().max().unwrap_or(0), totals().sum(), widest.unwrap_or(0))
}

/// The steps that took any time. A program, for one, has no parse of its own.
fn legend(bars: &[Bar]) -> impl Iterator<Item = &'static Step> {
    let is_used = |&step: &usize| bars.iter().any(|bar| bar.times[step] > 0);
    (0..STEPS.len()).filter(is_used).map(|step| &STEPS[step])
}

pub fn text(bars: &[Bar], columns: usize) -> String {
    /// The time, the share, and the spaces around them.
    const FIGURES: usize = 19;

    let (longest, total, widest) = extent(bars);
    let room = columns.saturating_sub(widest + FIGURES).clamp(10, 100);
    let line = |bar: &Bar| {
        let pieces = STEPS.iter().zip(bar.lengths(longest, room)).filter(|&(_, length)| length > 0);
        let drawn =
            pieces.map(|(step, length)| paint(step.style, step.glyph.repeat(length))).join("");
        format!(
            "{}\t{:>8} {:5.1}% {}",
            bar.label,
            units::time(bar.total()),
            100.0 * bar.total() as f64 / total.max(1) as f64,
            if drawn.is_empty() { paint(DIM, "·") } else { drawn }
        )
    };
    let mut legend =
        legend(bars).map(|step| format!("{} {}", paint(step.style, step.glyph), step.name));
    let last = format!("\t{:16}{}", "", legend.join("  "));
    table::align(&bars.iter().map(line).chain([last]).collect_vec())
}

/// It has no background, and a grey for text that reads on a light page and on a dark one.
pub fn svg(bars: &[Bar]) -> String {
    const LETTER: usize = 8;
    const LINE: usize = 20;
    const ROOM: usize = 560;

    let (longest, total, widest) = extent(bars);
    let (left, total) = (LETTER * (widest + 2), units::time(total));
    let (width, height) = (left + ROOM + 10 * LETTER, LINE * (bars.len() + 2));
    let text = |x: usize, y: usize, text: &str| {
        format!("<text x=\"{x}\" y=\"{}\">{}</text>\n", y + 12, escape(text))
    };
    let block = |x: usize, y: usize, width: usize, step: &Step, title: &str| {
        format!(
            "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"14\" fill=\"{}\"><title>{title}</title></rect>\n",
            step.fill
        )
    };
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"monospace\" font-size=\"13\" fill=\"#768390\">\n<title>Time by puzzle, {total} in all</title>\n"
    );
    let mut x = left;
    for step in legend(bars) {
        svg += &(block(x, 4, 14, step, step.name) + &text(x + 20, 4, step.name));
        x += 12 * LETTER;
    }
    svg += &text(x, 4, &format!("total {total}"));
    for (bar, y) in bars.iter().zip((LINE + 14..).step_by(LINE)) {
        svg += &text(LETTER, y, &bar.label);
        let mut x = left;
        for ((step, length), time) in STEPS.iter().zip(bar.lengths(longest, ROOM)).zip(bar.times) {
            if length > 0 {
                svg += &block(x, y, length, step, &format!("{} {}", step.name, units::time(time)));
            }
            x += length;
        }
        svg += &text(x + LETTER, y, &units::time(bar.total()));
    }
    svg + "</svg>\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bars() -> [Bar; 3] {
        [("slow", [1000, 3000, 6000]), ("<b> & co", [500, 0, 2000]), ("quick", [1, 1, 1])]
            .map(|(label, times)| Bar { label: label.to_owned(), times })
    }

    #[test]
    fn the_slowest_bar_fills_the_line_and_the_others_are_to_scale() {
        let expected = "\
slow       10.0 µs  80.0% ░░▒▒▒▒▒▒████████████
<b> & co   2.50 µs  20.0% ░████
quick         3 ns   0.0% ·
                          ░ parse  ▒ part 1  █ part 2
";
        assert_eq!(anstream::adapter::strip_str(&text(&bars(), 47)).to_string(), expected);
    }

    #[test]
    fn the_image_is_to_scale_and_a_label_stays_text() {
        let svg = svg(&bars());
        assert!(svg.contains(
            r##"x="304" y="34" width="336" height="14" fill="#0072b2"><title>part 2 6.00 µs"##
        ));
        assert!(svg.contains(">&lt;b&gt; &amp; co<"), "{svg}");
    }
}
