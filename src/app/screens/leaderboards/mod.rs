//! The leaderboards, and the game behind each score.

mod upkeep;

use super::{Go, Review, Screen};
use crate::app::wording::{self, keys};
use crate::app::{Binding, Command, Context, Data, Input, Key, Place, Task, Tone, TopTen};
use crate::records::archive::{Offset, PastGame};
use crate::records::leaderboard::Scores;
use crate::records::{GameId, Record};

#[derive(Clone, Debug)]
pub struct Leaderboards {
    /// A place in [`TopTen::all`].
    pub leaderboard: usize,
    pub row: usize,
    /// Whether the arrows move among the scores, and not among the leaderboards.
    pub is_on_scores: bool,
    /// The game just played, whose scores stand out.
    pub fresh: Option<GameId>,
    /// Counted back from the present one.
    season: usize,
    /// What is done if the question that is open gets a yes.
    proposed: Option<Box<Task>>,
}

impl Leaderboards {
    pub(super) fn open(after: Option<&Record>, context: &mut Context) -> Screen {
        let scores = &context.data.overview.scores;
        let leaderboards = TopTen::all(scores);
        let own = after.and_then(|record| {
            let name = scores.name_for(&record.leaderboard());
            let own = leaderboards.iter().position(|leaderboard| leaderboard.leaderboard == name);
            own.or(leaderboards.iter().position(|leaderboard| leaderboard.game == record.setup.game))
        });
        if let (Some(record), None) = (after, own) {
            context.tell(Tone::Advice, wording::no_scores_in(record.setup.game));
        }
        let leaderboard = own.or(leaderboards.iter().position(|leaderboard| !leaderboard.places.is_empty()));
        let (leaderboard, fresh) = (leaderboard.unwrap_or(0), after.map(|record| record.id.clone()));
        let is_fresh = |place: &Place| fresh.is_some() && place.id() == fresh.as_ref();
        let row = leaderboards[leaderboard].places.iter().position(is_fresh).unwrap_or(0);
        Screen::Leaderboards(Self { leaderboard, row, is_on_scores: false, fresh, season: 0, proposed: None })
    }

    pub fn scores<'a>(&self, data: &'a Data) -> &'a Scores {
        data.overview.scores.seasons().nth(self.season).unwrap_or(&data.overview.scores)
    }

    /// `None` for an imported score or a mean.
    pub fn game_behind<'a>(place: &Place, data: &'a Data) -> Option<&'a PastGame> {
        data.past_games.get(&offset_of(place, data)?)
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        const SWITCH: &[(Key, Command)] = &[(Key::Tab, Command::Toggle), (Key::BackTab, Command::Toggle)];
        let (enter, arrows) =
            if self.is_on_scores { (keys::REPLAY, keys::SCORE) } else { (keys::SCORES, keys::CHOOSE) };
        vec![
            Binding::left_right(keys::BOARD),
            Binding::enter(enter),
            Binding::new("F2", keys::LOOK_AFTER, Binding::HOST_KEYS),
            Binding::up_down(arrows),
            Binding::unlisted(SWITCH),
            Binding::HELP,
            Binding::escape(keys::BACK),
        ]
    }

    pub(super) fn handle(&mut self, input: Input, context: &mut Context) -> Go {
        let command = match input {
            Input::Command(command) if command != Command::Host => command,
            other => {
                self.look_after(other, context).unwrap_or_else(|warning| context.warn(warning));
                return Go::Stay;
            }
        };
        let leaderboards = TopTen::all(self.scores(context.data));
        let places = leaderboards.get(self.leaderboard).map_or(&[][..], |leaderboard| &leaderboard.places);
        match (command, self.is_on_scores) {
            (Command::Back, false) => return Go::Back,
            (Command::Back | Command::Toggle, true) => self.is_on_scores = false,
            (Command::Confirm | Command::Toggle, false) => self.is_on_scores = !places.is_empty(),
            (Command::Confirm, true) => {
                match places.get(self.row).and_then(|place| Self::game_behind(place, context.data)) {
                    Some(game) => return Review::replay(game.record.clone(), context),
                    None => context.warn(wording::NO_GAME_TO_REPLAY),
                }
            }
            (Command::Left | Command::Right, _) | (_, false) => {
                (self.leaderboard, self.row, self.is_on_scores) =
                    (command.moved(self.leaderboard, leaderboards.len()), 0, false);
                self.load_games_in_view(context);
            }
            (_, true) => self.row = command.moved(self.row, places.len()),
        }
        Go::Stay
    }

    pub(super) fn load_games_in_view(&self, context: &mut Context) {
        let shown = TopTen::all(self.scores(context.data)).into_iter().nth(self.leaderboard);
        let places = shown.into_iter().flat_map(|leaderboard| leaderboard.places);
        let in_view = places.filter_map(|place| offset_of(&place, context.data)).collect();
        context.load_games(in_view);
    }
}

fn offset_of(place: &Place, data: &Data) -> Option<Offset> {
    data.archive()?.offset_of(place.id()?)
}
