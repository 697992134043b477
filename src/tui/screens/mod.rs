//! A widget for each screen. Each splits the window into panels, and fills them with other widgets.

mod coach;
mod dialog;
mod help;
mod leaderboards;
mod lesson;
mod menu;
mod play;
mod preview;
mod report;
mod results;
mod rivals;
mod saves;
mod settings;
mod setup;
mod teams;
mod today;
mod words;

pub use coach::Coach;
pub use dialog::Dialog;
pub use help::Help;
pub use leaderboards::Leaderboards;
pub use lesson::{Classes, Classroom};
pub use menu::Menu;
pub use play::Play;
pub use preview::Preview;
pub use report::Report;
pub use results::Results;
pub use rivals::Rivals;
pub use saves::Saves;
pub use settings::Settings;
pub use setup::Setup;
pub use today::Today;
pub use words::{Browser, Editor, Shelf};
