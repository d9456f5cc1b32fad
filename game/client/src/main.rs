//! The `wishfall` program.

fn main() -> std::process::ExitCode {
    wishfall::main()
}
