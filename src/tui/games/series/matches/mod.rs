//! Around the rounds of a match: the standings after each, and the podium.

mod standings;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;
use standings::BetweenRounds;

use crate::app::games::series::matches as words;
use crate::games::Player;
use crate::games::series::matches::MatchView;
use crate::records::Standing;
use crate::tui::games::series::Decor;
use crate::tui::games::{Decorator, Scene};
use crate::tui::look::Look;
use crate::tui::widgets::{Podium, Sketch};

impl Decorator for MatchView {
    fn decor<'a>(&'a self, scene @ Scene { play, .. }: Scene<'a>) -> Decor<'a> {
        let between_rounds = self.is_between_rounds.then(|| Sketch::of(BetweenRounds { scene, view: self }));
        Decor { between_rounds, notes: words::totals_on_cards(self, play), ..Decor::default() }
    }

    fn picture<'a>(&'a self, standings: &'a [Standing], look: &'a Look) -> Option<Sketch<'a>> {
        Some(Sketch::of(Podium { standings, look }))
    }
}

pub fn sample(look: &Look, area: Rect, buf: &mut Buffer) {
    let teams = Player::teams(3, &[]).into_iter().zip(1..);
    let standings: Vec<Standing> = teams.map(|(team, rank)| Standing::new(team.name, rank, 0)).collect();
    Podium { standings: &standings, look }.render(area, buf);
}
