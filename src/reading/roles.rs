//! What a column can be for, and the headings that say so.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, IntoEnumIterator};

use crate::text;

/// What a file is read for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Subject {
    #[default]
    Phrases,
    Scores,
    Names,
}

impl Subject {
    /// The first is the one that no file can do without.
    pub fn roles(self) -> &'static [Role] {
        match self {
            Self::Phrases => &[Role::Phrase, Role::Clue, Role::Category, Role::Language],
            Self::Scores => &[Role::Name, Role::Score, Role::Date, Role::Surname, Role::Leaderboard],
            Self::Names => &[Role::Name, Role::Surname],
        }
    }

    pub fn main_role(self) -> Role {
        self.roles()[0]
    }

    pub const fn most_bytes(self) -> u64 {
        match self {
            Self::Phrases => 16 << 20,
            Self::Scores | Self::Names => 1 << 20,
        }
    }

    /// The role that a heading names, and how far down that role's headings it is.
    pub(super) fn role_headed(self, heading: &str) -> Option<(Role, usize)> {
        let heading = folded(heading);
        self.roles().iter().find_map(|&role| Some((role, place_among(role.headings(), &heading)?)))
    }

    /// Like [`Self::role_headed`], but it also reads a heading such as "Spelling word" or "Score (guesses)".
    pub(super) fn role_named(self, heading: &str) -> Option<(Role, usize)> {
        self.role_headed(heading).or_else(|| self.role_mentioned(heading))
    }

    fn role_mentioned(self, heading: &str) -> Option<(Role, usize)> {
        let heading = folded(heading);
        let words: Vec<&str> = heading.split(' ').collect();
        let is_about_it = |word: &&str| OTHER_FACTS.split(',').any(|fact| fact == *word);
        if words.len() > 3 || is_a_title(&heading) || words.iter().any(is_about_it) {
            return None;
        }
        // In "Word meaning" the last word decides, and in "Legal last name" the last two.
        let last_two = heading.split_once(' ').and_then(|(_, last_two)| self.role_headed(last_two));
        let (role, place) =
            last_two.or_else(|| words.iter().rev().find_map(|word| self.role_headed(word)))?;
        Some((role, 100 + place))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Role {
    Phrase,
    Clue,
    Category,
    Language,
    Name,
    Surname,
    Score,
    Date,
    #[serde(rename = "board")]
    #[strum(to_string = "board")]
    Leaderboard,
    #[strum(to_string = "-")]
    Skip,
}

impl Role {
    /// In English, Spanish, French, German and Portuguese. If a table has several, the earliest wins.
    fn headings(self) -> &'static str {
        match self {
            Self::Phrase => {
                "phrase,answer,puzzle,word,term,solution,vocabulary,vocab,spelling,spelling word,keyword,headword,\
                 expression,idiom,frase,palabra,termino,respuesta,vocabulario,mot,terme,reponse,vocabulaire,wort,\
                 worter,woerter,begriff,begriffe,vokabel,vokabeln,antwort,losung,ausdruck,palavra,termo,resposta,\
                 text"
            }
            Self::Clue => {
                "clue,hint,definition,meaning,description,explanation,question,translation,def,pista,definicion,\
                 definiciones,significado,descripcion,pregunta,traduccion,indice,sens,signification,traduction,\
                 hinweis,tipp,bedeutung,erklarung,beschreibung,frage,ubersetzung,dica,definicao,definicoes,\
                 descricao,pergunta,traducao"
            }
            Self::Category => {
                "category,categories,topic,theme,subject,group,categoria,tema,asunto,categorie,sujet,kategorie,\
                 kategorien,thema,themen,assunto,topico"
            }
            Self::Language => "language code",
            Self::Name => {
                "name,full name,player,student,pupil,first name,firstname,given name,forename,first,child,\
                 learner,nickname,username,user,team,who,nombre,jugador,alumno,estudiante,prenom,nom,joueur,eleve,\
                 vorname,spieler,schuler,nome,jogador,aluno"
            }
            Self::Surname => {
                "surname,last name,lastname,longname,family name,last,apellido,nom de famille,nachname,familienname,\
                 sobrenome,apelido"
            }
            Self::Score => {
                "score,guesses,tries,attempt,point,result,highscore,puntuacion,punto,intento,essai,resultat,\
                 punkte,versuche,ergebnis,pontuacao,ponto,tentativa"
            }
            Self::Date => "date,day,when,played,timestamp,fecha,datum,data",
            Self::Leaderboard => "board",
            Self::Skip => "",
        }
    }
}

/// A "Word length" is no word.
const OTHER_FACTS: &str = "id,no,number,length,count,class,type,level,code";

/// Headings of columns that have no role.
const OTHER_HEADINGS: &str = "no,nr,n,num,number,id,rank,place,position,pos,note,comment,example,level,\
    difficulty,length,class,grade,year,age,email,e mail,tag,type,part of speech,time,language";
/// More of them, which are too common as words to make a row a header.
const OTHER_COLUMNS: &str = "sentence,example sentence,pronunciation,ipa,gender,article,plural,status,source,author,\
    teacher,image,audio,synonym,antonym,nota,notiz,remarque,beispiel,ejemplo,exemple,artikel,genus";
/// Headings that leave open whether their column is the phrase or the clue.
const LANGUAGES: &str = "english,spanish,french,german,portuguese,italian,espanol,ingles,francais,anglais,deutsch,\
    englisch,portugues,italiano,latin,dutch,polish,polski,russian,greek,turkish,swedish,danish,\
    norwegian,finnish,czech,hungarian,magyar,ukrainian,welsh,irish,chinese,japanese,korean,arabic,allemand,espagnol,\
    franzosisch,spanisch,latein,frances,aleman,inglese,engels,nederlands,svenska,angielski,русскии,англиискии";

const TOTALS: &str = "total,grand total,subtotal,sum,average,mean,gesamt,summe,durchschnitt,somme,moyenne,\
    suma,promedio,soma,media";

pub(super) fn is_other_heading(cell: &str) -> bool {
    cell == "#"
        || place_among(OTHER_HEADINGS, &folded(cell)).is_some()
        || ["front", "back"].contains(&&*folded(cell))
}

/// As in "French" or "English words".
pub(super) fn names_a_language(cell: &str) -> bool {
    let heading = folded(cell);
    heading.split(' ').count() <= 3 && heading.split(' ').any(|word| place_among(LANGUAGES, word).is_some())
}

/// Whether a heading says that its column is neither clues nor categories.
pub(super) fn rules_out_a_role(heading: &str) -> bool {
    let is_other =
        |word: &str| [OTHER_HEADINGS, OTHER_COLUMNS].iter().any(|list| place_among(list, word).is_some());
    let heading = folded(heading);
    is_other(&heading) || (!is_a_title(&heading) && heading.split(' ').any(is_other))
}

/// As "Week 3 words" is, and "Word 3" is not.
fn is_a_title(folded: &str) -> bool {
    folded.split(' ').count() > 2 && folded.contains(char::is_numeric)
}

pub(super) fn is_total(cell: &str) -> bool {
    place_among(TOTALS, &folded(cell)).is_some()
}

/// A plural counts as its singular.
fn place_among(headings: &str, folded: &str) -> Option<usize> {
    let singular = folded.strip_suffix('s');
    let is_it = |heading: &str| heading == folded || Some(heading) == singular;
    headings.split(',').position(|heading| !heading.is_empty() && is_it(heading))
}

/// Lower-case words without accents or ornaments. It is empty if the text is too long to be a heading.
pub(super) fn folded(heading: &str) -> String {
    const LONGEST: usize = 48;
    if heading.len() > LONGEST { String::new() } else { text::plain_words(heading) }
}

impl FromStr for Role {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let typed = typed.trim();
        let named = Self::iter().find(|role| role.to_string().eq_ignore_ascii_case(typed));
        let headed = || Self::iter().find(|role| place_among(role.headings(), &folded(typed)).is_some());
        (named.or_else(headed).or(["", "_", "skip"].contains(&typed).then_some(Self::Skip)))
            .ok_or_else(|| format!("the roles are {}", text::listed(Self::iter(), "and")))
    }
}
