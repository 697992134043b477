//! One view for each screen: a function from state to a [`Page`].

mod board;
mod help;
mod lists;
mod menu;
mod number;
mod play;
mod results;
mod review;
mod settings;
mod setup;
mod statistics;

use super::parts::{Canvas, Page};
use crate::app::{App, Screen};

pub fn page(app: &App, canvas: &Canvas) -> Page {
    match &app.screen {
        _ if app.help.is_some() => help::page(app, canvas),
        Screen::Menu(menu) => menu::page(menu, canvas),
        Screen::Saves(list) => lists::saves(list, canvas),
        Screen::Setup(form) => setup::page(form, canvas),
        Screen::Play(play) => play::page(play, canvas),
        Screen::Results(results) => results::page(results, canvas),
        Screen::Review(review) => review::page(review, canvas),
        Screen::Leaderboards(boards) => lists::leaderboards(boards, canvas),
        Screen::Statistics(page) => statistics::page(page, canvas),
        Screen::History(list) => lists::history(list, canvas),
        Screen::Settings(page) => settings::page(page, canvas),
    }
}
