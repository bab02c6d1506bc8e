//! The real binary, played through a fake Discord. One test binary keeps the build short.

mod fake;
mod harness;

mod arenas;
mod assistance;
mod challenges;
mod chaos;
mod clocks;
mod computer;
mod database;
mod delivery;
mod diagnosis;
mod discord_faults;
mod draws;
mod game_list;
mod gateway;
mod hosting;
mod languages;
mod marks;
mod modes;
mod network;
mod offers;
mod overload;
mod playing;
mod postgres;
mod puzzle;
mod records;
mod review;
mod screens;
mod seasons;
mod settings;
mod startup;
mod stored_format;
mod strictness;
mod terminal;
mod terms;
