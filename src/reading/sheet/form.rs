//! The forms that loose text takes. Each is a function from lines to a reading, and knows no other form.

use std::collections::HashSet;

use super::figures::Figures;
use super::lines::{Lines, TextLine, indent};
use super::split::{self, Choice, Split};
use super::terms::{self, Terms};
use super::{Body, MOST_COLUMNS, RowKind, SAMPLE_ROWS, Sheet, SheetRow};
use crate::phrases::Phrase;
use crate::reading::markers::{is_marked, unmarked, unquoted};
use crate::reading::prose::{is_among, is_definition, is_joining, words};
use crate::reading::question::Answer;
use crate::reading::{Columns, Doubt, Options, Question, Rejected, Role, Separator, Subject};
use crate::text::joined;

const SAMPLE_LINE_BYTES: usize = 1_000;

#[derive(Clone, Debug, PartialEq)]
pub enum TextForm {
    List,
    Split(Split),
    Figures(Figures),
    /// A count, and then lines such as `kettle/SM`.
    Dictionary,
    OneLine(String),
    Terms(Terms),
    /// Blocks of lines, each under a heading in capitals.
    UnderCapitals,
    /// Lines such as `Animals: otter, heron`.
    NamedLists,
}

/// `None` if the form doesn't explain the lines, and a question if it only may.
type Fit = Option<Result<TextForm, Question>>;

/// The start of a text.
struct Sample<'a> {
    lines: Vec<TextLine<'a>>,
    entries: Vec<&'a str>,
    subject: Subject,
    options: &'a Options,
}

/// The first form that has anything to say about the lines decides.
pub fn read(lines: Lines, subject: Subject, options: &Options) -> Result<Sheet, Rejected> {
    let is_entry = |line: &&TextLine| {
        line.kind == RowKind::Cells || (line.kind == RowKind::Comment && subject != Subject::Phrases)
    };
    let start: Vec<TextLine> = lines
        .iter()
        .filter(|line| is_entry(&line) || line.kind == RowKind::Heading)
        .take(SAMPLE_ROWS)
        .collect();
    let entries = start.iter().filter(is_entry).map(|line| line.text).collect();
    let sample = Sample { entries, lines: start, subject, options };
    if let Some(rows) = rows_on_one_line(&sample) {
        return read(Lines::of_text(rows), subject, options);
    }
    let forms: &[fn(&Sample) -> Fit] = match subject {
        Subject::Phrases => &[
            as_told,
            one_line,
            dictionary,
            named_lists,
            wrapped_list,
            word_grid,
            columns_or_terms,
            under_capitals,
            word_first,
        ],
        Subject::Names => &[as_told, one_line, columns],
        Subject::Scores => &[as_told, sure_columns, figures],
    };
    let fit = forms.iter().find_map(|form| form(&sample)).unwrap_or(Ok(TextForm::List));
    let is_unsplit = subject == Subject::Phrases && options.separator.is_none() && options.columns.is_none();
    if is_unsplit
        && matches!(sample.entries[..], [line] if is_overlong(line))
        && !matches!(fit, Ok(TextForm::OneLine(_)))
    {
        return Err(Rejected::OneLongLine);
    }
    let (question, form) = (fit.clone().err(), fit.unwrap_or(TextForm::List));
    let (header, roles) = match &form {
        TextForm::Dictionary | TextForm::OneLine(_) | TextForm::NamedLists => (Some(Vec::new()), Vec::new()),
        TextForm::Terms(Terms::Labelled(labels)) => (Some(labels.clone()), Vec::new()),
        TextForm::Terms(_) => (None, vec![(0, Role::Phrase), (1, Role::Clue)]),
        _ => (None, Vec::new()),
    };
    let description = form.description(subject);
    Ok(Sheet { header, roles, question, ..Sheet::new(Body::Lines(lines, form), description) })
}

/// Quizlet can export `word,clue;word,clue`.
fn rows_on_one_line(Sample { entries, subject, options, .. }: &Sample) -> Option<String> {
    let [line] = entries[..] else { return None };
    let rows = || line.split(';').filter(|row| !row.trim().is_empty());
    let are_pairs = rows().count() > 1 && rows().all(|row| row.contains([',', '\t']));
    (are_pairs && *subject == Subject::Phrases && options.separator.is_none())
        .then(|| line.replace(';', "\n"))
}

fn as_told(sample: &Sample) -> Fit {
    let columns = sample.options.columns.as_ref();
    Some(Ok(match (sample.options.separator.as_ref()?, &sample.entries[..]) {
        (Separator::None, _) => TextForm::List,
        (Separator::Line, _) => TextForm::Terms(terms::likeliest(&sample.rows())),
        (Separator::Mark(mark), [line]) if columns.is_none() && line.split(mark).count() > 3 => {
            TextForm::OneLine(mark.clone())
        }
        (separator, entries) => TextForm::Split(Split::at(separator, entries, columns)),
    }))
}

fn is_overlong(line: &str) -> bool {
    line.chars().count() > Phrase::LONGEST
}

fn one_line(sample: &Sample) -> Fit {
    let ([line], None) = (&sample.entries[..], &sample.options.columns) else { return None };

    let parts_items = |mark: &&str| line.contains(mark) && !line.split(mark).any(is_overlong);
    let mark = ["\t", ";", ","].into_iter().find(parts_items).or(are_single_words(line).then_some(" "));
    let items = mark.map_or(1, |mark| line.split(mark).count());
    let split = mark.map(|mark| TextForm::OneLine(mark.into()));
    match sample.subject {
        // Two could be a surname and a first name.
        Subject::Names if mark != Some(" ") && (items > 2 || line.split(',').all(|name| words(name) > 1)) => {
            split.map(Ok)
        }
        Subject::Names => Some(Ok(TextForm::List)),
        _ if is_overlong(line) => split.map(Ok),
        _ if items < if mark == Some(" ") { 6 } else { 4 } => None,
        _ => {
            let many = Answer::separator(Separator::Mark(mark?.into()), "to split it");
            Some(Err(Question::new(Doubt::OneLine, [many, Answer::WHOLE_LINES])))
        }
    }
}

fn are_single_words(line: &str) -> bool {
    let words: Vec<String> = line.split_whitespace().take(SAMPLE_ROWS).map(str::to_lowercase).collect();
    words.len() > 1
        && words.iter().filter(|word| is_joining(word)).count() * 20 < words.len()
        && words.iter().collect::<HashSet<_>>().len() * 10 >= words.len() * 9
        && words.iter().all(|word| word.chars().all(|c| c.is_alphabetic() || "-'’".contains(c)))
}

fn dictionary(Sample { entries, .. }: &Sample) -> Fit {
    let is_word = |word: &str| !word.is_empty() && !word.contains([' ', ',', ';', '\t']);
    let with_flags =
        entries.iter().filter(|line| line.split_once('/').is_some_and(|(word, _)| is_word(word))).count();
    (is_a_count(entries.first()?) && with_flags * 5 >= entries.len()).then_some(Ok(TextForm::Dictionary))
}

fn is_a_count(line: &str) -> bool {
    line.trim().parse::<u32>().is_ok()
}

fn named_lists(sample: &Sample) -> Fit {
    let is_told = sample.options.columns == Some(Columns::Categories);
    (is_told && sample.share(|line| named_list(line).is_some()) > 0.5).then_some(Ok(TextForm::NamedLists))
}

/// Words with commas between them, which run on from line to line.
fn wrapped_list(sample: &Sample) -> Fit {
    if sample.options.columns.is_some() {
        return None;
    }
    let (last, above) = sample.entries.split_last()?;
    let runs_on = |line: &&str| line.trim_end().ends_with(',') && line.matches(", ").count() >= 3;
    (!above.is_empty() && above.iter().all(runs_on) && !runs_on(last)).then_some(Ok(TextForm::NamedLists))
}

/// The category and the items of `Animals: otter, heron`.
fn named_list(line: &str) -> Option<(&str, &str)> {
    unmarked(line).split_once(':').filter(|(name, items)| items.contains(',') && !name.contains(','))
}

/// As in `Week 5: melt, freeze`. A list that begins with `Star Wars: A New Hope` has no title.
fn titled_list<'a>(line: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    let (title, items) =
        line.split_once(": ").filter(|(title, items)| !title.contains(mark) && !items.contains(": "))?;
    (items.starts_with(char::is_lowercase) || title.contains(char::is_numeric)).then_some((title, items))
}

fn columns(sample: &Sample) -> Fit {
    let above = [""].iter().chain(&sample.entries);
    let is_wrapped =
        |line: &str, above: &str| !above.is_empty() && indent(line) > indent(above) + 1 && !is_marked(line);
    let telling = sample
        .entries
        .iter()
        .zip(above)
        .filter(|(line, above)| line.len() <= SAMPLE_LINE_BYTES && !is_wrapped(line, above));
    let lines: Vec<&str> = telling.map(|(line, _)| *line).collect();
    match split::choose(&lines, sample.subject, sample.options.columns.as_ref())? {
        Choice::Sure(split) => Some(Ok(TextForm::Split(split))),
        Choice::Doubtful(separator) => {
            let mut answers =
                [Answer::separator(separator.clone(), "to split the lines"), Answer::WHOLE_LINES];
            answers.rotate_left(usize::from(sample.subject != Subject::Phrases));
            Some(Err(Question::new(Doubt::Separator(separator), answers)))
        }
    }
}

/// A meaning may well have a comma in it, and a label has its colon. Any other separator parts columns.
fn columns_or_terms(sample: &Sample) -> Fit {
    let doubt = || {
        Question::new(
            Doubt::ClueLines,
            [Answer::separator(Separator::Line, "to pair them"), Answer::WHOLE_LINES],
        )
    };
    match (columns(sample), terms::find(&sample.rows())) {
        (_, Some((terms @ Terms::Labelled(_), _))) => Some(Ok(TextForm::Terms(terms))),
        (Some(Ok(TextForm::Split(split))), terms)
            if !(split.is_typed_comma() && matches!(terms, Some((_, true)))) =>
        {
            Some(Ok(TextForm::Split(split)))
        }
        (_, Some((terms, true))) => Some(Ok(TextForm::Terms(terms))),
        (columns, terms) => columns.or(terms.map(|_| Err(doubt()))),
    }
}

fn sure_columns(sample: &Sample) -> Fit {
    columns(sample).filter(Result::is_ok)
}

fn figures(sample: &Sample) -> Fit {
    Some(Ok(TextForm::Figures(Figures::of(&sample.entries))))
}

/// The lines are in blocks, and those in capitals are just the first of each.
fn under_capitals(sample: &Sample) -> Fit {
    let blocks: Vec<&[TextLine]> =
        sample.lines.chunk_by(|line, next| line.number + 1 == next.number).collect();
    let is_headed = |block: &&[TextLine]| {
        block.len() > 1 && block.iter().enumerate().all(|(at, line)| is_in_capitals(line.text) == (at == 0))
    };
    (blocks.len() > 1 && blocks.iter().all(is_headed)).then_some(Ok(TextForm::UnderCapitals))
}

fn is_in_capitals(line: &str) -> bool {
    line.contains(char::is_uppercase) && !line.contains(char::is_lowercase)
}

/// A word, and then its meaning or a count of its uses.
fn word_first(sample: &Sample) -> Fit {
    let share = |is_it: fn(&str) -> bool| {
        sample.share(|line| unmarked(line).split_once(' ').is_some_and(|(_, rest)| is_it(rest)))
    };
    let second = match sample.entries.len() {
        3.. if share(is_definition) > 0.5 || share(starts_with_grammar) > 0.5 => Role::Clue,
        10.. if share(|rest| rest.trim().parse::<u64>().is_ok()) > 0.9 => Role::Skip,
        _ => return None,
    };
    let split = Answer {
        separator: Some(Separator::Mark(" ".into())),
        ..Answer::roles(vec![Role::Phrase, second], "to split it off")
    };
    Some(Err(Question::new(Doubt::WordFirst, [split, Answer::WHOLE_LINES])))
}

/// A dictionary gives a word's class or its sound first, as in `adj. quick` or `/kwɪk/ fast`.
fn starts_with_grammar(text: &str) -> bool {
    let Some((first, _)) = text.split_once(' ') else { return false };
    let class = first.trim_matches(['(', ')', '.']);
    (class.len() < first.len() && is_among("n v adj adv noun verb prep", class))
        || (first.len() > 2 && first.starts_with('/'))
}

/// Lines of several words each, which are too many and too unlike a sentence to be phrases.
fn word_grid(sample: &Sample) -> Fit {
    if sample.entries.len() <= 2 || sample.options.columns.is_some() {
        return None;
    }
    let has_words = |mark: &&str| {
        let is_a_row = |line: &str| {
            let items = || line.split(*mark).filter(|item| !item.trim().is_empty());
            items().count() >= if *mark == " " { 5 } else { 3 } && items().all(|item| words(item) == 1)
        };
        sample.share(is_a_row) > 0.7 && are_single_words(&sample.entries.join(" ").replace(',', " "))
    };
    let mark = [", ", " "].into_iter().find(has_words)?;
    let widest = sample.entries.iter().map(|line| line.split(mark).count()).max()?;
    let separator = Some(Separator::Mark(mark[..1].into()));
    let split = Answer {
        separator,
        ..Answer::roles(vec![Role::Phrase; widest.min(MOST_COLUMNS)], "to play each word")
    };
    let is_ragged = sample.entries.iter().any(|line| line.split(mark).count() < widest);
    (is_ragged || mark == " ").then(|| Err(Question::new(Doubt::ManyWords, [split, Answer::WHOLE_LINES])))
}

impl Sample<'_> {
    fn share(&self, has_it: impl Fn(&str) -> bool) -> f64 {
        self.entries.iter().filter(|line| has_it(line)).count() as f64 / self.entries.len().max(1) as f64
    }

    fn rows(&self) -> Vec<SheetRow> {
        self.lines.iter().copied().map(list_item).collect()
    }
}

impl TextForm {
    pub fn rows<'a>(&'a self, lines: &'a Lines) -> Box<dyn Iterator<Item = SheetRow> + 'a> {
        let lines = lines.iter();
        let items = |line: TextLine<'a>, text: &'a str, mark: &'a str| {
            let items = text.splitn(if line.kind == RowKind::Cells { usize::MAX } else { 1 }, mark);
            items.map(move |item| line.row([unquoted(item.trim())]))
        };
        match self {
            Self::List => Box::new(list_items(lines)),
            Self::Split(split) => Box::new(split.rows(lines)),
            Self::Figures(figures) => Box::new(lines.map(|line| line.row(figures.cells(line.text)))),
            Self::Terms(terms) => Box::new(terms.rows(lines.map(list_item))),
            Self::OneLine(mark) => Box::new(lines.flat_map(move |line| {
                let list = if line.kind == RowKind::Cells { titled_list(line.text, mark) } else { None };
                let heading = list.map(|(title, _)| line.heading(title));
                heading.into_iter().chain(items(line, list.map_or(line.text, |(_, items)| items), mark))
            })),
            Self::Dictionary => Box::new(lines.map(|line| match line.text.split_once(['/', '\t']) {
                _ if is_a_count(line.text) => TextLine { kind: RowKind::Header, ..line }.row([""]),
                Some((word, flags)) => line.row([word]).with_rest(flags),
                None => line.row([line.text]),
            })),
            Self::UnderCapitals => Box::new(lines.map(|line| match line.kind {
                RowKind::Cells if is_in_capitals(line.text) => line.heading(line.text),
                _ => list_item(line),
            })),
            Self::NamedLists => Box::new(lines.flat_map(move |line| {
                let list = if line.kind == RowKind::Cells { line.text.split_once(':') } else { None };
                let heading = list.map(|(name, _)| line.heading(name));
                heading.into_iter().chain(items(line, list.map_or(line.text, |(_, items)| items), ","))
            })),
        }
    }

    fn description(&self, subject: Subject) -> String {
        match self {
            Self::List => format!("one {} a line", subject.main_role()),
            Self::Split(split) => format!("columns parted by {}", split.separator),
            Self::Figures(_) => "names and numbers".into(),
            Self::Terms(Terms::Labelled(_)) => "lines with labels".into(),
            Self::Terms(_) => "words, each above its clue".into(),
            Self::UnderCapitals => "one phrase a line, under headings in capitals".into(),
            Self::NamedLists => "a category and its phrases on each line".into(),
            Self::Dictionary => "a spelling dictionary".into(),
            Self::OneLine(mark) => format!("one long line, split at each {}", Separator::Mark(mark.clone())),
        }
    }
}

/// A spreadsheet quotes a cell that has a line break, even in its only column.
fn list_items<'a>(mut lines: impl Iterator<Item = TextLine<'a>> + Clone) -> impl Iterator<Item = SheetRow> {
    let has_a_lone_quote = |line: &TextLine| line.text.matches('"').count() % 2 == 1;
    std::iter::from_fn(move || {
        let line = lines.next()?;
        let is_open = line.text.starts_with('"') && has_a_lone_quote(&line);
        let most = if is_open { split::MOST_LINES_IN_A_ROW } else { 0 };
        let closing = lines.clone().take(most).enumerate().find(|(_, next)| has_a_lone_quote(next));
        let Some((at, _)) = closing.filter(|(_, last)| last.text.ends_with('"')) else {
            return Some(list_item(line));
        };
        let text = joined([line].into_iter().chain(lines.by_ref().take(at + 1)).map(|line| line.text), " ");
        Some(list_item(TextLine { text: &text, ..line }))
    })
}

/// Its number or bullet stays, since that tells an item from a title.
fn list_item(line: TextLine) -> SheetRow {
    let (text, item) = (line.text.trim(), unmarked(line.text));
    let has_no_comment = unquoted(item).len() != item.len() || line.kind != RowKind::Cells;
    let comment_at = if has_no_comment { None } else { item.find(" # ") };
    let (bare, comment) = item.split_at(comment_at.unwrap_or(item.len()));
    line.row([format!("{}{}", &text[..text.len() - item.len()], unquoted(bare))]).with_rest(comment)
}
