//! The setup form and its pack picker.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_segmentation::UnicodeSegmentation;

use crate::app::screens::{PackPicker, Row, SetupForm};
use crate::app::wording;
use crate::games::Player;
use crate::text::count;
use crate::tui::palette::mark;
use crate::tui::parts::rows::{self, Rows};
use crate::tui::parts::{Canvas, Page, big, entry};

pub fn page(form: &SetupForm, canvas: &Canvas) -> Page {
    let mut page = Page { status: "Setup".into(), bottom: canvas.flash(), ..Page::titled(form.game.title()) };
    if let Some(picker) = &form.picker {
        return Page {
            status: "Phrase packs".into(),
            body: packs(picker, canvas, canvas.room(&page)),
            ..page
        };
    }

    if let (true, Ok(Some(phrase))) = (form.is_peeking, form.host_phrase()) {
        page.bottom = canvas.prose(phrase.text(), canvas.palette.gold.bold());
    }
    let (all, room) = (form.rows(), canvas.room(&page));
    let intro = if canvas.is_tight() {
        Rows::new()
    } else {
        canvas.prose(
            &wording::directions(form.game, form.range_offered(), canvas.world.config.score_per),
            Style::new(),
        )
    };
    let tip = if canvas.is_tight() {
        Rows::new()
    } else {
        vec![Line::styled(tip(form.focus), canvas.palette.muted.italic())]
    };
    let air = if canvas.is_tight() { 0 } else { 3 };
    let list_room = room.saturating_sub(intro.len() + tip.len() + air).max(1);
    // Names that the form would make up stand in for the blank ones.
    let players = form.players(form.seated()).unwrap_or_default();
    let focus = all.iter().position(|&row| row == form.focus).unwrap_or(0);
    let mut list: Rows = all[rows::window(focus, all.len(), list_room)]
        .iter()
        .map(|&row| line(form, row, &players, canvas))
        .collect();
    if all.len() > list_room {
        page.status = format!("Setup {}/{}", focus + 1, all.len());
    } else if canvas.is_roomy() && 2 * all.len() + 9 < list_room {
        list = rows::double_spaced(list);
    }
    let title_room = list_room.saturating_sub(list.len() + 1);
    let title = big::text(&form.game.title().to_uppercase(), canvas, title_room, |letter| {
        canvas.palette.rainbow(letter)
    });
    Page { body: rows::stacked([title, intro, rows::left_aligned(list), tip], room), ..page }
}

fn tip(row: Row) -> &'static str {
    match row {
        Row::Count => "Type a number, or use ← and →.",
        Row::Seat(_) => "Type a name, or use ← and → to seat a computer.",
        Row::Min | Row::Max => "Any whole number within a billion of zero.",
        Row::Packs => "Press → to choose packs.",
        Row::Host => "A host may type a phrase for the others. Leave it empty to draw one.",
        Row::Peek => "When the others look away, press → to check the phrase.",
        Row::Start => "Press Enter to play.",
    }
}

fn line(form: &SetupForm, row: Row, players: &[Player], canvas: &Canvas) -> Line<'static> {
    let palette = canvas.palette;
    let is_focused = row == form.focus;
    let (label_width, width) = if canvas.is_tight() { (12, canvas.width.min(50) - 15) } else { (15, 34) };
    let (label, colour) = match row {
        Row::Count => ("Players".into(), Style::new()),
        Row::Seat(seat) if form.seats.len() == 1 => (format!("{} Name", mark(seat)), palette.player(seat)),
        Row::Seat(seat) => (format!("{} Seat {}", mark(seat), seat.0 + 1), palette.player(seat)),
        Row::Min => ("Minimum".into(), Style::new()),
        Row::Max => ("Maximum".into(), Style::new()),
        Row::Packs => ("Phrases".into(), Style::new()),
        Row::Host => ("Host phrase".into(), Style::new()),
        Row::Peek => ("Check it".into(), Style::new()),
        Row::Start => (String::new(), Style::new()),
    };
    let pointer = Span::styled(if is_focused { "▶ " } else { "  " }, palette.accent.bold());
    let mut spans = vec![
        pointer,
        Span::styled(rows::fit(&label, label_width), if is_focused { colour.bold() } else { colour }),
    ];

    let text = |text: &str, style: Style| Span::styled(rows::fit(text, width), style);
    let disguise = |text: &str| match row {
        Row::Host => text.graphemes(true).map(|character| if character == " " { " " } else { "•" }).collect(),
        _ => text.to_owned(),
    };
    let placeholder = match row {
        Row::Seat(seat) => players.get(seat.0).map_or("", |player| player.name.as_str()),
        Row::Host => "none",
        _ => "",
    };
    match (row, form.field(row)) {
        (Row::Seat(seat), _) if form.seats[seat.0].computer.is_some() => {
            let level = form.seats[seat.0].computer.map_or("", |level| level.id());
            spans.push(text(&format!("◂ Computer: {level} ▸"), colour.bold()));
        }
        (_, Some(field)) if field.text().is_empty() => {
            spans.extend(is_focused.then(rows::cursor));
            spans
                .push(text(placeholder, if is_focused { palette.muted.underlined() } else { palette.muted }));
        }
        (_, Some(field)) if is_focused => spans.extend(entry(field, width, disguise)),
        (_, Some(field)) => spans.push(text(&disguise(field.text()), Style::new())),
        (Row::Packs, _) => spans.push(text(
            &format!("{} ▸", rows::cut(&wording::source(&form.phrases), width - 2)),
            Style::new(),
        )),
        (Row::Peek, _) => {
            spans.push(text(if form.is_peeking { "◂ hide ▸" } else { "◂ show ▸" }, Style::new()))
        }
        _ => spans.push(Span::styled(
            "[ Start ]",
            if is_focused { palette.good.reversed().bold() } else { palette.good },
        )),
    }
    Line::from(spans)
}

fn packs(picker: &PackPicker, canvas: &Canvas, room: usize) -> Rows {
    let packs = &canvas.world.packs;
    let note = match picker.ticked.len() {
        0 => "None ticked: all bundled packs play.".into(),
        ticked => format!("{} ticked.", count(ticked, "pack")),
    };
    let line = |place: usize| {
        let pack = &packs[place];
        let tick = if picker.ticked.contains(&pack.name) { "[✔]" } else { "[ ]" };
        let text =
            format!("{tick} {}{:>15}", rows::fit(pack.name.as_str(), 14), count(pack.phrases, "phrase"));
        canvas.choice(&text, 36, place == picker.selected)
    };
    let list = rows::window(picker.selected, packs.len(), room.saturating_sub(1)).map(line).collect();
    rows::stacked([list, vec![Line::styled(note, canvas.palette.muted)]], room)
}
