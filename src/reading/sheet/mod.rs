//! The first step: bytes to rows of cells.

mod figures;
mod form;
mod json;
mod lines;
mod row;
mod shapes;
mod split;
mod text;
mod workbook;

use encoding_rs::Encoding;
pub use form::TextForm;
pub use row::{MOST_ROWS, RowKind, SheetRow};
pub use split::Split;
pub use text::decode;

use super::{Options, Rejected, Separator, Subject};

#[derive(Clone, Debug)]
pub enum Sheet {
    /// The text is split row by row, so that memory stays small however many lines there are.
    Text { text: String, form: TextForm, encoding: &'static Encoding, is_damaged: bool },
    /// The keys of the objects serve as the header.
    Json { keys: Vec<String>, rows: Vec<SheetRow>, encoding: &'static Encoding },
    /// One sheet of a workbook.
    Workbook { name: String, all_names: Vec<String>, rows: Vec<SheetRow> },
}

impl Sheet {
    pub fn read(bytes: &[u8], subject: Subject, options: &Options) -> Result<Self, Rejected> {
        if workbook::is_workbook(bytes) {
            return workbook::read(bytes, options.sheet.as_deref());
        }
        let text::Decoded { text, encoding, is_damaged } = decode(bytes, options)?;
        if options.separator.is_none() && json::is_json(&text) {
            let (keys, rows) = json::read(&text, subject)?;
            return Ok(Self::Json { keys, rows, encoding });
        }
        Ok(Self::Text { form: TextForm::of(&text, subject, options)?, text, encoding, is_damaged })
    }

    /// The rows that have something in them.
    pub fn rows(&self) -> Box<dyn Iterator<Item = SheetRow> + '_> {
        match self {
            Self::Text { text, form, .. } => form.rows(text),
            Self::Json { rows, .. } | Self::Workbook { rows, .. } => Box::new(rows.iter().cloned()),
        }
    }

    pub fn form(&self) -> Option<&TextForm> {
        if let Self::Text { form, .. } = self { Some(form) } else { None }
    }

    /// The separator, if it could as well be the punctuation of a plain list.
    pub fn possible_punctuation(&self) -> Option<&Separator> {
        match self.form()? {
            TextForm::Split(split) if split.may_be_punctuation => Some(&split.separator),
            _ => None,
        }
    }
}
