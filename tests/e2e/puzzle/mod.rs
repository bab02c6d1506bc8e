//! The daily puzzle, and practice.

mod midnight;
mod plain_search;
mod posts;
mod practice;
mod proof;
mod solving;
