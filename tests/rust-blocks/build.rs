//! Lists the pages, so that a new one cannot be forgotten.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut modules = String::new();
    for entry in root.read_dir()?.chain(root.join("docs").read_dir()?) {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        // A changelog's blocks are fragments of old programs.
        if let Some(name) = name.strip_suffix(".md").filter(|&name| name != "CHANGELOG") {
            let name = name.to_lowercase().replace(['-', '.'], "_");
            modules += &format!("#[doc = include_str!({path:?})] mod page_{name} {{}}\n");
        }
    }
    println!("cargo::rerun-if-changed=../../docs");
    println!("cargo::rerun-if-changed=../../README.md");
    let folder = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&folder).join("pages.rs"), modules)
}
