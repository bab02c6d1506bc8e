//! The `ttt-bot` command.

/// Parsing an interaction makes hundreds of small allocations, which other threads then free.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    ttt_bot::run()
}
