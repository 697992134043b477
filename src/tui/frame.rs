//! Puts a view's page on the screen: the border, the footer, scrolling, notices and the cursor.

use ratatui::Frame;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Borders, Scrollbar, ScrollbarOrientation, ScrollbarState};

use super::palette::{Colours, Palette};
use super::parts::rows::{self, Rows};
use super::parts::{Canvas, Page, confetti};
use super::{ascii, views};
use crate::app::{App, Binding};

const SMALLEST: (u16, u16) = (40, 12);

/// Draws the app. Returns how many rows had to be scrolled out of view, or `None` if the window
/// is too small for anything but a notice.
pub fn draw(frame: &mut Frame, app: &App, colours: Colours) -> Option<usize> {
    let area = frame.area();
    let palette = Palette::new(app.world.config.theme, colours);
    if palette.base != Style::new() {
        frame.buffer_mut().set_style(area, palette.base);
    }
    if area.width < SMALLEST.0 || area.height < SMALLEST.1 {
        let notice = format!(
            "Too small: needs {}x{}, has {}x{}. The game waits.",
            SMALLEST.0, SMALLEST.1, area.width, area.height
        );
        place(frame, area, rows::wrap(&notice, area.width.into(), Style::new()));
        return None;
    }

    let inner = Block::bordered().inner(area);
    let mut canvas = Canvas {
        width: inner.width.into(),
        height: inner.height.into(),
        palette: &palette,
        world: &app.world,
    };
    let notices = notices(&canvas);
    // In a small window the notices cover the page's foot; the next key takes them away.
    if !canvas.is_tight() {
        canvas.height -= notices.len().min(canvas.height - usize::from(SMALLEST.1));
    }
    let page = views::page(app, &canvas);
    border(frame, &page, app, &canvas);
    let offset = app.help.unwrap_or(app.world.scroll).offset;
    let overflow = contents(frame, Rect { height: canvas.height as u16, ..inner }, page, offset, &canvas);
    let cover = (notices.len() as u16).min(inner.height);
    place(frame, Rect { y: inner.bottom() - cover, height: cover, ..inner }, notices);

    if app.world.config.ascii {
        ascii::replace_ornaments(frame.buffer_mut());
    }
    Some(overflow)
}

fn contents(frame: &mut Frame, area: Rect, page: Page, offset: usize, canvas: &Canvas) -> usize {
    let (top, bottom) = (page.top.len(), page.bottom.len());
    let room = usize::from(area.height).saturating_sub(top + bottom);
    let overflow = page.body.len().saturating_sub(room);
    let offset = offset.min(overflow);
    let mut lines = page.top;
    lines.extend(rows::blank(room.saturating_sub(page.body.len()) / 2));
    lines.extend(page.body.into_iter().skip(offset).take(room));
    lines.resize(top + room, Line::default());
    lines.extend(page.bottom);
    place(frame, area, lines);

    if overflow > 0 {
        let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight).track_symbol(None).thumb_symbol("█");
        let mut state = ScrollbarState::new(overflow + 1).position(offset).viewport_content_length(room);
        frame.render_stateful_widget(bar, Rect { width: area.width + 1, ..area }, &mut state);
    }
    if let Some(progress) = page.confetti {
        confetti::scatter(frame.buffer_mut(), area, progress, canvas.palette);
    }
    overflow
}

/// Draws each line centred, and puts the terminal's cursor where a line asks for it.
fn place(frame: &mut Frame, area: Rect, lines: Rows) {
    for (y, line) in (area.top()..area.bottom()).zip(lines) {
        let margin = usize::from(area.width).saturating_sub(line.width()) as u16 / 2;
        let mut x = area.x + margin;
        for span in &line.spans {
            let (style, room) = (line.style.patch(span.style), area.right() - x);
            // Most of a screen is padding, and the buffer is blank already.
            let shown = if style.add_modifier.is_empty() && style.bg.is_none() {
                span.content.trim_end_matches(' ')
            } else {
                &span.content
            };
            let padding = (span.content.len() - shown.len()) as u16;
            x = (frame.buffer_mut().set_stringn(x, y, shown, room.into(), style).0 + padding)
                .min(area.right());
        }
        if let Some(column) = rows::cursor_column(&line) {
            frame.set_cursor_position(Position {
                x: (area.x + margin + column as u16).min(area.right() - 1),
                y,
            });
        }
    }
}

fn notices(canvas: &Canvas) -> Rows {
    let unseen = &canvas.world.notices[canvas.world.notices_seen..];
    let lines = unseen.iter().flat_map(|notice| rows::wrap(notice, canvas.width - 2, Style::new()));
    let banner =
        |line| Line::styled(rows::fit(&format!(" {line}"), canvas.width), canvas.palette.warm.reversed());
    lines.map(banner).collect()
}

fn border(frame: &mut Frame, page: &Page, app: &App, canvas: &Canvas) {
    let palette = canvas.palette;
    let padded = |text: &str, room: usize| format!(" {} ", rows::cut(text, room.saturating_sub(2)));
    let status = match (app.world.is_saving, page.status.as_str()) {
        (true, "") => Line::default(),
        (true, status) => Line::styled(padded(status, canvas.width), palette.text),
        (false, _) => Line::styled(" NOT SAVING ", palette.bad.reversed().bold()),
    };
    let room = canvas.width - status.width();
    let title = if room > 8 { padded(&page.title, room) } else { String::new() };
    let title = Line::styled(title, page.colour.unwrap_or(palette.accent).bold());

    // Edge by edge, because one block around the screen would restyle every cell inside it.
    let edge = |borders| {
        Block::new()
            .borders(borders)
            .border_type(BorderType::Rounded)
            .border_style(page.colour.unwrap_or(palette.muted))
    };
    let area = frame.area();
    frame.render_widget(edge(Borders::LEFT), Rect { width: 1, ..area });
    frame.render_widget(edge(Borders::RIGHT), Rect { x: area.right() - 1, width: 1, ..area });
    frame.render_widget(
        edge(!Borders::BOTTOM).title(title).title(status.right_aligned()),
        Rect { height: 1, ..area },
    );
    let bottom = edge(!Borders::TOP).title_bottom(footer(app.bindings(), canvas));
    frame.render_widget(bottom, Rect { y: area.bottom() - 1, height: 1, ..area });
}

/// The keys that work now. Where they don't all fit, the last two (help, which lists them all, and
/// the way out) lose their words, and then the least important of the others go.
fn footer(mut bindings: Vec<Binding>, canvas: &Canvas) -> Line<'static> {
    bindings.retain(|binding| !binding.label.is_empty());
    loop {
        let line = key_bar(&bindings, canvas);
        match bindings.len().checked_sub(3) {
            _ if line.width() <= canvas.width => return line,
            Some(last_other) if !bindings[last_other + 1].does.is_empty() => {
                bindings[last_other + 1..].iter_mut().for_each(|binding| binding.does = "");
            }
            Some(last_other) => _ = bindings.remove(last_other),
            None => return line,
        }
    }
}

fn key_bar(bindings: &[Binding], canvas: &Canvas) -> Line<'static> {
    let palette = canvas.palette;
    let separator = if canvas.is_tight() { "  " } else { " · " };
    let mut spans = vec![Span::raw(" ")];
    for (place, binding) in bindings.iter().enumerate() {
        spans.extend((place > 0).then(|| Span::styled(separator, palette.muted)));
        spans.push(Span::styled(binding.label, palette.text.bold()));
        spans.extend(
            (!binding.does.is_empty()).then(|| Span::styled(format!(" {}", binding.does), palette.muted)),
        );
    }
    spans.push(Span::raw(" "));
    Line::from(spans)
}
