//! Finds how lines of text become cells.

use super::evidence::{Evidence, MOST_TITLES, Step, ask, nothing, share, variety};
use super::header;
use crate::reading::document::terms::{self, Terms, clue_lines};
use crate::reading::document::{Row, RowKind, indent};
use crate::reading::markers::{has_full_stop, is_marked, is_plainly_longer, unmarked, unquoted, words};
use crate::reading::question::{Answer, Doubt};
use crate::reading::separator::{BRACKET, DOTS, GAP};
use crate::reading::{Columns, Recipe, Role, RowSeparator, Separator, Shape, Subject};

const USUAL: [&str; 11] = ["\t", ";", ",", "|", "*", ":", "=", " - ", "–", "—", "→"];
/// These count only where no other separator does.
const LAST_RESORTS: [&str; 4] = [DOTS, GAP, BRACKET, "-"];
/// What runs such as `::`, `///` and `->` are made of.
const RUN_PARTS: &str = ":/|*=#~^$%@+<>-\\";
/// Fewer entries than this may have a shape by chance.
const FEWEST_TELLING: usize = 3;
const LONGEST_TELLING_LINE: usize = 1_000;

pub fn suggest(evidence: &Evidence) -> Step {
    let Evidence { recipe, subject, .. } = *evidence;
    match (evidence.document.lines(), &recipe.shape, &recipe.row_separator) {
        (Some(_), None, _) => {}
        (Some(_), Some(Shape::ClueUnderWord), None) => return Ok(Recipe::of_rows(likeliest_start(evidence))),
        _ => return nothing(),
    }
    let mut lines = evidence.entries();
    // A clue may be wrapped onto indented lines.
    let margin = lines.first().map_or(0, |first| indent(first));
    lines
        .retain(|line| line.len() <= LONGEST_TELLING_LINE && (indent(line) <= margin + 1 || is_marked(line)));
    if subject == Subject::Phrases
        && let Some(sure) =
            dictionary(evidence).or_else(|| labelled(evidence)).or_else(|| lists(evidence, &lines))
    {
        return Ok(sure);
    }
    let mut uses: Vec<Use> = candidates(&lines).into_iter().map(|mark| Use::of(mark, &lines)).collect();
    // Names and scores are often lined up or bracketed, and are read well enough without those.
    uses.retain(|used| used.lines > 0 && (subject == Subject::Phrases || !used.is_a_last_resort()));
    uses.sort_by_key(Use::order);
    let has_a_header = |used: &&Use| header::names_two_roles(&evidence.table(used.recipe()));
    let is_shared = |used: &&Use| match subject {
        Subject::Phrases => used.is_shared(),
        // A register has `Otter, Olly`.
        Subject::Names => used.is_shared() && !used.is_a_typed_comma(),
        Subject::Scores => used.is_shared() && used.is_in_every_score(&lines),
    };
    let has_columns = matches!(&recipe.columns, Some(Columns::Roles(roles)) if roles.len() > 1)
        || recipe.columns == Some(Columns::Categories);
    let sure = uses.iter().find(has_a_header).or_else(|| uses.iter().find(is_shared));
    let frequent = uses.iter().find(|used| used.is_frequent());
    if let Some(used) = sure {
        return Ok(used.recipe());
    }
    if subject == Subject::Phrases
        && let Some(step) = clues_under_words(evidence)
    {
        return step;
    }
    match (frequent.or(uses.first().filter(|_| has_columns)), subject) {
        (_, Subject::Scores) => Ok(Recipe::of_shape(Shape::NameAndNumbers)),
        (Some(used), _) if has_columns => Ok(used.recipe()),
        (Some(used), _) => {
            let mut answers = [Answer::new("Yes", used.recipe()), whole_lines("No, keep each line whole")];
            answers.rotate_left(usize::from(subject == Subject::Names));
            ask(Doubt::Separator(used.separator.clone()), answers)
        }
        (None, Subject::Phrases) => odd_shape(&lines),
        (None, Subject::Names) => Ok(Recipe::of_shape(Shape::WholeLines)),
    }
}

pub fn whole_lines(label: &str) -> Answer {
    Answer::new(label, Recipe::of_shape(Shape::WholeLines))
}

/// A count, and then lines such as `kettle/SM`.
fn dictionary(evidence: &Evidence) -> Option<Recipe> {
    let has_flags =
        |line: &&str| line.split_once('/').is_some_and(|(word, _)| !word.contains([' ', ',', ';', '\t']));
    let count =
        evidence.lines().into_iter().next().filter(|first| first.text.trim().parse::<u32>().is_ok())?;
    let recipe = Recipe { skip: Some(count.number), ..Recipe::of_shape(Shape::Columns("/".into())) };
    (share(&evidence.entries(), has_flags) >= 0.2)
        .then(|| recipe.over(&Recipe::of_roles([Role::Phrase, Role::Skip])))
}

fn labelled(evidence: &Evidence) -> Option<Recipe> {
    let (labels, lines) = (terms::labels(evidence.lines().into_iter()), evidence.entries());
    let names =
        |role| labels.iter().any(|label| Subject::Phrases.role_headed(label).is_some_and(|it| it.0 == role));
    let are_known = (names(Role::Phrase) && names(Role::Clue)) || labels == ["front", "back"];
    let recur =
        lines.len() >= 2 * labels.len() && share(&lines, |line| terms::label_in(line).is_some()) > 0.67;
    (are_known && recur).then(|| Recipe::of_shape(Shape::Labelled))
}

/// `Animals: otter, heron` on each line, or words with commas between them that run on from line to line.
fn lists(evidence: &Evidence, lines: &[&str]) -> Option<Recipe> {
    let runs_on = |line: &&str| line.trim_end().ends_with(',') && line.matches(", ").count() >= 3;
    let (last, above) = lines.split_last()?;
    let are_lists = match evidence.recipe.columns {
        None => !above.is_empty() && above.iter().all(runs_on) && !runs_on(last),
        Some(Columns::Categories) => {
            share(lines, |line| {
                line.split_once(':').is_some_and(|(name, items)| !name.contains(',') && items.contains(','))
            }) > 0.5
        }
        Some(Columns::Roles(_)) => false,
    };
    are_lists.then(|| Recipe::of_shape(Shape::Lists))
}

/// Any run of marks that the first lines have, and the usual separators.
fn candidates<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let runs = lines.iter().take(2 * MOST_TITLES).filter_map(|line| {
        let mut runs = unmarked(line).split(" # ").next()?.split(|c| !RUN_PARTS.contains(c));
        runs.find(|run| {
            (1..=6).contains(&run.len()) && !["-", "<", "://", "**", "**:", ":**", "</"].contains(run)
        })
    });
    let mut marks: Vec<&str> = runs.filter(|run| !USUAL.contains(run)).collect();
    marks.sort_unstable();
    marks.dedup();
    [&marks[..], &USUAL, &LAST_RESORTS].concat()
}

/// Whether the separator is also punctuation, and these lines could be using it as that.
pub fn may_be_punctuation(separator: &Separator, lines: &[&str]) -> bool {
    // As in `Ready, Set, Go` and `1,000 Miles`.
    let reads_as_prose = |after: &str| after.starts_with(' ') || after.starts_with("000");
    match separator.0.as_str() {
        mark @ ("," | ";") => {
            let having: Vec<&&str> = lines.iter().filter(|line| line.contains(mark)).collect();
            share(&having, |line| line.split(mark).skip(1).all(reads_as_prose)) >= 0.5
        }
        "\t" | "|" | "*" | "→" => false,
        mark => mark.chars().count() == 1 || USUAL.contains(&mark) || LAST_RESORTS.contains(&mark),
    }
}

/// How the lines use one separator.
struct Use {
    separator: Separator,
    may_be_punctuation: bool,
    /// How many lines have it, and their share of all lines but the titles.
    lines: usize,
    share: f64,
    commas: usize,
    /// Whether what comes after it is mostly plainly longer.
    has_clues: bool,
    mean_bytes_before: usize,
}

impl Use {
    fn of(mark: &str, lines: &[&str]) -> Self {
        let separator = Separator::from(mark);
        let sides = |&line| {
            let item = if separator.as_delimiter() == Some(b'\t') && unmarked(line) == line.trim() {
                line
            } else {
                unmarked(line)
            };
            separator.split_once(item).filter(|_| unquoted(item).len() == item.len())
        };
        let having: Vec<(&str, &str)> = lines.iter().filter_map(sides).collect();
        let above = lines.iter().take_while(|line| sides(line).is_none()).count();
        let may_be_punctuation = may_be_punctuation(&separator, lines);
        let most_titles = MOST_TITLES.min(having.len() / if may_be_punctuation { 2 } else { 1 });
        let titles = if above <= most_titles { above } else { 0 };
        Self {
            may_be_punctuation,
            lines: having.len(),
            commas: having.iter().map(|(_, after)| 1 + after.matches(',').count()).sum(),
            share: having.len() as f64 / (lines.len() - titles).max(1) as f64,
            has_clues: share(&having, |(before, after)| is_plainly_longer(after, before)) >= 0.6,
            mean_bytes_before: having.iter().map(|(before, _)| before.len()).sum::<usize>()
                / having.len().max(1),
            separator,
        }
    }

    fn recipe(&self) -> Recipe {
        Recipe::of_shape(Shape::Columns(self.separator.clone()))
    }

    /// The one that comes first in the lines parts the others' cells. A comma is the likeliest to be
    /// punctuation, and a tab the least.
    fn order(&self) -> impl Ord + use<> {
        (self.is_a_last_resort(), self.separator.0 != "\t", self.is_a_typed_comma(), self.mean_bytes_before)
    }

    fn is_a_last_resort(&self) -> bool {
        let mark = self.separator.0.as_str();
        LAST_RESORTS.contains(&mark) || (mark.len() == 1 && !USUAL.contains(&mark))
    }

    fn is_a_typed_comma(&self) -> bool {
        self.may_be_punctuation && self.separator.as_delimiter().is_some()
    }

    fn is_shared(&self) -> bool {
        match self.may_be_punctuation {
            false => self.share > 0.5,
            true if self.has_clues => {
                self.lines > 1 && self.share > if self.is_a_typed_comma() { 0.79 } else { 0.5 }
            }
            true if self.is_a_typed_comma() || self.separator.0 == "-" => {
                (self.lines >= FEWEST_TELLING || (self.lines > 1 && self.commas > 4)) && self.share > 0.79
            }
            true => self.lines > 1 && self.share > 0.79,
        }
    }

    fn is_frequent(&self) -> bool {
        let is_telling = self.has_clues || !self.may_be_punctuation || self.share > 0.5;
        self.lines > 1
            && self.share >= 0.25
            && is_telling
            && !self.is_a_typed_comma()
            && !self.is_a_last_resort()
    }

    /// A line at the top that ends in a number may be a title.
    fn is_in_every_score(&self, lines: &[&str]) -> bool {
        let mut scored = lines.iter().skip(1).filter(|line| line.trim_end().ends_with(char::is_numeric));
        scored.all(|line| self.separator.split_once(line).is_some())
    }
}

const STARTS: [RowSeparator; 4] =
    [RowSeparator::Heading, RowSeparator::Gap, RowSeparator::Line, RowSeparator::ShortLine];

/// The entries, if that is what parts them. A heading may have other headings under it, and the first line may be
/// a title.
fn entries(evidence: &Evidence, start: &RowSeparator) -> Vec<Vec<Row>> {
    let terms = Terms::Parted(start.clone());
    let mut groups = terms.groups(evidence.lines().into_iter(), None);
    let first = groups.first().map(|group| group[0].line);
    let may_stand_alone = |row: &Row| row.kind == RowKind::Heading || Some(row.line) == first;
    groups.retain(|group| terms.opens(&group[0]) && (group.len() > 1 || !may_stand_alone(&group[0])));
    groups
}

/// Several lines are one clue only if they read as one sentence or more, and not as a list of sayings.
fn is_explained(entry: &[Row]) -> bool {
    let lines = clue_lines(entry);
    lines.first().is_some_and(|first| is_plainly_longer(first, entry[0].cell(0)))
        && (lines.len() == 1 || (lines.len() <= 4 && lines.iter().any(|line| has_full_stop(line))))
}

fn clues_under_words(evidence: &Evidence) -> Option<Step> {
    let starts = evidence.recipe.row_separator.clone().map_or(STARTS.into(), |told| vec![told]);
    let are_swapped = |entry: &Vec<Row>| matches!(&entry[..], [clue, word] if is_plainly_longer(clue.cell(0), word.cell(0)));
    let judged = |start: RowSeparator| {
        let entries = Some(entries(evidence, &start)).filter(|entries| entries.len() >= FEWEST_TELLING)?;
        let explained = share(&entries, |entry| is_explained(entry));
        let in_pairs = share(&entries, |entry| entry.len() == 2 || is_explained(entry));
        let (is_sure, is_possible) = match start {
            RowSeparator::Line => (explained == 1.0, explained >= 0.7 || share(&entries, are_swapped) >= 0.9),
            RowSeparator::ShortLine => (explained == 1.0, explained >= 0.8),
            _ => (explained >= 0.8, in_pairs >= 0.9),
        };
        let recipe = Recipe::of_rows(start).over(&Recipe::of_shape(Shape::ClueUnderWord));
        (is_sure || is_possible).then_some((is_sure, recipe))
    };
    let (is_sure, recipe) = starts.into_iter().filter_map(judged).min_by_key(|(is_sure, _)| !is_sure)?;
    if is_sure {
        return Some(Ok(recipe));
    }
    let above =
        Answer::new("No, each is above its word", Recipe::of_roles([Role::Clue, Role::Phrase]).over(&recipe));
    Some(ask(Doubt::ClueLines, [Answer::new("Yes", recipe), above, whole_lines("No, each line is a phrase")]))
}

/// For a user who says that each clue is under its word.
fn likeliest_start(evidence: &Evidence) -> RowSeparator {
    let has_entries = |start: &RowSeparator| {
        let entries = entries(evidence, start);
        entries.len() > 1 && share(&entries, |entry| (2..=5).contains(&entry.len())) >= 0.8
    };
    let plain = clues_under_words(evidence).and_then(|step| step.ok()?.row_separator);
    plain.or_else(|| STARTS.into_iter().find(has_entries)).unwrap_or(RowSeparator::Line)
}

/// Whole lines, unless they are so alike that each may hold more than a phrase.
fn odd_shape(lines: &[&str]) -> Step {
    let split: Vec<Vec<&str>> =
        lines.iter().map(|line| unmarked(line).split_whitespace().collect()).collect();
    let nth = |at: usize| split.iter().filter_map(move |words| words.get(at).copied());
    let have = |count: usize| share(&split, |words| words.len() == count) >= 0.9;
    let at_the_space = |label, roles: [Role; 2]| {
        Answer::new(label, Recipe::of_roles(roles).over(&Recipe::of_shape(Shape::Columns(" ".into()))))
    };
    let whole = whole_lines("One phrase");
    let word_first = at_the_space("An answer, and then its clue", [Role::Phrase, Role::Clue]);
    let each_word =
        Answer::new("Several answers of one word", Recipe::of_rows(RowSeparator::Mark(" ".into())));

    // In `der Apfel` and `to run` the first word repeats. Titles and names often have two words.
    let are_titles =
        lines.len() < 2 * FEWEST_TELLING && nth(1).any(|word| word.starts_with(char::is_uppercase));
    let is_led_by_a_word = lines.len() >= FEWEST_TELLING && variety(nth(0)) >= 0.8;
    let has_code = |line: &&str| ["{", "</", "\":", "=\"", "\\", "=>"].iter().any(|sign| line.contains(sign));
    let answers = if share(lines, has_code) > 0.5 && lines.len() > 1 {
        vec![whole_lines("One phrase, with its code or markup")]
    } else if !is_led_by_a_word {
        return Ok(whole.recipe);
    } else if have(2) && !are_titles {
        let clue_first = at_the_space("A clue, and then its answer", [Role::Clue, Role::Phrase]);
        let counted = at_the_space("An answer, and something to leave out", [Role::Phrase, Role::Skip]);
        vec![whole, word_first, clue_first, counted, each_word]
    } else if share(lines, |line| words(unmarked(line)) > 3) >= 0.8 && variety(nth(1)) <= 0.5 {
        // As in `kettle a pot that boils water`, or `kettle n. boils water`.
        vec![word_first, whole]
    } else if have(split[0].len())
        && (split[0].len() > 4 || (split[0].len() > 2 && lines.len() > 3 && !are_titles))
    {
        vec![whole, each_word, word_first]
    } else {
        return Ok(whole.recipe);
    };
    ask(Doubt::OddShape, answers)
}
