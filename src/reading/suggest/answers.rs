//! The answers that are offered to "Which is the answer?".

use super::evidence::whole_lines;
use super::roles::Choice;
use crate::reading::markers::is_capitalised;
use crate::reading::question::Answer;
use crate::reading::roles::names_a_language;
use crate::reading::{Columns, Recipe, Role, RowSeparator, Shape};

/// Every pair of four columns. The preview can give any column any role.
const MOST_PAIRS: usize = 12;

/// An answer, and whether it is likelier than those before it.
type Offer = Option<(Answer, bool)>;

impl Choice<'_> {
    pub fn answers(&self) -> Vec<Answer> {
        let mut columns =
            if self.varied.len() > 1 { self.varied.clone() } else { self.sketch.free(|it| !it.is_empty()) };
        let is_a_language = |&at: &usize| names_a_language(self.sketch.heading(at));
        if columns.iter().filter(|at| is_a_language(at)).count() > 1 {
            columns.sort_by_key(|at| !is_a_language(at));
        }
        let texts: Vec<usize> = columns.iter().copied().filter(|&at| self.profile(at).words > 0).collect();
        let mut answers = self.pairs(&texts, &columns);
        if answers.is_empty() || texts.len() == 1 {
            let alone = |&phrase: &usize| Answer::new(self.sketch.name(phrase), self.reading(phrase, None));
            answers.splice(..0, texts.iter().take(MOST_PAIRS).map(alone));
        }
        let others = [
            Self::with_a_category,
            Self::side_by_side,
            Self::every_column,
            Self::by_category,
            Self::whole_lines,
        ];
        for (answer, is_likelier) in others.into_iter().filter_map(|offer| offer(self, &texts)) {
            answers.insert(if is_likelier { 0 } else { answers.len() }, answer);
        }
        self.sketch.also_under_a_header(answers)
    }

    fn reads_like_a_clue(&self, column: usize, others: &[usize]) -> bool {
        others.iter().any(|&other| self.profile(other).is_text() && self.is_clue_for(column, other))
    }

    /// Each column is the answer once before any is again.
    fn pairs(&self, texts: &[usize], columns: &[usize]) -> Vec<Answer> {
        let is_sparse = |at: usize| self.profile(at).words > 0 && !self.profile(at).is_text();
        let mut pairs = Vec::new();
        for &phrase in texts.iter().filter(|_| !self.sketch.roles.contains(&Role::Clue)) {
            let mut clues: Vec<usize> = columns.iter().copied().filter(|&clue| clue != phrase).collect();
            clues.sort_by_key(|&clue| (is_sparse(clue), !self.reads_like_a_clue(clue, texts)));
            let is_unlikely = is_sparse(phrase) || self.reads_like_a_clue(phrase, texts);
            pairs.extend(clues.into_iter().enumerate().map(|(rank, clue)| (rank, is_unlikely, phrase, clue)));
        }
        pairs.sort_by_key(|&(rank, ..)| rank);
        pairs.truncate(MOST_PAIRS);
        pairs.sort_by_key(|&(_, is_unlikely, ..)| is_unlikely);
        let answer = |(_, _, phrase, clue)| {
            let label = format!("{} (clue: {})", self.sketch.name(phrase), self.sketch.name(clue));
            Answer::new(label, self.reading(phrase, Some(clue)))
        };
        pairs.into_iter().map(answer).collect()
    }

    fn with_a_category(&self, texts: &[usize]) -> Offer {
        let may_sort = |&&at: &&usize| self.profile(at).repeats() || self.profile(at).has_usual_categories();
        let category = *texts.iter().find(may_sort)?;
        let mut others = texts.iter().copied().filter(|&at| at != category);
        let phrase = others.next()?;
        let roles = [(phrase, Role::Phrase), (category, Role::Category)]
            .into_iter()
            .chain(others.next().map(|at| (at, Role::Clue)));
        let label = format!("{} (category: {})", self.sketch.name(phrase), self.sketch.name(category));
        Some((Answer::new(label, self.sketch.with(roles)), self.profile(category).has_usual_categories()))
    }

    fn side_by_side(&self, texts: &[usize]) -> Offer {
        let in_turn = texts.iter().copied().zip([Role::Phrase, Role::Clue].into_iter().cycle());
        let answer = Answer::new("Every other column, with its clue beside it", self.sketch.with(in_turn));
        (texts.len() > 2 && texts.len().is_multiple_of(2))
            .then(|| (answer, texts.chunks(2).all(|pair| self.is_clue_for(pair[1], pair[0]))))
    }

    fn every_column(&self, texts: &[usize]) -> Offer {
        let is_apart =
            |&at: &usize| self.reads_like_a_clue(at, texts) || names_a_language(self.sketch.heading(at));
        if texts.len() < 2 || texts.iter().any(is_apart) || self.is_in_brackets() {
            return None;
        }
        let recipe = match &self.evidence.recipe.shape {
            // Typed words need not line up in columns.
            Some(Shape::Columns(comma)) if self.may_be_whole && comma.as_delimiter().is_some() => {
                Recipe::of_rows(RowSeparator::Mark(comma.clone()))
            }
            _ => self
                .sketch
                .with(self.sketch.free(|profile| profile.words > 0).into_iter().map(|at| (at, Role::Phrase))),
        };
        Some((
            Answer::new("Every column has answers", recipe),
            texts.len() > 2 && self.sketch.header.is_empty(),
        ))
    }

    fn by_category(&self, texts: &[usize]) -> Offer {
        let has_lists = texts.iter().any(|&at| self.profile(at).lists * 2 > self.profile(at).words);
        let is_a_name = |heading: &String| is_capitalised(heading) && !names_a_language(heading);
        let has_names = self.sketch.header.len() > 1 && self.sketch.header.iter().all(is_a_name);
        let recipe = Recipe { columns: Some(Columns::Categories), ..Recipe::default() };
        (has_lists || has_names || (self.sketch.unknown_header.is_some() && !self.may_be_whole))
            .then(|| (Answer::new("Every word, under the name of its category", recipe), has_lists))
    }

    fn whole_lines(&self, texts: &[usize]) -> Offer {
        let has_only_notes = texts.len() == 1 || (self.is_in_brackets() && !self.repeating.is_empty());
        self.may_be_whole.then(|| (whole_lines("The whole line"), has_only_notes))
    }
}
