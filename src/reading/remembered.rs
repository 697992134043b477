//! What a list remembers of how its file was read, so that the next file of that form asks nothing.

use serde::{Deserialize, Serialize};

use super::{Recipe, Rejected, Shape, Subject, Suggestion, suggest};
use crate::phrases::Language;
use crate::phrases::packs::PackName;
use crate::text::plain_words;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remembered {
    /// Only the parts that the user gave.
    recipe: Recipe,
    form: Form,
}

/// What two files have in common if one recipe reads them both.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Form {
    /// As it would be suggested, which a recipe may overrule.
    shape: Option<Shape>,
    columns: usize,
    /// These two are without their figures, which may count the weeks.
    header: Vec<String>,
    /// Without a header, the last line that the user said to skip. In the next file it could be an entry.
    title: String,
}

impl Form {
    fn of(suggestion: &Suggestion) -> Self {
        let table = &suggestion.table;
        let header = table.header().iter().map(|heading| without_figures(heading));
        let skipped = table.lines(&[]).take_while(|line| Some(line.number) <= suggestion.told.skip);
        let title =
            skipped.last().filter(|_| table.header().is_empty()).map(|line| without_figures(&line.text()));
        Self {
            shape: suggestion.unprompted_shape(),
            columns: table.usual_width(),
            header: header.collect(),
            title: title.unwrap_or_default(),
        }
    }
}

impl Remembered {
    /// `None` if the user gave nothing.
    pub fn of(suggestion: &Suggestion) -> Option<Self> {
        // Kept, it would make an entry of a header that the next file may have.
        let skip = suggestion.told.skip.filter(|&lines| lines > 0);
        let recipe = Recipe { skip, ..suggestion.told.clone() };
        (recipe != Recipe::default()).then(|| Self { recipe, form: Form::of(suggestion) })
    }
}

/// Like [`suggest`], for the phrases of the list `name`. It takes the recipe of that list, or of one whose name
/// differs only in its figures. A question is also settled by any list whose file had the same header.
pub fn recall(
    bytes: &[u8],
    told: &Recipe,
    name: &str,
    lists: &[(PackName, Remembered)],
) -> Result<Suggestion, Rejected> {
    let anew = suggest(bytes, Subject::Phrases, told);
    let has_a_question = anew.as_ref().is_ok_and(|anew| anew.question.is_some());
    let is_unicode = anew.as_ref().is_ok_and(|anew| anew.table.is_unicode());
    let mut lists: Vec<_> = lists.iter().collect();
    let is_alike = |list: &PackName| without_figures(list.as_str()) == without_figures(name);
    lists.retain(|(list, known)| is_alike(list) || (has_a_question && !known.form.header.is_empty()));
    // The latest week first.
    lists.reverse();
    lists.sort_by_key(|(list, _)| (PackName::new(name).as_ref() != Some(list), !is_alike(list)));
    lists.dedup_by_key(|(list, known)| (is_alike(list), known.clone()));
    for (list, Remembered { recipe, form }) in lists {
        let mut recipe = Recipe { encoding: recipe.encoding.filter(|_| !is_unicode), ..recipe.clone() };
        if !is_alike(list) {
            recipe = Recipe { encoding: None, sheet: None, language: Language::Unstated, ..recipe };
        }
        if let Ok(mut recalled) = suggest(bytes, Subject::Phrases, &told.clone().over(&recipe))
            && Form::of(&recalled) == *form
            && !anew.as_ref().is_ok_and(|anew| anew.question.is_none() && anew.told == recalled.told)
        {
            recalled.table.notes.push(format!("was read in the same way as the list {list}"));
            return Ok(recalled);
        }
    }
    anew
}

fn without_figures(text: &str) -> String {
    plain_words(text).replace(|c: char| c.is_numeric() || c == ' ', "")
}
