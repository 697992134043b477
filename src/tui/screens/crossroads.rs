//! Between the stages of the Gauntlet: the run so far, three perks, and two ways on.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, BorderType, Padding, Widget};

use crate::app::PlayView;
use crate::app::wording::{self, gauntlet};
use crate::games::series::gauntlet::{Offer, Run, StageRules};
use crate::games::{Event, Seat};
use crate::text::joined;
use crate::tui::games::status::{hearts, track};
use crate::tui::look::{Look, POINTER, caption, clip, down, prose};
use crate::tui::widgets::{Banner, inside, middle};

pub struct OfferScreen<'a> {
    pub round: &'a PlayView<'a>,
    pub run: &'a Run,
    pub offer: &'a Offer,
    pub selected: usize,
    pub look: &'a Look,
}

struct Card {
    name: &'static str,
    words: String,
    foot: String,
    colour: Style,
}

impl OfferScreen<'_> {
    fn perks(&self) -> Vec<Card> {
        let card = |&perk| {
            let (name, words) = gauntlet::perk(perk);
            let is_passed_over = self.offer.taken.is_some_and(|taken| taken != perk);
            Card {
                name,
                words,
                foot: String::new(),
                colour: if is_passed_over { self.look.palette.muted } else { self.look.palette.accent },
            }
        };
        self.offer.perks.iter().map(card).collect()
    }

    fn paths(&self) -> Vec<Card> {
        let card = |&rules: &StageRules| Card {
            words: format!("{} {}.", gauntlet::directions(rules), gauntlet::allowance(rules)),
            foot: gauntlet::reward(self.run, rules).into(),
            colour: if rules.is_rich { self.look.palette.gold } else { self.look.palette.cool },
            name: gauntlet::trial(rules.kind),
        };
        self.offer.options.iter().map(card).collect()
    }

    /// How the stage ended, with its answer.
    fn news(&self) -> Line<'static> {
        let Self { round, look, .. } = *self;
        let last_play = round.news.iter().rposition(|event| event.seat().is_some()).unwrap_or(0);
        let is_told = |event: &&Event| {
            !matches!(event, Event::Called { .. } | Event::StageCleared { .. } | Event::PerkTaken(_))
        };
        let told = round.news[last_play..]
            .iter()
            .filter(is_told)
            .map(|event| wording::event(round.game, round.players, event));
        Line::styled(joined(told, " · "), look.palette.player(Seat(0)).bold())
    }

    fn cards(&self, cards: Vec<Card>, is_open: bool, area: Rect, buf: &mut Buffer) {
        let (look, areas) = (self.look, Layout::horizontal(vec![Fill(1); cards.len()]).split(area));
        for (at, (Card { name, words, foot, colour }, area)) in
            cards.into_iter().zip(areas.iter()).enumerate()
        {
            let is_selected = is_open && at == self.selected;
            let title = format!(
                "{}{}{name}",
                if is_selected { POINTER } else { "" },
                if is_open { format!("{} ", at + 1) } else { String::new() }
            );
            let frame = Block::bordered()
                .border_type(if is_selected { BorderType::Thick } else { BorderType::Rounded })
                .border_style(colour)
                .title(caption(&title, if is_selected { colour.reversed().bold() } else { colour.bold() }))
                .title_bottom(caption(&foot, colour.bold()).centered())
                .padding(Padding::horizontal(1));
            let inner = inside(frame, *area, buf);
            let [banner, text] =
                Layout::vertical([Length(if look.is_large() { 7 } else { 0 }), Fill(1)]).areas(inner);
            Banner::new(Line::styled(name.to_uppercase(), colour), look).sized_for(11).render(banner, buf);
            let words = prose(words).centered();
            words.clone().render(middle(text, text.width, words.line_count(text.width) as u16), buf);
        }
    }

    fn small(&self, area: Rect, buf: &mut Buffer) {
        let cards = if self.offer.taken.is_none() { self.perks() } else { self.paths() };
        let line = |(at, card): (usize, &Card)| {
            let (pointer, style) =
                if at == self.selected { (POINTER, self.look.selected()) } else { ("  ", card.colour) };
            Line::styled(format!("{pointer}{} {} {}", at + 1, card.name, card.foot), style)
        };
        let [news, list, coming, words, _prompt] =
            Layout::vertical([Length(2), Length(3), Length(1), Fill(1), Length(1)]).areas(area);
        if self.offer.taken.is_none() {
            Line::styled(gauntlet::next_up(self.offer), self.look.palette.cool).render(coming, buf);
        }
        prose(self.news()).centered().render(news, buf);
        cards.iter().enumerate().map(line).collect::<Text>().render(list, buf);
        prose(cards.get(self.selected).map_or("", |card| &card.words)).render(words, buf);
    }
}

/// The last row inside the border is left for the prompt.
impl Widget for OfferScreen<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { run, offer, look, .. } = self;
        let title = if run.current().is_cleared {
            gauntlet::cleared(run.stage())
        } else {
            gauntlet::stage(run.stage())
        };
        let frame = look.panel(&title).title(Line::from(hearts(run, look)).right_aligned());
        if look.is_small() {
            return self.small(inside(frame, area, buf), buf);
        }
        let [head, perks, paths] =
            down(area, [Length(if area.height < 24 { 5 } else { look.by_size(0, 9, 16) }), Fill(1), Fill(1)]);
        let [banner, stages, news] = Layout::vertical([Fill(1), Length(look.by_size(0, 1, 2)), Length(2)])
            .areas(inside(frame, head, buf));
        let colour = if run.current().is_cleared { look.palette.good } else { look.palette.bad };
        Banner::new(Line::styled(title.to_uppercase(), colour), look).render(banner, buf);
        track(run, look).render(stages, buf);
        prose(self.news()).centered().render(news, buf);
        let held =
            look.panel(gauntlet::PERKS).title(look.status(&clip(&gauntlet::perks(run), area.width - 14)));
        self.cards(self.perks(), offer.taken.is_none(), inside(held, perks, buf), buf);
        let coming = look.panel(&format!("{}: {}", gauntlet::COMING_UP, gauntlet::stage(run.stage() + 1)));
        let [paths, _prompt] = Layout::vertical([Fill(1), Length(1)]).areas(inside(coming, paths, buf));
        self.cards(self.paths(), offer.taken.is_some(), paths, buf);
    }
}
