//! Writes a table where the user can find it.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::text::{self, tidy};

/// No file is ever replaced: a name that is taken gets a number.
pub fn write_csv(folder: &Path, name: &str, rows: &[Vec<String>]) -> io::Result<PathBuf> {
    let stem: String = name.chars().map(|c| if c.is_alphanumeric() { c } else { '-' }).collect();
    let mut writer = csv::Writer::from_writer(Vec::new());
    rows.iter().try_for_each(|row| writer.write_record(row.iter().map(|cell| text::guarded(cell))))?;
    // Without the mark, a spreadsheet would take accents for another encoding.
    let bytes = ["\u{FEFF}".as_bytes(), &writer.into_inner().map_err(|error| error.into_error())?].concat();

    let mut path = folder.join(format!("{stem}.csv"));
    for number in 2.. {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                path = folder.join(format!("{stem}-{number}.csv"))
            }
            file => {
                io::Write::write_all(&mut file?, &bytes).inspect_err(|_| _ = std::fs::remove_file(&path))?;
                break;
            }
        }
    }
    std::path::absolute(path)
}

pub fn exported(path: &Path) -> String {
    format!("Written to {}", tidy(&path.to_string_lossy()))
}
