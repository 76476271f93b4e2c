//! The `sudokam` binary.

fn main() -> std::process::ExitCode {
    sudokam::internal::cli::main()
}
