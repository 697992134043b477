//! What several of Lesson's screens say about a class.

use jiff::civil::Date;

use crate::app::Data;
use crate::app::wording::{self, labels};
use crate::games::GameKind;
use crate::records::{Group, GroupChange, GroupOrder, GroupRefusal, SavedGame, Turnover};
use crate::text::{capitalised, count, joined, sentence};

pub const HELP: &str = "Each class keeps its pupils, its teams and what it knows. Paste their names on its Pupils \
    row, or a word list on its Teach row. To practise by yourself, choose Without a class.";

/// The latest first. A replay of the hardest words is no lesson.
pub fn unfinished<'a>(class: &Group, data: &'a Data) -> Vec<&'a SavedGame> {
    let is_its_lesson =
        |save: &&SavedGame| save.game == GameKind::Lesson && save.setup.class_id() == Some(class.id);
    data.overview.saves.iter().filter(is_its_lesson).filter(|save| !save.setup.phrases.is_known()).collect()
}

pub fn summary(class: &Group, data: &Data) -> String {
    let (memory, mut facts) = (data.memory(class), vec![count(class.pupils.len(), "pupil")]);
    if let Some(last) = memory.lessons.iter().map(|lesson| lesson.date).max() {
        facts.push(format!("{} due", count(memory.due.len(), "word")));
        facts.push(format!("last taught {}", labels::date(last)));
    }
    if !unfinished(class, data).is_empty() {
        facts.truncate(2);
        facts.push("a lesson is unfinished".into());
    }
    format!("{}.", joined(facts, ", "))
}

pub fn refused(why: &GroupRefusal) -> String {
    sentence(&capitalised(&why.to_string()))
}

/// Most changes need no words, since they show.
pub fn changed(GroupOrder { group, changes }: &GroupOrder, turnover: Turnover) -> Option<String> {
    let pupils = wording::turnover(turnover, "pupil");
    match changes.first()? {
        GroupChange::Restore => Some(format!("Brought back {group}, with {pupils}.")),
        GroupChange::Roster(_) if !turnover.replaces() => Some(format!("{group} has {pupils}.")),
        GroupChange::Roster(_) | GroupChange::Drop(_) => {
            Some(format!("{group} has {pupils}. The menu of Pupils can bring back the previous list."))
        }
        _ => None,
    }
}

pub fn day_and_month(day: Date) -> String {
    day.strftime("%-d %b").to_string()
}
