//! Finds which column is the answer, which the clue and which the category.

use super::evidence::{Evidence, Step, ask, nothing};
use super::profile::Profile;
use super::sketch::Sketch;
use super::{people, separators};
use crate::reading::question::{Answer, Doubt};
use crate::reading::roles::{names_a_language, rules_out_a_role};
use crate::reading::separator::BRACKET;
use crate::reading::{Columns, Recipe, Role, Shape, Subject};

/// The preview can give any other column a role.
const MOST_OFFERED: usize = 6;

pub fn suggest(evidence: &Evidence) -> Step {
    let Evidence { recipe, subject, .. } = *evidence;
    let sketch = Sketch::of(evidence);
    match (&recipe.columns, &recipe.shape, subject) {
        (Some(Columns::Categories), ..) => nothing(),
        (Some(Columns::Roles(roles)), ..) => Ok(sketch.padded(roles.clone())),
        (None, Some(Shape::WholeLines | Shape::Lists), _) => Ok(Recipe::of_roles([subject.main_role()])),
        (None, _, Subject::Names) => people::names(&sketch, subject),
        (None, _, Subject::Scores) => people::scores(sketch),
        (None, Some(Shape::ClueUnderWord), _) => Ok(Recipe::of_roles([Role::Phrase, Role::Clue])),
        (None, _, Subject::Phrases) => {
            let is_guessed = evidence.told.shape.is_none() && sketch.header.is_empty();
            let has_typed_marks = match &recipe.shape {
                Some(Shape::Columns(mark)) => {
                    is_guessed && separators::may_be_punctuation(mark, &evidence.entries())
                }
                _ => false,
            };
            Choice::of(sketch, evidence, has_typed_marks).suggest()
        }
    }
}

pub struct Choice<'a> {
    pub sketch: Sketch,
    pub evidence: &'a Evidence<'a>,
    /// The free columns of text that vary, and those that repeat.
    pub varied: Vec<usize>,
    pub repeating: Vec<usize>,
    /// Whether the separator may be only punctuation.
    pub may_be_whole: bool,
}

impl<'a> Choice<'a> {
    fn of(mut sketch: Sketch, evidence: &'a Evidence<'a>, may_be_whole: bool) -> Self {
        // A title such as "Science – Key words" must not make answers of the clues.
        if let (Some(phrase), [other]) = (sketch.column_of(Role::Phrase), &sketch.free(Profile::is_text)[..])
            && Subject::Phrases.role_headed(sketch.heading(phrase)).is_none()
            && sketch.profiles[phrase].is_plainly_longer_than(&sketch.profiles[*other])
        {
            sketch.roles[phrase] = Role::Skip;
        }
        let mut free =
            sketch.free(|profile| profile.is_text() || (profile.words > 0 && !sketch.header.is_empty()));
        let is_about_something_else = |&at: &usize| {
            rules_out_a_role(sketch.heading(at))
                || (Subject::Phrases
                    .role_named(sketch.heading(at))
                    .is_some_and(|(role, _)| sketch.roles.contains(&role)))
        };
        if sketch.roles.contains(&Role::Phrase) || !free.iter().all(is_about_something_else) {
            free.retain(|at| !is_about_something_else(at));
        }
        let is_a_language = |at: usize| names_a_language(sketch.heading(at));
        let (mut repeating, varied): (Vec<usize>, Vec<usize>) =
            free.into_iter().partition(|&at| sketch.profiles[at].repeats() && !is_a_language(at));
        // A flashcard's other fields are flags. A column that says the same in every row is no rival to one that
        // sorts the rows.
        let sorts = |&at: &usize| sketch.profiles[at].distinct > 1;
        if let Some(sides) = evidence.document.sides {
            repeating.retain(|at| sides.contains(at));
        }
        if repeating.iter().any(sorts) || varied.len() > 1 || sketch.roles.contains(&Role::Phrase) {
            repeating.retain(sorts);
        }
        Self { sketch, evidence, varied, repeating, may_be_whole }
    }

    pub fn profile(&self, column: usize) -> &Profile {
        &self.sketch.profiles[column]
    }

    pub fn is_in_brackets(&self) -> bool {
        self.evidence.recipe.shape == Some(Shape::Columns(BRACKET.into()))
    }

    fn suggest(&self) -> Step {
        let (sketch, profile) = (&self.sketch, |at| self.profile(at));
        if let Some(phrase) = sketch.column_of(Role::Phrase) {
            return self.beside_a_known_answer(phrase);
        }
        // Numbers that don't count the rows may be clues, and so may text that only some rows have.
        let has_numbers = |it: &Profile| it.numbers.len() * 2 > it.rows && it.numbers[0] > 1;
        let is_sparse = |it: &Profile| it.words > 1 && !it.is_text() && sketch.header.is_empty();
        let may_have_clues = !sketch.free(|it| has_numbers(it) || is_sparse(it)).is_empty();
        let has_a_clue = sketch.roles.contains(&Role::Clue);
        match (&self.varied[..], &self.repeating[..]) {
            ([], []) => Ok(self.without_a_table()),
            (&[only], []) | ([], &[only]) if !self.may_be_whole && (has_a_clue || !may_have_clues) => {
                Ok(self.reading(only, None))
            }
            (&[only], [_]) if has_a_clue => Ok(self.reading(only, None)),
            (&[first, second], [] | [_]) if self.is_clue_for(second, first) => {
                Ok(self.reading(first, Some(second)))
            }
            (&[first, second], [] | [_]) if self.is_clue_for(first, second) => {
                Ok(self.reading(second, Some(first)))
            }
            (&[clue], &[word]) if profile(clue).gaps * 2 > profile(clue).words => {
                Ok(self.reading(word, Some(clue)))
            }
            (&[phrase], &[category]) if !self.is_in_brackets() && self.is_category_for(category, phrase) => {
                Ok(self.reading(phrase, None))
            }
            _ => ask(Doubt::MainColumn(Subject::Phrases), self.answers()),
        }
    }

    fn beside_a_known_answer(&self, phrase: usize) -> Step {
        let mut clues = self.varied.clone();
        clues.retain(|_| !self.sketch.roles.contains(&Role::Clue));
        let is_longer = |&at: &usize| self.sketch.profiles[at].is_plainly_longer_than(self.profile(phrase));
        let longer: Vec<usize> = clues.iter().copied().filter(is_longer).collect();
        if let ([] | [_], _) | (_, [_]) = (&clues[..], &longer[..]) {
            return Ok(self.reading(phrase, longer.first().or(clues.first()).copied()));
        }
        let answer = |&clue: &usize| Answer::new(self.sketch.name(clue), self.reading(phrase, Some(clue)));
        let none = Answer::new("None of them", self.reading(phrase, None));
        ask(Doubt::ClueColumn, clues.iter().take(MOST_OFFERED).map(answer).chain([none]))
    }

    /// Nothing but clozes, words that are scattered over the columns, or no words at all.
    fn without_a_table(&self) -> Recipe {
        let scattered = self.sketch.free(|profile| profile.words + profile.codes > 0);
        match self.evidence.document.sides {
            Some(sides) => self.sketch.with(sides.into_iter().zip([Role::Phrase, Role::Clue])),
            None if scattered.is_empty() => self.sketch.with([(0, Role::Phrase)]),
            None => self.sketch.with(scattered.into_iter().map(|at| (at, Role::Phrase))),
        }
    }

    /// An idiom is longer than its translation, and is still the thing to learn. So a clue that comes first must
    /// be a sentence, and the names of languages leave it open.
    pub fn is_clue_for(&self, clue: usize, phrase: usize) -> bool {
        let (clues, phrases) = (self.profile(clue), self.profile(phrase));
        if !clues.is_playable() || !phrases.is_playable() {
            return phrases.is_playable();
        }
        clues.is_plainly_longer_than(phrases)
            && (clue > phrase || clues.mean_words >= 5.0 || clues.prompts * 2 > clues.words)
            && !phrases.has_usual_categories()
            && ![clue, phrase].iter().all(|&at| names_a_language(self.sketch.heading(at)))
    }

    /// A word may also come again, with another clue each time.
    fn is_category_for(&self, category: usize, phrase: usize) -> bool {
        let (categories, phrases) = (self.profile(category), self.profile(phrase));
        categories.has_usual_categories()
            || if phrases.is_plainly_longer_than(categories) {
                categories.distinct * 4 <= categories.words
            } else {
                categories.sorts_the_rows()
            }
    }

    /// A column that repeats, and has no other role, is the category.
    pub fn reading(&self, phrase: usize, clue: Option<usize>) -> Recipe {
        let category = self.repeating.iter().copied().find(|&at| at != phrase && Some(at) != clue);
        let roles = [(Some(phrase), Role::Phrase), (clue, Role::Clue), (category, Role::Category)];
        self.sketch.with(roles.into_iter().filter_map(|(column, role)| Some((column?, role))))
    }
}
