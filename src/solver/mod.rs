//! The public API for writing a day. Nothing here does any I/O.

pub mod answer;
pub mod builder;
pub mod cases;
pub mod entry;
pub mod error;
pub mod fast;
pub mod id;
pub mod number;
pub mod outline;
pub mod params;
pub mod picture;
pub mod promises;
pub mod registry;
pub mod signature;
