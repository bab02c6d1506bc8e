//! Packs each locale file for `screen/language.rs`, so that a new file needs no other change.

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

const LOCALES: &str = "src/screen/locales";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={LOCALES}");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    let mut files =
        fs::read_dir(LOCALES)?.map(|file| Ok(file?.path())).collect::<std::io::Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|kind| kind == "ftl"));
    files.sort();

    let mut list = format!("static LANGUAGES: [Language; {}] = [\n", files.len());
    for file in files {
        let code = file.file_stem().unwrap_or_default().display();
        let text = fs::read_to_string(&file)?;
        let name = text.lines().find_map(|line| line.strip_prefix("language-name = "));
        let name = name.ok_or_else(|| format!("{} has no `language-name = …`", file.display()))?;
        let packed = out.join(format!("{code}.deflate"));
        fs::write(&packed, miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 9))?;
        let packed = packed.to_str().ok_or("the path of OUT_DIR is not Unicode")?;
        writeln!(list, "Language::new(\"{code}\", {:?}, include_bytes!({packed:?})),", name.trim())?;
    }
    Ok(fs::write(out.join("languages.rs"), list + "];")?)
}
