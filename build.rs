//! Rebuilds the crate when a file is added to a folder that is built into the binary.

fn main() {
    for folder in ["lessons", "locales", "scenarios/rules", "scenarios/nights", "vocabulary"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
