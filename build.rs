//! Makes a new locale file reach the binary without any other change.

fn main() {
    println!("cargo::rerun-if-changed=src/screen/locales");
}
