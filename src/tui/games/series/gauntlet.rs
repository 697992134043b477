//! The Gauntlet: its lives, and between its stages the run so far, and the perks or stages to choose from.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Padding, Widget};

use crate::app::PlayView;
use crate::app::games::sentence;
use crate::app::games::series::gauntlet as words;
use crate::app::wording;
use crate::games::board::BoardEvent;
use crate::games::series::gauntlet::{FIRST_LIVES, GauntletEvent, Offer, Run, StageRules, is_boss};
use crate::games::{Event, Seat, What};
use crate::records::Standing;
use crate::text::count;
use crate::tui::games::Scene;
use crate::tui::games::series::{Decor, Decorator};
use crate::tui::look::{Look, POINTER, caption, card, clip, down, prose};
use crate::tui::widgets::{Banner, Sketch, in_the_middle, inside, latest_news, middle};

impl Decorator for Run {
    fn decor<'a>(&'a self, Scene { play, look, prompt_rows, .. }: Scene<'a>) -> Decor<'a> {
        let selected = play.draft.button.unwrap_or(0);
        let offer_screen =
            |offer| Sketch::of(OfferScreen { play, run: self, offer, selected, prompt_rows, look });
        let has_spare = self.current().free() > 0;
        let style = if has_spare { look.palette.good } else { look.palette.bad.reversed() };
        let free = Span::styled(format!(" {} ", words::left(self, look.is_compact)), style.bold());
        // The sidebar has the figures, so beside it the border only warns.
        let status = look.pick(Some(hearts(self, look) + free.clone()), (!has_spare).then(|| free.into()));
        Decor {
            between_rounds: self.offer.as_ref().map(offer_screen),
            status: status.map(Line::right_aligned),
            sidebar: (!look.is_compact).then(|| Sketch::of(Vitals { run: self, look })),
            // Among other panels a border would be only partly the boss's, and the sidebar has a skull.
            border: (look.is_compact && is_boss(self.stage())).then(|| look.palette.bad.bold()),
            ..Decor::default()
        }
    }

    fn picture<'a>(&'a self, _: &[Standing], look: &'a Look) -> Option<Sketch<'a>> {
        Some(Sketch::drawn_by(|area, buf| track(self, look).render(middle(area, area.width, 1), buf)))
    }
}

pub fn sample(look: &Look, area: Rect, buf: &mut Buffer) {
    Banner::new(wording::lives(FIRST_LIVES), look.palette.bad, look).render(area, buf);
}

const SKULL: [&str; 4] = [" ▄███████▄ ", "██▀▀███▀▀██", "▀█▄▄█▀█▄▄█▀", "  █▀█▀█▀█  "];

/// What stands between the player and the end of the run, in big figures.
struct Vitals<'a> {
    run: &'a Run,
    look: &'a Look,
}

impl Widget for Vitals<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { run, look } = self;
        let (palette, free) = (&look.palette, run.current().free());
        let [lives, allowance, foot] = down(area, [Fill(1); 3]);
        let figures = [
            (words::LIVES, run.lives, palette.bad, lives),
            (words::to_spare(run), free, if free > 0 { palette.good } else { palette.bad }, allowance),
        ];
        for (title, figure, colour, area) in figures {
            Banner::new(figure, colour, look).sized_for(2).render(inside(look.panel(title), area, buf), buf);
        }
        if is_boss(run.stage()) {
            let face =
                inside(look.panel("").title(caption(words::BOSS, palette.bad.reversed().bold())), foot, buf);
            return Text::from_iter(SKULL)
                .style(palette.bad)
                .render(middle(face, 11, SKULL.len() as u16), buf);
        }
        let list = inside(look.panel(words::PERKS), foot, buf);
        prose(words::newest_perks(run, list.height.into())).style(palette.accent).render(list, buf);
    }
}

struct OfferScreen<'a> {
    play: &'a PlayView<'a>,
    run: &'a Run,
    offer: &'a Offer,
    selected: usize,
    prompt_rows: u16,
    look: &'a Look,
}

struct Card {
    name: &'static str,
    does: String,
    foot: String,
    colour: Style,
}

impl OfferScreen<'_> {
    fn perks(&self) -> Vec<Card> {
        let card = |&perk| {
            let (name, does) = words::perk(perk);
            let is_passed_over = self.offer.taken.is_some_and(|taken| taken != perk);
            Card {
                name,
                does,
                foot: String::new(),
                colour: if is_passed_over { self.look.palette.muted } else { self.look.palette.accent },
            }
        };
        self.offer.perks.iter().map(card).collect()
    }

    fn options(&self) -> Vec<Card> {
        let card = |&rules: &StageRules| Card {
            does: format!("{}\n{}.", words::directions(rules), words::allowance(rules)),
            foot: words::reward(self.run, rules),
            colour: if rules.is_harder { self.look.palette.gold } else { self.look.palette.cool },
            name: words::name(rules.kind),
        };
        self.offer.options.iter().map(card).collect()
    }

    /// How the stage ended, with its answer.
    fn news(&self) -> Vec<Span<'static>> {
        let Self { play, look, .. } = *self;
        let last_play = play.news.iter().rposition(|event| event.seat.is_some()).unwrap_or(0);
        let is_told = |event: &&Event| {
            !matches!(
                event.what,
                What::Board(BoardEvent::Called { .. })
                    | What::Gauntlet(GauntletEvent::StageCleared { .. })
                    | What::Gauntlet(GauntletEvent::PerkTaken(_))
            )
        };
        let told = play.news[last_play..].iter().filter(is_told).map(|event| sentence(event, play.players));
        told.map(|sentence| Span::styled(sentence, look.palette.player(Seat(0)))).collect()
    }

    fn cards(&self, cards: Vec<Card>, is_open: bool, area: Rect, buf: &mut Buffer) {
        let areas = Layout::horizontal(vec![Fill(1); cards.len()]).split(area);
        for (at, (Card { name, does, foot, colour }, area)) in cards.into_iter().zip(areas.iter()).enumerate()
        {
            let is_selected = is_open && at == self.selected;
            let digit = if is_open { format!("{} ", at + 1) } else { String::new() };
            let frame = card(&format!("{digit}{name}"), colour, is_selected)
                .title_bottom(caption(&foot, colour.bold()).centered())
                .padding(Padding::horizontal(1));
            in_the_middle(does, inside(frame, *area, buf), buf);
        }
    }

    fn compact(&self, area: Rect, buf: &mut Buffer) {
        let cards = if self.offer.taken.is_none() { self.perks() } else { self.options() };
        let line = |(at, card): (usize, &Card)| {
            let (pointer, style) =
                if at == self.selected { (POINTER, self.look.selected()) } else { ("  ", card.colour) };
            let gap = if card.foot.is_empty() { "" } else { " · " };
            Line::styled(format!("{pointer}{} {}{gap}{}", at + 1, card.name, card.foot), style)
        };
        let [news, list, coming, does, _prompt] =
            Layout::vertical([Length(2), Length(3), Length(1), Fill(1), Length(1)]).areas(area);
        if self.offer.taken.is_none() {
            Line::styled(words::next_up(self.offer), self.look.palette.cool).render(coming, buf);
        }
        latest_news(&self.news(), None, news, buf);
        cards.iter().enumerate().map(line).collect::<Text>().render(list, buf);
        prose(cards.get(self.selected).map_or("", |card| &card.does)).render(does, buf);
    }
}

impl Widget for OfferScreen<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { run, offer, look, .. } = self;
        let title = words::between_stages(run, look.is_compact);
        let points = Span::styled(format!(" {} ", count(run.points, "point")), look.palette.gold);
        let frame = look.panel(&title).title((points + hearts(run, look)).right_aligned());
        if look.is_compact {
            return self.compact(inside(frame, area, buf), buf);
        }
        let head_height = if area.height < 24 { 5 } else { (area.height * 3 / 8).min(16) };
        let [head, perks, options] = down(
            area,
            [Length(head_height), Length((area.height - head_height - self.prompt_rows) / 2 + 1), Fill(1)],
        );
        let [banner, stages, news] =
            Layout::vertical([Fill(1), Length(1), Length(2)]).areas(inside(frame, head, buf));
        let colour = if run.current().is_cleared { look.palette.good } else { look.palette.bad };
        Banner::new(words::between_stages(run, true), colour, look).render(banner, buf);
        track(run, look).render(stages, buf);
        latest_news(&self.news(), None, news, buf);
        let held = look.panel(words::PERKS).title(look.status(&clip(&words::perks(run), area.width - 14)));
        self.cards(self.perks(), offer.taken.is_none(), inside(held, perks, buf), buf);
        let coming = format!("{}: {}", words::COMING_UP, words::stage(run.stage() + 1));
        let coming = look.panel("").title(caption(
            &coming,
            if is_boss(run.stage() + 1) { look.palette.bad.reversed() } else { look.palette.accent }.bold(),
        ));
        let [options, _prompt] =
            Layout::vertical([Fill(1), Length(self.prompt_rows)]).areas(inside(coming, options, buf));
        self.cards(self.options(), offer.taken.is_some(), options, buf);
    }
}

fn hearts(run: &Run, look: &Look) -> Span<'static> {
    Span::styled(format!(" {} ", "♥".repeat(run.lives as usize)), look.palette.bad.bold())
}

/// The twelve stages, with a star for a boss.
fn track(run: &Run, look: &Look) -> Line<'static> {
    let (palette, gap) = (&look.palette, look.pick(" ", " ─ "));
    let stop = |(number, mark): (usize, char)| match mark {
        '#' => Span::styled("✔", palette.good.bold()),
        '.' => {
            let is_next = number == run.stage() + 1 && run.offer.is_some();
            let style = if is_next { palette.gold.bold() } else { palette.muted };
            Span::styled(if is_boss(number) { "★" } else { "○" }, style)
        }
        lost => Span::styled(lost.to_string(), palette.bad.bold()),
    };
    let stops = (1..).zip(words::marks(run)).map(stop);
    stops.flat_map(|stop| [Span::styled(gap, palette.muted), stop]).skip(1).collect::<Line>().centered()
}
