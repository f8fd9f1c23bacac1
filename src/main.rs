//! The `ramjam` command.

fn main() -> std::process::ExitCode {
    ramjam::main()
}
