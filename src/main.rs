//! The `battleship` binary.

/// Musl's own allocator makes threads wait for each other, and a long history take seconds to read.
#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    battleship::run()
}
