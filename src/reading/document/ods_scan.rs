//! What must be known of an `.ods` file before calamine opens it. A few bytes of one can repeat a cell a million
//! times, and calamine makes every copy. Nor does it tell a percentage from a number.

use std::collections::HashSet;

use quick_xml::events::{BytesStart, Event};

use crate::reading::refusal::MOST_CELLS;
use crate::reading::{Rejected, Subject};

/// The sheet, row and column of each, from 0.
pub type Percentages = HashSet<(usize, u32, u32)>;

#[derive(Default)]
struct Size {
    tables: usize,
    /// Of the tables that have ended.
    cells: u64,
    text_bytes: u64,
    /// The rows and columns up to the last filled cell of this table.
    extent: (u64, u64),
    rows: u64,
    columns: u64,
    row_repeats: u64,
    /// While a cell is open, how many copies of it there will be.
    copies: Option<u64>,
}

pub fn scan(content: &[u8]) -> Result<Percentages, Rejected> {
    let mut percentages = Percentages::new();
    let (mut reader, mut size) = (quick_xml::Reader::from_reader(content), Size::default());
    reader.config_mut().expand_empty_elements = true;
    loop {
        let (event, left) = (reader.read_event().map_err(|_| Rejected::NotText)?, size.columns);
        match &event {
            Event::Start(tag) => size.open(tag)?,
            Event::End(tag) => size.close(tag.name().as_ref()),
            Event::Text(text) => size.add_text(text.len() as u64),
            Event::GeneralRef(entity) => size.add_text(entity.len() as u64),
            Event::Eof => return Ok(percentages),
            _ => {}
        }
        if size.cells.saturating_add(size.area()) > MOST_CELLS {
            return Err(Rejected::TooManyCells);
        } else if size.text_bytes > Subject::Phrases.most_bytes() * 2 {
            return Err(Rejected::TooLargeUnpacked);
        }
        if let Event::Start(tag) = event
            && let Ok(Some(kind)) = tag.try_get_attribute("office:value-type")
            && &*kind.value == "percentage"
        {
            for row in size.rows.saturating_sub(size.row_repeats)..size.rows.min(size.extent.0) {
                percentages
                    .extend((left..size.columns).map(|column| (size.tables, row as u32, column as u32)));
            }
        }
    }
}

impl Size {
    fn open(&mut self, tag: &BytesStart) -> Result<(), Rejected> {
        let count = |name| {
            let attribute = tag.try_get_attribute(name).map_err(|_| Rejected::NotText)?;
            Ok(attribute.map_or(1, |times| times.value.parse().unwrap_or(u64::MAX).max(1)))
        };
        match (tag.name().as_ref(), self.copies) {
            ("table:table-row" | "table:table-cell" | "table:covered-table-cell", Some(_)) => {
                return Err(Rejected::NotText);
            }
            ("table:table-row", None) => {
                self.row_repeats = count("table:number-rows-repeated")?;
                (self.rows, self.columns) = (self.rows.saturating_add(self.row_repeats), 0);
            }
            ("table:table-cell" | "table:covered-table-cell", None) => {
                let repeats = count("table:number-columns-repeated")?;
                self.columns = self.columns.saturating_add(repeats);
                self.copies = Some(repeats.saturating_mul(self.row_repeats));
                self.add_values(tag)?;
            }
            ("text:s", _) => self.add_text(count("text:c")?),
            // A paragraph, a tab or a line break.
            _ => self.add_text(1),
        }
        Ok(())
    }

    fn add_values(&mut self, cell: &BytesStart) -> Result<(), Rejected> {
        for attribute in cell.attributes() {
            let attribute = attribute.map_err(|_| Rejected::NotText)?;
            let key: &str = attribute.key.as_ref();
            if key.contains("value") || key.contains("formula") {
                self.extent = (self.rows, self.extent.1.max(self.columns));
                self.add_text(if key.ends_with("type") { 0 } else { attribute.value.len() as u64 });
            }
        }
        Ok(())
    }

    fn close(&mut self, name: &str) {
        match (name, self.copies) {
            ("table:table-cell" | "table:covered-table-cell", _) => self.copies = None,
            ("table:table", None) => {
                *self = Self {
                    tables: self.tables + 1,
                    cells: self.cells + self.area(),
                    text_bytes: self.text_bytes,
                    ..Self::default()
                }
            }
            _ => {}
        }
    }

    fn add_text(&mut self, bytes: u64) {
        self.text_bytes = self.text_bytes.saturating_add(bytes.saturating_mul(self.copies.unwrap_or(0)));
    }

    fn area(&self) -> u64 {
        self.extent.0.saturating_mul(self.extent.1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn repeated(rows: u32, cell: &str) -> Result<(), Rejected> {
        let row = format!(r#"<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>"#);
        scan(format!("<table:table>{row}</table:table>").as_bytes()).map(drop)
    }

    #[test]
    fn text_counts_for_each_copy_however_it_is_written() {
        let (long, start) = ("a".repeat(5_000), r#"<table:table-cell office:value-type="string""#);
        let holding = |inside: &str| format!("{start}>{inside}</table:table-cell>");
        for cell in [
            format!(r#"{start} office:string-value="{long}"/>"#),
            format!(r#"{start} table:formula="{long}"/>"#),
            holding(&long),
            holding(r#"<text:s text:c="5000"/>"#),
            holding(&"&amp;".repeat(500)),
            holding(&"<text:tab/>".repeat(500)),
        ] {
            assert_eq!(
                (repeated(10, &cell), repeated(1_000_000, &cell)),
                (Ok(()), Err(Rejected::TooLargeUnpacked))
            );
        }
    }

    #[test]
    fn empty_cells_count_only_before_a_filled_one() {
        let empty = r#"<table:table-cell table:number-columns-repeated="16000"/>"#;
        assert_eq!(repeated(1_000_000, empty), Ok(()));
        let filled = format!(r#"{empty}<table:table-cell office:value="1"/>"#);
        assert_eq!(repeated(1_000, &filled), Err(Rejected::TooManyCells));
    }
}
