//! Any leaderboard, in the one shape that both front ends show.

use jiff::civil::Date;

use super::{Data, wording};
use crate::games::{GameKind, Name};
use crate::records::{BoardKey, BoardName, GameId, Record, Score};
use crate::text::grouped;

pub struct TopTen {
    pub title: String,
    /// What sets it apart from its game's standard board.
    pub variant: Option<String>,
    /// How the places are ordered.
    pub rule: &'static str,
    /// The game and the board that the scores come from.
    pub game: GameKind,
    pub board: BoardName,
    /// Whether each place is a mean of games, and not one game.
    pub is_of_means: bool,
    pub places: Vec<Place>,
}

pub struct Place {
    pub name: Name,
    pub figure: Figure,
    pub date: Date,
}

pub enum Figure {
    Score(u32, GameId),
    Mean(f64),
}

impl Place {
    pub fn id(&self) -> Option<&GameId> {
        match &self.figure {
            Figure::Score(_, id) => Some(id),
            Figure::Mean(_) => None,
        }
    }

    pub fn number(&self) -> String {
        match self.figure {
            Figure::Score(score, _) => grouped(score),
            Figure::Mean(mean) => format!("{mean:.1}"),
        }
    }
}

impl TopTen {
    pub fn of(game: GameKind, key: &BoardKey, data: &Data) -> Self {
        Self::named(game, &data.overview.scores.name_for(key), key.file.is_some(), data)
    }

    pub fn of_game(record: &Record, data: &Data) -> Self {
        Self::of(record.setup.game, &record.board(), data)
    }

    fn named(game: GameKind, board: &BoardName, is_of_a_file: bool, data: &Data) -> Self {
        let variant = wording::board_variant(game, board, is_of_a_file);
        let place = |score: &Score| Place {
            name: score.name.clone(),
            figure: Figure::Score(score.score, score.id.clone()),
            date: score.date,
        };
        Self {
            title: wording::board_title(game, variant.as_deref()),
            variant,
            rule: wording::board_rule(game),
            game,
            board: board.clone(),
            is_of_means: false,
            places: data
                .overview
                .scores
                .board(board)
                .into_iter()
                .flat_map(|board| &board.scores)
                .map(place)
                .collect(),
        }
    }

    pub fn standard(game: GameKind, data: &Data) -> Self {
        Self::of(game, &BoardKey::standard(game), data)
    }

    pub fn form(data: &Data) -> Self {
        let forms = data.overview.scores.forms.board().into_iter();
        Self {
            title: wording::FORM_TITLE.into(),
            rule: wording::FORM_RULE,
            is_of_means: true,
            places: forms
                .map(|form| Place {
                    name: form.name.clone(),
                    figure: Figure::Mean(form.mean()),
                    date: form.date,
                })
                .collect(),
            ..Self::standard(GameKind::Hilo, data)
        }
    }

    /// Each game's boards together, then the form board.
    pub fn all(data: &Data) -> Vec<Self> {
        let stored = data.overview.scores.boards().iter();
        let mut boards: Vec<Self> =
            stored.map(|board| Self::named(board.game, &board.name, board.file.is_some(), data)).collect();
        boards.sort_by_key(|board| board.game);
        boards.push(Self::form(data));
        boards
    }
}
