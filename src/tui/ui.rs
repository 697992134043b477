//! Picks the screen's widget, and adds what every screen has: help, notices and the key bar.

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::{StatefulWidget, Widget};

use super::look::{Look, caption, prose};
use super::palette::Colours;
use super::state::ViewState;
use super::widgets::{KeyBar, Toast};
use super::{ascii, screens};
use crate::app::{App, Screen};
use crate::games::Player;
use crate::records::Saving;

const SMALLEST: Size = Size::new(40, 12);

pub fn fits(area: Rect) -> bool {
    area.width >= SMALLEST.width && area.height >= SMALLEST.height
}

pub fn draw(frame: &mut Frame, app: &App, colours: Colours, state: &mut ViewState) {
    let area = frame.area();
    let mut look = Look::new(area, &app.data.config, colours, app.clock);
    look.palette.badges = Player::badges(app.screen.players());
    let look = &look;
    if look.palette.base != Style::new() {
        frame.buffer_mut().set_style(area, look.palette.base);
    }
    if !fits(area) {
        let notice = too_small((SMALLEST.width, SMALLEST.height), (area.width, area.height));
        return frame.render_widget(prose(notice).centered(), area);
    }

    state.follow(app);
    state.cursor = None;
    state.page.has_more = false;
    frame.render_stateful_widget(Ui { app, look }, area, state);
    if let Some(cursor) = state.cursor
        && !app.is_help_open
    {
        frame.set_cursor_position(cursor);
    }
    if look.is_ascii {
        ascii::replace_ornaments(frame.buffer_mut());
    }
}

struct Ui<'a> {
    app: &'a App,
    look: &'a Look,
}

impl StatefulWidget for Ui<'_> {
    type State = ViewState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let Self { app, look } = self;
        let (data, inside) = (&app.data, area.inner(Margin::new(1, 1)));
        let mut flash = app.feedback.flash.as_ref();
        match &app.screen {
            Screen::Menu(menu) => screens::Menu { menu, data, look }.render(area, buf),
            Screen::Saves(list) => screens::Saves { list, data, look }.render(area, buf, state),
            Screen::Today(today) => screens::Today { today, data, look }.render(area, buf),
            Screen::Rivals(rivals) => screens::Rivals { rivals, data, look }.render(area, buf),
            Screen::Classes(list) => screens::Classes { list, data, look }.render(area, buf, state),
            Screen::Classroom(room) => screens::Classroom { room, data, look }.render(area, buf, state),
            // These three show the flash themselves, clear of what is being typed.
            Screen::Setup(form) => {
                screens::Setup { form, flash: flash.take(), data, look }.render(area, buf, state)
            }
            Screen::Play(play) => {
                screens::Play { play: &play.view(), flash: flash.take(), data, look }.render(area, buf, state)
            }
            Screen::ClassLesson(lesson) => {
                screens::Play { play: &lesson.play.view(), flash: flash.take(), data, look }
                    .render(area, buf, state)
            }
            Screen::Results(results) => screens::Results { results, data, look }.render(area, buf, state),
            Screen::Review(review) => screens::Coach { review, look }.render(area, buf, state),
            Screen::Leaderboards(screen) => {
                screens::Leaderboards { screen, data, look }.render(area, buf, state)
            }
            Screen::Settings(page) => screens::Settings { page, data, look }.render(area, buf, state),
            Screen::Report(report) => screens::Report { report, look }.render(area, buf, state),
            Screen::Shelf(shelf) => screens::Shelf { shelf, data, look }.render(area, buf, state),
            Screen::Browser(browser) => screens::Browser { browser, look }.render(area, buf, state),
            Screen::Preview(preview) => screens::Preview { preview, look }.render(area, buf, state),
            Screen::Editor(editor) => screens::Editor { editor, look }.render(area, buf, state),
        }
        if let Some(dialog) = &app.dialog {
            screens::Dialog { dialog, look }.render(area, buf, state);
            // The dialog may have covered it.
            flash = app.feedback.flash.as_ref();
        }
        Toast::flash(flash, look).render(inside, buf);
        if app.is_help_open {
            screens::Help { app, look }.render(area, buf, state);
        }
        // Over a game, a notice keeps to the top border, so that it covers no tile and no score.
        match (app.feedback.new_notices(), app.screen.play()) {
            ([], _) => {}
            (notices, Some(_)) if !app.is_help_open => Toast::notices_in_brief(notices, inside.width, look)
                .render(Rect { y: area.y, height: 1, ..inside }, buf),
            (notices, _) => Toast::notices(notices, look).render(inside, buf),
        }
        let warning = match data.saving {
            Saving::Yes => None,
            Saving::Waiting => Some("WAITING FOR THE DATA FOLDER"),
            Saving::No => Some("NOT SAVING"),
        };
        if let Some(warning) = warning {
            caption(warning, look.palette.bad.reversed().bold())
                .right_aligned()
                .render(Rect { y: area.y, ..inside }, buf);
        }

        let mut bindings = app.bindings();
        let can_scroll = state.scroll_of(app).has_more;
        bindings.retain(|binding| can_scroll || !binding.is_for_scrolling);
        KeyBar { bindings, look }.render(Rect { y: inside.bottom(), height: 1, ..inside }, buf);
    }
}

fn too_small(needs: (u16, u16), has: (u16, u16)) -> String {
    format!("Too small: needs {}x{}, has {}x{}. The game waits.", needs.0, needs.1, has.0, has.1)
}
