//! Writes a class's markbook and its revision sheet where the teacher can find them.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use color_eyre::eyre::{Result, eyre};
use quick_xml::escape::escape;
use rust_xlsxwriter::{Format, Workbook, XlsxError};

use crate::app::markbook::{Cell, Markbook};
use crate::store::reason;
use crate::text::joined;

const MARKBOOK: &str = "markbook-";
const REVISION: &str = "revision-";

pub fn is_an_export(file_name: &str) -> bool {
    file_name.starts_with(MARKBOOK) || file_name.starts_with(REVISION)
}

/// Writes both files or neither, and says where they are.
pub fn write(folder: &Path, markbook: &Markbook) -> Result<String> {
    let class: String = markbook.class.chars().map(|c| if c.is_alphanumeric() { c } else { '-' }).collect();
    let failed = |error: io::Error| eyre!("{} ({})", reason(&error), folder.display());
    let workbook =
        create(folder, &format!("{MARKBOOK}{class}"), "xlsx", &workbook(markbook)?).map_err(failed)?;
    let page = create(folder, &format!("{REVISION}{class}"), "html", page(markbook).as_bytes())
        .inspect_err(|_| _ = std::fs::remove_file(&workbook))
        .map_err(failed)?;
    let [workbook, page] = [&workbook, &page].map(|path| path.file_name().unwrap_or_default().display());
    Ok(crate::text::tidy(&format!("Wrote {workbook} and {page} in {}", folder.display())))
}

/// No file is ever replaced: a name that is taken gets a number.
fn create(folder: &Path, stem: &str, ending: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let mut path = folder.join(format!("{stem}.{ending}"));
    for number in 2.. {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                path = folder.join(format!("{stem}-{number}.{ending}"))
            }
            file => {
                file?.write_all(bytes).inspect_err(|_| _ = std::fs::remove_file(&path))?;
                break;
            }
        }
    }
    Ok(path)
}

/// A cell of text is stored as text, so none is taken for a formula.
fn workbook(markbook: &Markbook) -> Result<Vec<u8>, XlsxError> {
    let (mut workbook, bold) = (Workbook::new(), Format::new().set_bold());
    for table in &markbook.sheets {
        let sheet = workbook.add_worksheet().set_name(table.name)?;
        sheet.write_row_with_format(0, 0, &table.header, &bold)?.set_freeze_panes(1, 0)?;
        for (row, cells) in (1..).zip(&table.rows) {
            for (column, cell) in (0..).zip(cells) {
                match cell {
                    Cell::Text(text) => sheet.write_string(row, column, text)?,
                    Cell::Number(number) => sheet.write_number(row, column, *number as f64)?,
                };
            }
        }
        sheet.autofit();
    }
    workbook.save_to_buffer()
}

fn page(markbook: &Markbook) -> String {
    let row = |tag: &str, [clue, word]: &[String; 2]| {
        format!("<tr><{tag}>{}</{tag}><{tag}></{tag}><{tag}>{}</{tag}></tr>", escape(clue), escape(word))
    };
    format!(
        include_str!("../../assets/revision.html"),
        title = escape(&markbook.title),
        directions = markbook.directions,
        header = row("th", &markbook.sides),
        rows = joined(markbook.forgotten.iter().map(|word| row("td", word)), "\n"),
    )
}
