//! The daily puzzle.

mod midnight;
mod plain_search;
mod posts;
mod proof;
mod solving;
