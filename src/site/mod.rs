//! The Advent of Code site: its calendar, its pages, and requests to it.

mod cache;
pub mod calendar;
mod client;
pub mod config;
mod dotenv;
mod error;
mod history;
pub mod html;
mod http;
pub mod leaderboard;
mod once;
pub mod page;
pub mod reply;
mod throttle;
pub mod token;
mod users;

pub use self::cache::Progress;
pub use self::client::Site;
pub use self::error::Error;
pub use self::history::History;
pub use self::http::Notice;
pub use self::users::Owner;
