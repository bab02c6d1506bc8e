//! Arenas.

mod evening;
mod hosting;
mod restarts;
mod scores;
mod seats;
