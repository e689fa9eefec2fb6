//! The `president` command.

fn main() -> std::process::ExitCode {
    president::cli::main()
}
