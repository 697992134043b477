//! Roles from what the columns hold: a category repeats, a clue is longer, and dates, numbers and
//! codes are neither.

use std::collections::HashSet;

use crate::reading::markers::without_unit;
use crate::reading::roles::folded;
use crate::reading::sheet::{RowKind, Sheet, SheetRow};
use crate::reading::{Columns, Role, Subject, dates};

/// Even where none of them repeats, a column of these is more likely categories than phrases.
const USUAL_CATEGORIES: &str = "animal animals food place places thing things person people phrase event \
    movie movies film title sport sports saying song";

/// What one column holds, counted in cells.
#[derive(Default)]
pub struct Profile {
    rows: usize,
    pub words: usize,
    distinct: usize,
    dates: usize,
    /// Whole numbers small enough for a score.
    numbers: Vec<u32>,
    /// Cells in which some later word starts with a small letter, and is no "of" or "the".
    sentences: usize,
    lists: usize,
    headings: usize,
    usual_categories: usize,
    mean_words: f64,
}

impl Profile {
    pub fn all(body: &[&SheetRow], least_width: usize) -> Vec<Self> {
        // A row that is there twice would make every column seem to repeat.
        let mut seen = HashSet::new();
        let rows: Vec<&&SheetRow> =
            body.iter().filter(|row| seen.insert(row.cells.join("\t").to_lowercase())).collect();
        let filled_width =
            |row: &&&SheetRow| row.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        let width = rows.iter().map(filled_width).max().unwrap_or(1).max(least_width);
        (0..width).map(|column| Self::of(rows.iter().map(|row| row.cell(column)))).collect()
    }

    fn of<'a>(cells: impl Iterator<Item = &'a str>) -> Self {
        let (mut profile, mut distinct, mut lengths) = (Self::default(), HashSet::new(), Vec::new());
        for cell in cells {
            profile.rows += 1;
            let number = without_unit(cell).trim_end_matches(".0").trim_end_matches(".00");
            let whole = number.trim_matches(['#', '.', ')']);
            if let Some(number) = whole.replace(',', "").parse().ok().filter(|&number| number < 10_000_000) {
                profile.numbers.push(number);
            } else if cell.contains(|c: char| c.is_ascii_digit()) && dates::parse(cell).is_some() {
                profile.dates += 1;
            } else if has_a_word(cell) {
                let (words, lower) = (cell.split_whitespace(), cell.to_lowercase());
                let count = words.clone().count();
                profile.words += 1;
                lengths.push(count);
                let is_small = |word: &str| word.starts_with(char::is_lowercase);
                let has_small_word = words.skip(1).any(|word| word.len() > 3 && is_small(word));
                profile.sentences += usize::from(is_small(cell) || has_small_word);
                let commas = cell.matches(',').count();
                profile.lists += usize::from(commas > 1 && count <= 2 * (commas + 1));
                profile.usual_categories += usize::from(count == 1 && is_usual_category(&lower));
                let is_new = distinct.insert(lower);
                profile.headings +=
                    usize::from(is_new && distinct.len() < 8 && Subject::Phrases.role_headed(cell).is_some());
            }
        }
        Self { distinct: distinct.len(), mean_words: steady_mean(lengths), ..profile }
    }

    fn is_text(&self) -> bool {
        self.words * 2 > self.rows
    }

    /// A few repeats happen in any long column, such as one of translations.
    fn repeats(&self) -> bool {
        self.distinct * 5 <= self.words * 4
    }

    /// Titles are longer than their categories too, but they have capitals.
    fn is_clue_for(&self, phrases: &Self) -> bool {
        let is_longer = self.mean_words >= 2.5 && self.mean_words >= 1.5 * phrases.mean_words;
        let is_far_longer = self.mean_words >= 6.0 && self.mean_words >= 3.0 * phrases.mean_words;
        (is_far_longer || (is_longer && self.sentences * 2 > self.words))
            && self.lists * 2 <= self.words
            && phrases.usual_categories * 2 <= phrases.words
    }

    /// Whether it counts 1, 2, 3 down the rows, perhaps with ties.
    fn is_rank(&self) -> bool {
        let previous = [0].into_iter().chain(self.numbers.iter().copied());
        let mut ranks = (1..).zip(self.numbers.iter().zip(previous));
        ranks.all(|(place, (&number, previous))| number == place || (number == previous && place > 1))
    }
}

/// A length counts for at most three times the median, so one stray sentence can't make a column long.
fn steady_mean(mut lengths: Vec<usize>) -> f64 {
    lengths.sort_unstable();
    let most = lengths.get(lengths.len() / 2).map_or(0, |median| 3 * median);
    lengths.iter().map(|&length| length.min(most)).sum::<usize>() as f64 / lengths.len().max(1) as f64
}

fn is_usual_category(word: &str) -> bool {
    USUAL_CATEGORIES.split(' ').any(|usual| usual == word)
}

/// `R1`, `3/4/25 (#12)` and an address have none.
fn has_a_word(cell: &str) -> bool {
    let is_address =
        !cell.contains(' ') && (cell.contains("://") || (cell.contains('@') && cell.contains('.')));
    let is_word =
        |word: &str| word.contains(char::is_alphabetic) && !word.contains(|c: char| c.is_ascii_digit());
    !is_address && cell.split_whitespace().any(is_word)
}

/// The role in doubt, and the likeliest ways to settle it.
type Question = Option<(Role, Vec<Columns>)>;

/// Fills in the roles that the header did not give.
pub fn complete(mut roles: Vec<Role>, profiles: &[Profile], subject: Subject) -> (Vec<Role>, Question) {
    roles.resize(profiles.len(), Role::Skip);
    let question = match subject {
        Subject::Phrases if roles.contains(&Role::Phrase) => None,
        Subject::Phrases => for_phrases(&mut roles, profiles),
        Subject::Scores => for_scores(&mut roles, profiles),
        Subject::Names => for_names(&mut roles, profiles),
    };
    (roles, question)
}

fn unassigned(roles: &[Role], profiles: &[Profile], is_wanted: impl Fn(&Profile) -> bool) -> Vec<usize> {
    (0..roles.len()).filter(|&column| roles[column] == Role::Skip && is_wanted(&profiles[column])).collect()
}

fn with(roles: &[Role], changes: impl IntoIterator<Item = (usize, Role)>) -> Vec<Role> {
    let mut roles = roles.to_vec();
    changes.into_iter().for_each(|(column, role)| roles[column] = role);
    roles
}

fn for_phrases(roles: &mut Vec<Role>, profiles: &[Profile]) -> Question {
    use Role::{Category, Clue, Phrase};
    let text = unassigned(roles, profiles, Profile::is_text);
    let (mut repeating, varied): (Vec<usize>, Vec<usize>) =
        text.iter().partition(|&&column| profiles[column].repeats());
    // A column that says the same in every row is no rival to one that sorts the rows.
    if repeating.iter().any(|&column| profiles[column].distinct > 1) {
        repeating.retain(|&column| profiles[column].distinct > 1);
    }
    let is_clue =
        |clue: usize, phrase: usize| !roles.contains(&Clue) && profiles[clue].is_clue_for(&profiles[phrase]);
    let pair = match varied[..] {
        [phrase] => {
            let occasional = unassigned(roles, profiles, |profile| profile.words > 0 && !profile.is_text());
            Some((phrase, occasional.into_iter().find(|&clue| is_clue(clue, phrase))))
        }
        [first, second] if is_clue(second, first) => Some((first, Some(second))),
        [first, second] if is_clue(first, second) => Some((second, Some(first))),
        _ => None,
    };
    let found: Option<Vec<(usize, Role)>> = match (pair, &repeating[..]) {
        // `word: kettle` and `hint: boils water` on lines of their own.
        (_, &[labels]) if profiles[labels].headings > 1 => None,
        (Some((phrase, clue)), [] | [_]) => {
            let category =
                repeating.first().filter(|_| !roles.contains(&Category)).map(|&column| (column, Category));
            let clue = clue.map(|clue| (clue, Clue));
            Some([(phrase, Phrase)].into_iter().chain(clue).chain(category).collect())
        }
        (None, &[only]) if varied.is_empty() => Some(vec![(only, Phrase)]),
        // Words that are scattered over the columns, or none at all.
        _ if text.is_empty() => {
            let scattered = unassigned(roles, profiles, |profile| profile.words > 0);
            let columns = if scattered.is_empty() { vec![0] } else { scattered };
            Some(columns.into_iter().map(|column| (column, Phrase)).collect())
        }
        _ => None,
    };
    if let Some(found) = found {
        *roles = with(roles, found);
        return None;
    }
    let order = [varied, repeating].concat();
    let answers = [[Phrase, Clue, Category], [Clue, Phrase, Category], [Category, Phrase, Clue]]
        .map(|names| with(roles, order.iter().copied().zip(names)));
    roles.clone_from(&answers[0]);
    let all_phrases = with(roles, order.iter().map(|&column| (column, Phrase)));
    let answers =
        answers.into_iter().chain([all_phrases]).filter(|roles| roles.contains(&Phrase)).map(Columns::Roles);
    Some((Phrase, answers.chain([Columns::Categories]).collect()))
}

fn for_scores(roles: &mut Vec<Role>, profiles: &[Profile]) -> Question {
    let dates = unassigned(roles, profiles, |profile| profile.dates * 2 > profile.rows);
    if dates.len() == 1 && !roles.contains(&Role::Date) {
        roles[dates[0]] = Role::Date;
    }
    let mut question = None;
    if !roles.contains(&Role::Score) {
        let mut figures =
            unassigned(roles, profiles, |profile| profile.numbers.len() * 2 >= profile.rows.max(1));
        if figures.len() > 1 && figures[0] == 0 && profiles[0].is_rank() {
            figures.remove(0);
        }
        if let Some(&score) = figures.first() {
            roles[score] = Role::Score;
        }
        question = (figures.len() > 1).then_some(figures);
    }
    let for_name = for_names(roles, profiles);
    let Some(figures) = question else { return for_name };
    let only = |score: usize| {
        figures.iter().map(move |&column| (column, if column == score { Role::Score } else { Role::Skip }))
    };
    Some((Role::Score, figures.iter().map(|&score| Columns::Roles(with(roles, only(score)))).collect()))
}

fn for_names(roles: &mut Vec<Role>, profiles: &[Profile]) -> Question {
    if roles.contains(&Role::Name) {
        return None;
    }
    let mut text = unassigned(roles, profiles, Profile::is_text);
    // First names repeat too, but less than a class or a team does.
    let is_varied = |&column: &usize| profiles[column].distinct * 2 > profiles[column].words;
    if text.iter().any(is_varied) {
        text.retain(is_varied);
    }
    if text.is_empty() {
        // Names such as "P1" look like codes.
        text = unassigned(roles, profiles, |profile| profile.numbers.len() * 2 <= profile.rows);
        text.truncate(1);
    }
    let answers: Vec<Vec<Role>> = match text[..] {
        [] => return None,
        [name] => vec![with(roles, [(name, Role::Name)])],
        [first, second, ..] => {
            [[Role::Name, Role::Surname], [Role::Surname, Role::Name], [Role::Name, Role::Skip]]
                .map(|names| with(roles, [first, second].into_iter().zip(names)))
                .into()
        }
    };
    roles.clone_from(&answers[0]);
    (answers.len() > 1).then(|| (Role::Name, answers.into_iter().map(Columns::Roles).collect()))
}

/// Whether a first row whose words are not known is so unlike the others that it must be a header.
pub fn is_header(first: &SheetRow, others: &[&SheetRow], sheet: &Sheet, subject: Subject) -> bool {
    let is_like_an_entry = |(column, cell): (usize, &String)| {
        cell.split_whitespace().count() > 3
            || (!cell.is_empty() && others.iter().any(|row| row.cell(column).eq_ignore_ascii_case(cell)))
    };
    let may_be_header = first.is_wide() && others.len() >= 2 && first.filled().all(has_a_word);
    let is_json = matches!(sheet, Sheet::Json { .. });
    if is_json || !may_be_header || first.cells.iter().enumerate().any(is_like_an_entry) {
        return false;
    }
    let profiles = Profile::all(others, 0);
    let is_unlike = |(column, profile): (usize, &Profile)| {
        let cell = first.cell(column);
        let is_alone = || {
            let mut below = sheet.rows().filter(|row| row.line > first.line && row.kind == RowKind::Cells);
            !below.any(|row| row.cell(column).to_lowercase() == cell.to_lowercase())
        };
        let is_label = !cell.contains(' ') && cell.starts_with(char::is_uppercase);
        let holds_categories =
            subject == Subject::Phrases && profile.is_text() && profile.distinct * 2 <= profile.words;
        let holds_figures = profile.numbers.len() + profile.dates == profile.rows;
        let holds_sentences = profile.mean_words >= 3.0 && profile.sentences == profile.words;
        let is_no_category = holds_categories && !is_usual_category(&folded(cell)) && is_alone();
        !cell.is_empty() && (holds_figures || is_no_category || (is_label && holds_sentences))
    };
    profiles.iter().enumerate().any(is_unlike)
}
