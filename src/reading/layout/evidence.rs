//! The roles that no flag gives: from the format, then the header, and then what the columns hold.

use super::header;
use super::profile::Profile;
use crate::reading::question::Answer;
use crate::reading::roles::{folded, names_a_side, rules_out_a_role};
use crate::reading::sheet::Sheet;
use crate::reading::{Columns, Doubt, Question, Role, Subject};

pub fn roles(
    sheet: &Sheet,
    header: &[String],
    mut profiles: Vec<Profile>,
    subject: Subject,
) -> (Vec<Role>, Option<Question>) {
    let width = profiles.len();
    let period = if subject == Subject::Phrases { period(header, &profiles).unwrap_or(width) } else { width };
    profiles.truncate(period);
    let header = &header[..period.min(header.len())];
    let mut roles = header::roles(header, subject);
    roles.resize(period, Role::Skip);
    for &(column, declared) in sheet.roles.iter().filter(|(column, _)| *column < period) {
        roles.iter_mut().filter(|role| **role == declared).for_each(|role| *role = Role::Skip);
        (roles[column], profiles[column]) = (declared, Profile::default());
    }
    let mut table = Evidence { roles, header, profiles };
    let mut question = match subject {
        Subject::Phrases => table.for_phrases(sheet.has_fronts),
        Subject::Scores => table.for_scores(),
        Subject::Names => table.for_names(subject),
    };
    let repeat = |roles: &mut Vec<Role>| *roles = roles.iter().copied().cycle().take(width).collect();
    for answer in question.iter_mut().flat_map(|question| &mut question.answers) {
        if let Some(Columns::Roles(roles)) = &mut answer.columns {
            repeat(roles);
        }
    }
    repeat(&mut table.roles);
    (table.roles, question)
}

/// The columns from one table to the next, if the headings repeat, or an empty column parts like tables.
fn period(header: &[String], profiles: &[Profile]) -> Option<usize> {
    let look = |at: usize| match header.get(at) {
        Some(heading) => folded(heading).replace(char::is_numeric, ""),
        None => format!("{} {}", profiles[at].is_empty(), profiles[at].words > 0),
    };
    (2..profiles.len()).find(|&period| {
        let used: Vec<usize> = (0..period).filter(|&at| profiles[at].words > 0).collect();
        let is_parted = !header.is_empty() || profiles[..period].iter().any(Profile::is_empty);
        let are_alike = (period..profiles.len()).all(|at| look(at) == look(at % period));
        let are_distinct = header.is_empty() || used.iter().any(|&at| look(at) != look(used[0]));
        matches!(used[..], [_, .., last] if period + last < profiles.len())
            && is_parted
            && are_alike
            && are_distinct
    })
}

struct Evidence<'a> {
    roles: Vec<Role>,
    header: &'a [String],
    profiles: Vec<Profile>,
}

impl Evidence<'_> {
    fn unassigned(&self, is_wanted: impl Fn(&Profile) -> bool) -> Vec<usize> {
        (0..self.roles.len())
            .filter(|&at| self.roles[at] == Role::Skip && is_wanted(&self.profiles[at]))
            .collect()
    }

    /// A role that some column has already is not given again.
    fn with(&self, changes: impl IntoIterator<Item = (usize, Role)>) -> Vec<Role> {
        let mut roles = self.roles.clone();
        changes
            .into_iter()
            .filter(|(_, role)| !self.roles.contains(role))
            .for_each(|(at, role)| roles[at] = role);
        roles
    }

    fn is_clue_for(&self, clue: usize, phrase: usize) -> bool {
        let (clues, phrases) = (&self.profiles[clue], &self.profiles[phrase]);
        clues.is_clue_for(phrases) && !(clue < phrase && clues.is_translated_by(phrases))
    }

    fn heading(&self, column: usize) -> &str {
        self.header.get(column).map_or("", String::as_str)
    }

    /// The columns of text that vary, and those that sort the rows.
    fn varied_and_repeating(&self) -> (Vec<usize>, Vec<usize>) {
        let (mut repeating, varied): (Vec<usize>, Vec<usize>) =
            self.unassigned(Profile::is_text).into_iter().partition(|&at| self.profiles[at].repeats());
        // A column that says the same in every row is no rival to one that sorts the rows.
        if repeating.iter().any(|&at| self.profiles[at].distinct > 1) {
            repeating.retain(|&at| self.profiles[at].distinct > 1);
        }
        (varied, repeating)
    }

    /// The roles, if that column has the phrases and the others are judged by their contents.
    fn around(&self, phrase: usize) -> Vec<Role> {
        let is_free = |&at: &usize| at != phrase && !rules_out_a_role(self.heading(at));
        let is_of_a_taken_role = |&at: &usize| Subject::Phrases.role_named(self.heading(at)).is_some();
        let mut others = self.unassigned(|profile| profile.words > 0);
        others.retain(|at| is_free(at) && !is_of_a_taken_role(at));
        let (repeating, varied): (Vec<usize>, Vec<usize>) =
            others.into_iter().partition(|&at| self.profiles[at].repeats());
        let category =
            repeating.into_iter().find(|&at| self.profiles[at].is_text() && self.profiles[at].distinct > 1);
        let only = Some(&varied[..]).filter(|varied| varied.len() == 1).map(|varied| varied[0]);
        let translation = varied.iter().copied().find(|&at| names_a_side(self.heading(at)));
        let clue =
            translation.or(varied.iter().copied().find(|&clue| self.is_clue_for(clue, phrase))).or(only);
        let found = [(Some(phrase), Role::Phrase), (clue, Role::Clue), (category, Role::Category)];
        self.with(found.into_iter().filter_map(|(column, role)| Some((column?, role))))
    }

    /// With `has_fronts`, the first of two sides is the phrase unless it reads like the clue.
    fn for_phrases(&mut self, has_fronts: bool) -> Option<Question> {
        let (varied, repeating) = self.varied_and_repeating();
        let is_clue = |clue, phrase| !self.roles.contains(&Role::Clue) && self.is_clue_for(clue, phrase);
        let phrase = match (&varied[..], &repeating[..]) {
            _ if self.roles.contains(&Role::Phrase) => {
                self.roles = self.around(self.roles.iter().position(|&role| role == Role::Phrase)?);
                return None;
            }
            (&[only], [] | [_]) | ([], &[only]) => only,
            (&[first, second], [] | [_]) if is_clue(first, second) => second,
            (&[first, second], [] | [_]) if is_clue(second, first) || has_fronts => first,
            // Words that are scattered over the columns, or none at all.
            ([], []) => {
                let scattered = self.unassigned(|profile| profile.words > 0);
                let columns = if scattered.is_empty() { vec![0] } else { scattered };
                self.roles = self.with(columns.into_iter().map(|column| (column, Role::Phrase)));
                return None;
            }
            _ => return Some(self.ask_for_the_phrases(&varied, &repeating)),
        };
        let clue = varied.iter().find(|&&clue| clue != phrase).map(|&clue| (clue, Role::Clue));
        let category = repeating.iter().find(|&&category| category != phrase).map(|&at| (at, Role::Category));
        self.roles = self.with(clue.into_iter().chain(category));
        self.roles = self.around(phrase);
        None
    }

    /// No answer plays a column of meanings, or takes one that never repeats for the categories.
    fn ask_for_the_phrases(&mut self, varied: &[usize], repeating: &[usize]) -> Question {
        let likely: Vec<usize> =
            varied.iter().copied().filter(|&at| !rules_out_a_role(self.heading(at))).collect();
        let columns =
            [&likely[..], varied].into_iter().find(|columns| !columns.is_empty()).unwrap_or(repeating);
        let (meanings, short): (Vec<usize>, Vec<usize>) =
            columns.iter().partition(|&&at| columns.iter().any(|&other| self.is_clue_for(at, other)));
        let mut readings = Vec::new();
        for &phrase in short.iter().take(3) {
            let beside = short.iter().find(|&&other| other != phrase);
            for &clue in meanings.first().into_iter().chain(beside) {
                let category =
                    repeating.iter().find(|&&at| at != phrase && at != clue).map(|&at| (at, Role::Category));
                readings.push(
                    self.with([(phrase, Role::Phrase), (clue, Role::Clue)].into_iter().chain(category)),
                );
            }
        }
        readings.extend(readings.is_empty().then(|| self.with([(columns[0], Role::Phrase)])));
        if let [first, second, ref others @ ..] = *columns {
            let (Profile { distinct, words, usual_categories, .. }, titles) =
                (&self.profiles[first], &self.profiles[second]);
            let clue = others.first().map(|&clue| (clue, Role::Clue));
            let sorted = self.with([(first, Role::Category), (second, Role::Phrase)].into_iter().chain(clue));
            if usual_categories * 2 > *words {
                readings.insert(0, sorted);
            } else if repeating.is_empty()
                && (distinct < words || (titles.sentences == 0 && titles.mean_words > 1.5))
            {
                readings.push(sorted);
            }
        }
        if short.len() > 1 && short.len() == meanings.len() {
            readings.push(self.with(
                short.iter().map(|&at| (at, Role::Phrase)).chain(meanings.iter().map(|&at| (at, Role::Clue))),
            ));
        }
        let mut answers: Vec<Columns> = readings.into_iter().map(Columns::Roles).collect();
        let are_alike =
            meanings.is_empty() && repeating.is_empty() && !self.header.iter().any(|cell| names_a_side(cell));
        if columns.iter().any(|&at| self.profiles[at].lists * 2 > self.profiles[at].words) {
            answers.insert(0, Columns::Categories);
        } else if are_alike {
            let has_headings = !self.header.is_empty()
                || columns.iter().all(|&at| self.profiles[at].in_small_letters < self.profiles[at].words);
            let all = Columns::Roles(self.with(columns.iter().map(|&at| (at, Role::Phrase))));
            // Two such columns are likely a word and its translation, and more are likely just words.
            let place = if columns.len() > 2 { 0 } else { answers.len() };
            answers
                .splice(place..place, has_headings.then_some(Columns::Categories).into_iter().chain([all]));
        }
        self.roles = self.with([(columns[0], Role::Phrase)]);
        let answer = |columns| Answer { separator: None, columns: Some(columns), purpose: "" };
        Question::new(Doubt::MainColumn(Subject::Phrases), answers.into_iter().map(answer))
    }

    fn for_scores(&mut self) -> Option<Question> {
        if let [date] = self.unassigned(|profile| profile.dates * 2 > profile.rows)[..] {
            self.roles = self.with([(date, Role::Date)]);
        }
        let mut figures = self.unassigned(|profile| profile.numbers.len() * 2 >= profile.rows.max(1));
        figures.retain(|_| !self.roles.contains(&Role::Score));
        if figures.len() > 1 && figures[0] == 0 && self.profiles[0].is_rank() {
            figures.remove(0);
        }
        if let [score] = figures[..] {
            self.roles[score] = Role::Score;
        }
        let mut about_names = self.for_names(Subject::Scores);
        // Without a score, no answer about the names would help.
        if !self.roles.contains(&Role::Score) {
            about_names = None;
        }
        let answers = figures.iter().map(|&score| Answer::roles(self.with([(score, Role::Score)]), ""));
        (figures.len() > 1).then(|| Question::new(Doubt::ScoreColumn, answers)).or(about_names)
    }

    fn for_names(&mut self, subject: Subject) -> Option<Question> {
        if self.roles.contains(&Role::Name) {
            return None;
        }
        // First names repeat too, but less than a class or a team does.
        let varied = self.unassigned(|profile| profile.is_text() && profile.distinct * 2 > profile.words);
        let repeats = |&at: &usize| self.profiles[at].repeats();
        // Names such as "pupil1" look like codes.
        let codes = self.unassigned(|profile| (profile.codes + profile.distinct) * 5 > profile.rows * 4);
        let last_resort =
            [self.unassigned(Profile::is_text), self.unassigned(|it| it.numbers.len() * 2 <= it.rows)];
        let (first, second) = match (&varied[..], codes.first()) {
            ([] | [_], Some(&code)) if varied.iter().all(repeats) => (code, None),
            ([first, others @ ..], _) => (*first, others.first()),
            _ => (*last_resort.concat().first()?, None),
        };
        self.roles[first] = Role::Name;
        let second = *second?;
        let orders = [[Role::Name, Role::Surname], [Role::Surname, Role::Name], [Role::Name, Role::Skip]];
        let answer = |order: [Role; 2]| {
            let mut roles = self.roles.clone();
            [roles[first], roles[second]] = order;
            Answer::roles(roles, "")
        };
        Some(Question::new(Doubt::MainColumn(subject), orders.map(answer)))
    }
}
