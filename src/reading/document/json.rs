//! JSON as rows: lists of strings, lists of objects, and either of those by category.

use std::cell::Cell;
use std::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};

use super::row::{MOST_COLUMNS, MOST_ROWS, Row, RowKind, tidy_cell};
use super::{Body, Document};
use crate::reading::roles::folded;
use crate::reading::{Rejected, Role, Subject};
use crate::text::joined;

const MOST_VALUES: usize = 4 * MOST_ROWS;
/// Keys that hold a list without naming a category.
const HOLDERS: [&str; 9] =
    ["data", "items", "list", "entries", "cards", "results", "rows", "wordlist", "word list"];
const TITLES: [&str; 2] = ["name", "title"];

pub fn is_json(text: &str) -> bool {
    let mut start = text.chars().filter(|c| !c.is_whitespace());
    matches!(
        (start.next(), start.next()),
        (Some('{'), Some('"' | '}')) | (Some('['), Some('"' | '{' | '[' | ']'))
    )
}

/// The objects' keys serve as the header. Several values in a row, as in JSON Lines, count as a list.
pub fn read(text: &str, subject: Subject) -> Result<Document, Rejected> {
    let (mut parser, budget) = (serde_json::Deserializer::from_str(text), Cell::new(MOST_VALUES));
    let mut values = Vec::new();
    while parser.end().is_err() {
        match Bounded(&budget).deserialize(&mut parser) {
            Ok(value) => values.push(value),
            Err(_) if budget.get() == 0 => return Err(Rejected::TooManyRows),
            Err(error) => return Err(Rejected::BadJson(error.to_string())),
        }
    }
    let mut flat = Flattened { subject, ..Flattened::default() };
    match &values[..] {
        [only] => flat.add(only, ""),
        _ => flat.add(&Value::List(values), ""),
    }
    if flat.items > MOST_ROWS { Err(Rejected::TooManyRows) } else { Ok(flat.finish()) }
}

/// Unlike serde_json's, it keeps the order of keys, and its size can be bounded.
enum Value {
    Text(String),
    List(Vec<Value>),
    Object(Vec<(String, Value)>),
}

impl Value {
    fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    fn as_cell(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::List(items) => tidy_cell(&joined(items.iter().map(Self::as_cell), "; ")),
            Self::Object(fields) => tidy_cell(&joined(fields.iter().map(|field| field.1.as_cell()), "; ")),
        }
    }
}

fn pairs(fields: &[(String, Value)]) -> impl Iterator<Item = (&str, &Value)> {
    fields.iter().map(|(key, value)| (key.as_str(), value))
}

fn text_keys(fields: &[(String, Value)]) -> impl Iterator<Item = &str> {
    pairs(fields).filter(|(_, value)| value.text().is_some()).map(|(key, _)| key)
}

fn is_a_holder_or_title(key: &str) -> bool {
    HOLDERS.iter().chain(&TITLES).any(|known| *known == folded(key))
}

fn is_flat(fields: &[(String, Value)]) -> bool {
    fields.iter().all(|(_, value)| value.text().is_some())
}

#[derive(Default)]
struct Flattened {
    subject: Subject,
    keys: Vec<String>,
    rows: Vec<Row>,
    /// The rows that came from bare strings.
    loose: Vec<usize>,
    items: usize,
    heading: String,
}

impl Flattened {
    fn role(&self, key: &str) -> Option<Role> {
        self.subject.role_named(key).map(|(role, _)| role)
    }

    fn names_its_item(&self, fields: &[(String, Value)]) -> bool {
        let main = self.subject.main_role();
        text_keys(fields).filter_map(|key| self.subject.role_headed(key)).any(|(role, _)| role == main)
    }

    fn add(&mut self, value: &Value, heading: &str) {
        match value {
            Value::Text(text) => {
                self.push(vec![text.clone()], heading);
                self.loose.push(self.rows.len().saturating_sub(1));
            }
            Value::List(items) => items.iter().for_each(|item| match item {
                Value::List(cells) if cells.iter().all(|cell| cell.text().is_some()) => {
                    self.push(cells.iter().map(Value::as_cell).collect(), heading);
                }
                Value::Object(fields) if fields.len() > 1 && is_flat(fields) => {
                    self.push_record(pairs(fields), heading)
                }
                _ => self.add(item, heading),
            }),
            Value::Object(fields) => self.add_object(fields, heading),
        }
    }

    fn add_object(&mut self, fields: &[(String, Value)], heading: &str) {
        // A word list may well have the word "answer" in it.
        if fields.len() <= 16 && self.names_its_item(fields) {
            return self.push_record(pairs(fields), heading);
        }
        // A word may have several meanings.
        let is_a_word = |(key, value): (&str, &Value)| {
            self.role(key).is_none() && !is_a_holder_or_title(key) && !matches!(value, Value::Object(_))
        };
        if is_flat(fields) || (2 * text_keys(fields).count() >= fields.len() && pairs(fields).all(is_a_word))
        {
            return pairs(fields)
                .for_each(|(key, value)| self.push(vec![key.into(), value.as_cell()], heading));
        }
        let is_title =
            |key: &str| self.role(key) == Some(Role::Category) || TITLES.contains(&folded(key).as_str());
        let title = pairs(fields).find_map(|(key, value)| if is_title(key) { value.text() } else { None });
        // What stands beside the lists only describes them.
        let facts = pairs(fields)
            .filter_map(|(key, value)| Some([value.text().filter(|&text| Some(text) != title)?, key]));
        self.rows.extend(facts.map(|cells| Row::new(self.items + 1, RowKind::Title, cells)));
        let lists: Vec<_> = pairs(fields)
            .filter_map(|(key, value)| if let Value::List(items) = value { Some((key, items)) } else { None })
            .collect();
        if lists.iter().any(|(key, _)| self.role(key) == Some(Role::Clue)) {
            // Lists side by side, such as "words" and "hints".
            for at in 0..lists.iter().map(|(_, items)| items.len()).max().unwrap_or(0) {
                let lists = lists.iter().take(MOST_COLUMNS);
                self.push_record(
                    lists.filter_map(|(key, items)| Some((*key, items.get(at)?))),
                    title.unwrap_or(heading),
                );
            }
            return;
        }
        for (key, value) in pairs(fields).filter(|(_, value)| value.text().is_none()) {
            let is_holder =
                self.subject.role_headed(key).is_some() || HOLDERS.contains(&folded(key).as_str());
            match value {
                Value::Object(inner) if self.names_its_item(inner) => self.add(value, heading),
                // `"kettle": {"hint": "boils water"}`
                Value::Object(inner)
                    if is_flat(inner) && text_keys(inner).any(|key| self.role(key).is_some()) =>
                {
                    let (role, item) = (self.subject.main_role().to_string(), Value::Text(key.into()));
                    self.push_record([(role.as_str(), &item)].into_iter().chain(pairs(inner)), heading);
                }
                _ => self.add(value, title.unwrap_or(if is_holder { heading } else { key })),
            }
        }
    }

    fn push_record<'a>(&mut self, fields: impl Iterator<Item = (&'a str, &'a Value)>, heading: &str) {
        let mut cells = Vec::new();
        for (key, value) in fields {
            let column = self.keys.iter().position(|known| known == key).unwrap_or(self.keys.len());
            self.keys.extend((column == self.keys.len() && column < MOST_COLUMNS).then(|| key.into()));
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = value.as_cell();
        }
        self.push(cells, heading);
    }

    fn push(&mut self, cells: Vec<String>, heading: &str) {
        self.items += 1;
        if self.items > MOST_ROWS || cells.iter().all(|cell| cell.trim().is_empty()) {
            return;
        }
        if self.heading != heading {
            self.heading = heading.into();
            self.rows.push(Row::new(self.items, RowKind::Heading, [heading]));
        }
        self.rows.push(Row::new(self.items, RowKind::Cells, cells));
    }

    /// Bare strings among objects go in the column of the objects' own items.
    fn finish(mut self) -> Document {
        let column =
            self.keys.iter().position(|key| self.role(key) == Some(self.subject.main_role())).unwrap_or(0);
        self.loose.dedup();
        for &at in &self.loose {
            if let Some(row) = self.rows.get_mut(at).filter(|row| row.cells.len() == 1) {
                row.cells.splice(0..0, vec![String::new(); column]);
            }
        }
        let may_have_header = self.keys.is_empty() && self.rows.iter().any(Row::is_wide);
        Document {
            header: (!may_have_header).then_some(self.keys),
            ..Document::new(Body::Rows(self.rows), "JSON")
        }
    }
}

/// Reads a value, and fails once the budget of values is spent.
#[derive(Clone, Copy)]
struct Bounded<'a>(&'a Cell<usize>);

impl<'de> DeserializeSeed<'de> for Bounded<'_> {
    type Value = Value;

    fn deserialize<D: de::Deserializer<'de>>(self, parser: D) -> Result<Value, D::Error> {
        self.0.set(self.0.get().checked_sub(1).ok_or_else(|| de::Error::custom("too many values"))?);
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Bounded<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(Value::Text(tidy_cell(text)))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(Value::Text(number.to_string()))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(Value::Text(number.to_string()))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(Value::Text(tidy_cell(&format!("{number:?}"))))
    }

    fn visit_bool<E>(self, _: bool) -> Result<Value, E> {
        Ok(Value::Text(String::new()))
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Text(String::new()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        let items = std::iter::from_fn(|| items.next_element_seed(self).transpose());
        items.collect::<Result<_, _>>().map(Value::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Value, A::Error> {
        let mut object = Vec::new();
        while let Some(key) = fields.next_key::<String>()? {
            object.push((tidy_cell(&key), fields.next_value_seed(self)?));
        }
        Ok(Value::Object(object))
    }
}
