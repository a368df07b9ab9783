fn main() -> std::process::ExitCode {
    xbomb::main()
}
