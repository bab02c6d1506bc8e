//! Games of one's own.

mod choosing;
mod playing;
mod studying;
