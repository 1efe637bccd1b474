//! A scene as SVG.

use std::fmt::Write;

use super::palette::Ink;
use super::scene::{Scene, Shape};
use crate::toolkit::Direction;

pub fn encode(Scene { width, height, title, shapes }: &Scene) -> String {
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"monospace\">\n<title>{}</title>\n<rect width=\"100%\" height=\"100%\" fill=\"{}\"/>\n",
        escape(title),
        hex(Ink::BACKGROUND),
    );
    for shape in shapes {
        let _ = match *shape {
            Shape::Rectangle { x, y, width, height, ink } => {
                writeln!(
                    svg,
                    r#"<path d="M{x} {y}h{width}v{height}h-{width}z" fill="{}" shape-rendering="crispEdges"/>"#,
                    hex(ink)
                )
            }
            Shape::Arrow { x, y, size, way, ink } => {
                let (right, bottom, centre, middle) =
                    (x + size, y + size, x + size / 2, y + size / 2);
                let corners = match way {
                    Direction::Right => format!("{x} {y} {right} {middle} {x} {bottom}"),
                    Direction::Down => format!("{x} {y} {centre} {bottom} {right} {y}"),
                    Direction::Left => format!("{right} {y} {x} {middle} {right} {bottom}"),
                    Direction::Up => format!("{x} {bottom} {centre} {y} {right} {bottom}"),
                };
                writeln!(svg, r#"<path d="M{corners}z" fill="{}"/>"#, hex(ink))
            }
            // A monospace letter is narrower than its square, so a short text is centred in its room.
            Shape::Text { x, y, size, ref text, ink } => {
                let length = text.chars().count();
                let (x, anchor) =
                    if length <= 3 { (x + length * size / 2, "middle") } else { (x, "start") };
                let (baseline, font_size) = (y + size * 9 / 10, size * 5 / 4);
                writeln!(
                    svg,
                    r#"<text x="{x}" y="{baseline}" font-size="{font_size}" text-anchor="{anchor}" fill="{}">{}</text>"#,
                    hex(ink),
                    escape(text)
                )
            }
        };
    }
    svg + "</svg>\n"
}

fn hex(ink: Ink) -> String {
    let [red, green, blue] = ink.rgb();
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// The text is already free of control codes; XML also forbids the last two code points of a plane.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace(['\u{FFFE}', '\u{FFFF}'], "?")
}
