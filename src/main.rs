//! The `ttt-bot` command.

/// With musl's own allocator, a click takes about half as much CPU again.
#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    ttt_bot::run()
}
