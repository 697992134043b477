//! What a phrase puts on the tiles, and what else a teacher would mark as right.
//!
//! A list has entries such as `LOUCHE (F.)`, `VOISIN(E)` and `CHANTEUR/CHANTEUSE`. The tiles spell the first
//! form, without its notes.

use serde::{Deserialize, Serialize};

use super::{Language, Letter};
use crate::text::{joined, tidy};

const MOST_FORMS: usize = 12;
const MOST_KINDS_OF_NOTE: usize = 3;
/// Short words that stand before the word to learn.
const LEADING_WORDS: &str = "A AN THE TO LE LA LES UN UNE EL LOS LAS UNA IL LO O OS AS DER DIE DAS EIN EINE DE HET \
    HE SHE HIS HER ELLE ILS ELLES MON MA TON TA SON SA SE";
/// Any other word beside a slash has three letters or more.
const SHORT_VERBS: [&str; 5] = ["BE", "DO", "GO", "IS", "IR"];
/// What may follow a slash to give another gender or number.
const ENDINGS: &str = "A AS E ES S IN INNEN LE NE SE TE VE ÈRE ERE EUSE ESSE IVE RICE TRICE ELLE ENNE ONNE";
/// Endings that take the place of a word's own.
const SWAPS: [(&str, &str); 18] = [
    ("TEUR", "TRICE"),
    ("EUR", "RICE"),
    ("EUR", "EUSE"),
    ("EUX", "EUSE"),
    ("EN", "ENNE"),
    ("ON", "ONNE"),
    ("EL", "ELLE"),
    ("ER", "ÈRE"),
    ("ER", "ERE"),
    ("IF", "IVE"),
    ("F", "VE"),
    ("X", "SE"),
    ("OS", "AS"),
    ("O", "A"),
    ("ÁN", "ANA"),
    ("ÉS", "ESA"),
    ("ÓN", "ONA"),
    ("OR", "ORA"),
];
/// What dictionaries put after a word, without brackets.
const BARE_NOTES: [&str; 13] =
    ["SB", "STH", "SB/STH", "STH/SB", "QN", "QQN", "QCH", "QQCH", "JDN", "JDM", "ETW", "NF", "NM"];

/// A record keeps this, so that a game replays as it was judged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub tiles: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub others: Vec<String>,
}

/// What the rest of its list means for an entry. A record keeps it, so that a game which is continued needs no list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Kin {
    /// The forms of the entries that have the same clue.
    pub synonyms: Vec<String>,
    /// The entries that differ only in their accents.
    pub lookalikes: Vec<String>,
}

impl Answer {
    /// `None` if `text`, which is in capitals, goes on the tiles as it is.
    pub fn of(text: &str, language: Language) -> Option<Self> {
        let has_a_bare_note = || text.split(' ').skip(1).any(is_a_bare_note);
        let is_a_sign =
            |c| matches!(c, '(' | '[' | '/' | ',' | '*' | '·' | 'Œ' | 'Æ' | 'ẞ' | 'Ä' | 'Ö' | 'Ü');
        if !text.chars().any(is_a_sign) && !has_a_bare_note() {
            return None;
        }
        let whole = language.without_ligatures(text);
        let mut forms = Vec::new();
        let written: Vec<String> = without_brackets(&with_notes_in_brackets(&whole))
            .iter()
            .flat_map(|form| alternatives(form))
            .collect();
        let in_capitals: Vec<String> = written.iter().map(|form| form.replace('ẞ', "SS")).collect();
        let mut spellings = written;
        spellings.extend_from_slice(&in_capitals);
        if language == Language::German {
            let without_umlauts =
                |form: &String| form.replace('Ä', "AE").replace('Ö', "OE").replace('Ü', "UE");
            spellings.extend(in_capitals.iter().map(without_umlauts));
        }
        spellings.push(whole);
        for form in spellings {
            let letters = language.letters_in(&form);
            if !letters.is_empty() && forms.iter().all(|(known, _)| *known != letters) {
                forms.push((letters, form));
            }
        }
        let mut forms = forms.into_iter().map(|(_, form)| form);
        let answer = Self { tiles: forms.next()?, others: forms.collect() };
        (answer.tiles != text || !answer.others.is_empty()).then_some(answer)
    }
}

/// The forms of each part of `TO WATCH, TO LOOK AT` or `ZAUN; GATTER`. A sentence has no parts.
pub fn parts(text: &str, language: Language) -> Vec<String> {
    let mut depth = 0;
    let is_between_parts = |c: char| {
        depth += i32::from("([".contains(c)) - i32::from(")]".contains(c));
        depth == 0 && ",;".contains(c)
    };
    let parts: Vec<&str> = text.split(is_between_parts).map(str::trim).collect();
    let is_a_note = |part: &str| {
        is_leading(part) || is_a_bare_note(part) || part.starts_with(['-', '¨']) || part.ends_with('.')
    };
    let has_a_figure = parts.iter().any(|part| part.starts_with(char::is_numeric));
    let is_a_sentence = text.ends_with(['!', '?']) || (text.ends_with('.') && text.split(' ').count() > 3);
    if parts.len() < 2 || has_a_figure || is_a_sentence {
        return Vec::new();
    }
    let with_its_article = match parts[..] {
        [noun, article] if is_leading(article) => Some(format!("{article} {noun}")),
        _ => None,
    };
    let forms = |part: &str| match Answer::of(part, language) {
        Some(Answer { tiles, others }) => [vec![tiles], others].concat(),
        None => vec![part.into()],
    };
    let words = parts.into_iter().filter(|part| !is_a_note(part) && language.letters_in(part).len() > 1);
    words.flat_map(forms).chain(with_its_article).collect()
}

fn is_a_bare_note(word: &str) -> bool {
    BARE_NOTES.contains(&word.trim_end_matches('.'))
}

/// Writes `HEUREUX, -EUSE`, `GRAND·E`, `HELP SB` and `TOUGH /TʌF/` in the way that other notes are written.
fn with_notes_in_brackets(text: &str) -> String {
    let bracketed = |(at, word): (usize, &str)| {
        if let Some((stem, ending)) = word.split_once(['*', '·'])
            && !stem.is_empty()
            && is_ending(stem, ending)
        {
            return format!("{stem}({ending})");
        }
        let is_between_slashes = word.len() > 2 && word.starts_with('/') && word.ends_with('/');
        if at > 0 && (is_a_bare_note(word) || is_between_slashes) { format!("({word})") } else { word.into() }
    };
    let text = joined(text.split(' ').enumerate().map(bracketed), " ");
    match text.rsplit_once(", ") {
        Some((word, ending)) if ending.starts_with(['-', '¨']) && !ending.contains(' ') => {
            format!("{word} ({ending})")
        }
        Some((word, other)) if are_kin(word, other) => format!("{word} / {other}"),
        _ => text,
    }
}

/// `BEAU, BELLE` and `DER APFEL, DIE ÄPFEL` are forms of one word. `HELLO, WORLD` is one phrase.
fn are_kin(one: &str, other: &str) -> bool {
    let start = |form: &str| {
        let word = form.split_once(' ').filter(|(first, _)| is_leading(first)).map_or(form, |(_, word)| word);
        word.chars()
            .all(char::is_alphabetic)
            .then(|| word.chars().take(2).map(Letter::of).collect::<Vec<_>>())
    };
    one != other && start(one).is_some() && start(one) == start(other)
}

/// The first has nothing of what is in brackets. Like brackets go together, as in `UN(E) AMI(E)`.
fn without_brackets(text: &str) -> Vec<String> {
    let all = std::iter::successors(first_brackets(text), |(_, _, after)| first_brackets(after));
    let mut kinds: Vec<&str> = Vec::new();
    for (_, inside, _) in all.clone() {
        if !kinds.contains(&inside) && kinds.len() < MOST_KINDS_OF_NOTE {
            kinds.push(inside);
        }
    }
    let form = |kept: usize| {
        let mut form = String::new();
        for (before, inside, after) in all.clone() {
            form.push_str(before);
            if kinds.iter().position(|&kind| kind == inside).is_some_and(|kind| kept >> kind & 1 == 1) {
                form = with_note(&form, inside, after);
            }
        }
        tidy(&(form + all.clone().last().map_or(text, |(_, _, after)| after))).replace(" ,", ",")
    };
    // `CHER (CHÈRE)` has another form in its brackets.
    let other = all.clone().next().filter(|(before, inside, after)| {
        let is_one_word = |word: &str| word.chars().all(char::is_alphabetic) && word.chars().count() > 3;
        before.ends_with(' ')
            && after.is_empty()
            && is_one_word(before.trim_end())
            && is_one_word(inside)
            && before.chars().next() == inside.chars().next()
            && inside.ends_with(['E', 'A'])
    });
    (0..1 << kinds.len()).map(form).chain(other.map(|(_, inside, _)| inside.into())).collect()
}

fn with_note(before: &str, note: &str, after: &str) -> String {
    let is_in_a_word = before.ends_with(char::is_alphabetic) && !note.contains(['.', ' ']);
    if (is_in_a_word || note.starts_with('-')) && !after.starts_with(char::is_alphabetic) {
        with_ending(before.trim_end(), note.trim_start_matches('-'))
    } else {
        format!("{before}{note}")
    }
}

fn first_brackets(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_once(['(', '['])?;
    let (inside, after) = rest.split_once([')', ']'])?;
    Some((before, inside, after))
}

/// The forms that slashes part. `AC/DC` and `24/7` have only one.
fn alternatives(text: &str) -> Vec<String> {
    if text.contains(" /") || text.contains("/ ") {
        return forms_of(text).unwrap_or_else(|| vec![text.into()]);
    }
    let words: Vec<&str> = text.split(' ').collect();
    let choices: Vec<Vec<String>> =
        words.iter().map(|&word| forms_of(word).unwrap_or_else(|| vec![word.into()])).collect();
    // In `UN/UNE CHANTEUR/CHANTEUSE` the second word of each pair goes with the other's second.
    let nth = |at: usize| {
        choices.iter().map(|forms| forms[at.min(forms.len() - 1)].as_str()).collect::<Vec<_>>().join(" ")
    };
    let by_word = (0..choices.iter().map(Vec::len).max().unwrap_or(1)).map(nth).collect();
    let Some(sides) = forms_of(text) else { return by_word };
    let starts_alike =
        sides.iter().all(|side| side.split_once(' ').is_some_and(|(first, _)| is_leading(first)));
    if starts_alike {
        return sides;
    }
    let pair: Vec<&str> = words[0].split('/').collect();
    match pair[..] {
        [one, other, ..] if is_leading(one) || is_ending(one, other) || other.starts_with(one) => by_word,
        // `AIMER/ADORER LE SPORT`, and `TENGO UN PERRO/GATO`
        _ if words.len() > 2 => by_word,
        // `BIKE/PUSH BIKE`
        [_, _, ..] => sides,
        // `ICE CREAM/GELATO` and `GO NORTH/SOUTH` can't be told apart, so both readings count.
        _ => [by_word, sides].concat(),
    }
}

/// The parts between the slashes, if each is a word in its own right or an ending for the first.
fn forms_of(text: &str) -> Option<Vec<String>> {
    let parts: Vec<&str> = text.split('/').map(str::trim).take(MOST_FORMS).collect();
    if parts.len() < 2 {
        return None;
    }
    let letters = |part: &str| part.chars().filter(|c| c.is_alphabetic()).count();
    let is_word = |part: &str| {
        SHORT_VERBS.contains(&part)
            || (letters(part) >= 3 && !part.chars().all(|c| "BCDFGHJKLMNPQRSTVWXZ".contains(c)))
    };
    // `-LEIN/-CHEN` are two endings, and neither belongs to the other.
    if parts.iter().all(|part| part.starts_with('-')) {
        return Some(parts.into_iter().map(String::from).collect());
    }
    let is_spaced = text.contains(" / ") && parts.iter().all(|part| letters(part) > 0);
    let are_words = is_spaced || parts.iter().all(|part| is_leading(part));
    let form = |&part: &&str| {
        if !are_words && is_ending(parts[0], part) && is_word(parts[0]) && part != parts[0] {
            Some(with_ending(parts[0], part.trim_start_matches('-')))
        } else if let Some(ending) = part.strip_prefix('-') {
            Some(with_ending(parts[0], ending))
        } else if are_words || is_word(part) {
            Some(part.into())
        } else {
            None
        }
    };
    parts.iter().map(form).collect()
}

fn is_leading(word: &str) -> bool {
    LEADING_WORDS.split(' ').any(|leading| leading == word)
}

fn is_ending(word: &str, part: &str) -> bool {
    let is_a_swap = SWAPS.iter().any(|&(old, new)| new == part && word.ends_with(old));
    part.starts_with('-') || is_a_swap || ENDINGS.split(' ').any(|ending| ending == part)
}

/// The ending takes the place of the word's own, if it has one.
fn with_ending(word: &str, ending: &str) -> String {
    let stem = SWAPS.iter().filter(|(_, new)| *new == ending).find_map(|(old, _)| word.strip_suffix(old));
    format!("{}{ending}", stem.unwrap_or(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn judged(text: &str) -> Option<Answer> {
        Answer::of(text, Language::Unstated)
    }

    #[test]
    fn the_tiles_spell_the_first_form_and_the_others_count() {
        for (text, tiles, other) in [
            ("LOUCHE (F.)", "LOUCHE", "LOUCHE F."),
            ("LOUCHE(F.)", "LOUCHE", "LOUCHEF."),
            ("REMUER [QCH]", "REMUER", "REMUER QCH"),
            ("(TO) EAT", "EAT", "TO EAT"),
            ("COLO(U)R", "COLOR", "COLOUR"),
            ("VOISIN(E) (N.)", "VOISIN", "VOISINE"),
            ("ACTEUR (-TRICE)", "ACTEUR", "ACTRICE"),
            ("CHANTEUR/CHANTEUSE", "CHANTEUR", "CHANTEUSE"),
            ("CHANTEUR/EUSE", "CHANTEUR", "CHANTEUSE"),
            ("EL AMIGO/A", "EL AMIGO", "EL AMIGA"),
            ("LE/LA PROF", "LE PROF", "LA PROF"),
            ("UN/UNE AMI/AMIE", "UN AMI", "UNE AMIE"),
            ("LE ROI/LA REINE", "LE ROI", "LA REINE"),
            ("UP / DOWN", "UP", "DOWN"),
            ("ILS/ELLES SONT", "ILS SONT", "ELLES SONT"),
            ("AIMER/ADORER LE SPORT", "AIMER LE SPORT", "ADORER LE SPORT"),
            ("MON/MA MEILLEUR(E) AMI(E)", "MON MEILLEUR AMI", "MA MEILLEURE AMIE"),
            ("DER TISCH, -E", "DER TISCH", "DER TISCHE"),
            ("HEUREUX, -EUSE", "HEUREUX", "HEUREUSE"),
            ("INGLÉS/ESA", "INGLÉS", "INGLESA"),
            ("CHER (CHÈRE)", "CHER", "CHÈRE"),
            ("HELP SB.", "HELP", "HELP SB."),
            ("THROUGH /ΘRUː/", "THROUGH", "THROUGH /ΘRUː/"),
            ("SCHÜLER*IN", "SCHÜLER", "SCHÜLERIN"),
            ("BIKE/PUSH BIKE", "BIKE", "PUSH BIKE"),
            ("BEAU, BELLE", "BEAU", "BELLE"),
            ("DER APFEL, DIE ÄPFEL", "DER APFEL", "DIE ÄPFEL"),
            ("ICE CREAM/GELATO", "ICE CREAM", "GELATO"),
            ("TO BE/GET WET", "TO BE WET", "TO GET WET"),
            ("-LEIN/-CHEN", "-LEIN", "-CHEN"),
            ("A BIG/LARGE HOUSE", "A BIG HOUSE", "A LARGE HOUSE"),
        ] {
            let answer = judged(text).unwrap();
            assert!(answer.tiles == tiles && answer.others.contains(&other.into()), "{text}: {answer:?}");
        }
    }

    #[test]
    fn a_form_that_a_teacher_would_not_take_does_not_count() {
        for (text, wrong) in
            [("UN(E) AMI(E)", "UN AMIE"), ("TENGO UN PERRO/GATO", "GATO"), ("JUAN/ANA", "JUANA")]
        {
            assert!(!judged(text).unwrap().others.contains(&wrong.into()), "{text}");
        }
        assert_eq!(Answer::of("STRAẞE", Language::German).unwrap().others, ["STRASSE"]);
        assert_eq!(Answer::of("TÜR", Language::German).unwrap().others, ["TUER"]);
        assert_eq!(["READY, SET, GO", "HELLO, WORLD", "BYE, BYE", "TÜR"].map(judged), [const { None }; 4]);
    }

    #[test]
    fn some_slashes_and_brackets_part_nothing() {
        for text in ["AC/DC", "OPEN 24/7", "TCP/IP", "KM/H", "AND/OR", "AC/DC LIVE", "(HELP)", "SMILE :("] {
            assert_eq!(
                judged(text).map_or(text.into(), |answer| answer.tiles).replace(['(', ')'], ""),
                text.replace(['(', ')'], "")
            );
        }
    }

    #[test]
    fn a_ligature_is_two_letters_unless_the_language_has_it() {
        assert_eq!(judged("CŒUR CÆSAR").unwrap().tiles, "COEUR CAESAR");
        assert_eq!(Answer::of("BLÅBÆR", Language::Danish), None);
    }
}
