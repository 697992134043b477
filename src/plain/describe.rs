//! Each screen in sentences.

use crate::app::screens::{Review, SetupForm, Step};
use crate::app::wording::{self, labels, prompts, spoken};
use crate::app::{App, Body, Data, Dialog, Ending, MenuItem, Round, Screen, SetupRow, TopTen};
use crate::config::Setting;
use crate::games::number::Candidates;
use crate::games::{GameKind, SetupItem, View};

fn titled(title: impl ToString, lines: impl IntoIterator<Item = String>) -> Vec<String> {
    [String::new(), title.to_string()].into_iter().chain(lines).collect()
}

/// What is said on arriving at a screen.
pub fn screen(app: &App) -> Vec<String> {
    let data = &app.data;
    let heading = wording::menu_label;
    match (&app.screen, data.archive().filter(|archive| !archive.games.is_empty())) {
        (Screen::Menu(_), _) => menu(data),
        (Screen::Saves(_), _) => titled(
            heading(MenuItem::Saves),
            spoken::numbered(data.overview.saves.iter().map(wording::saved_game)),
        ),
        (Screen::Setup(form), _) => setup(form, data),
        (Screen::Play(play), _) => match play.round() {
            round if round.game.info().opens_with_top_ten && round.is_at_start() => {
                spoken::top_ten(&TopTen::of(round.game, &round.leaderboard, data))
            }
            _ => Vec::new(),
        },
        (Screen::Results(screen), _) => results(&screen.ending, data),
        (Screen::Review(screen), _) => review(screen),
        (Screen::Leaderboards(_), _) => {
            titled(heading(MenuItem::Leaderboards), TopTen::all(data).iter().flat_map(spoken::top_ten))
        }
        (Screen::Statistics(_) | Screen::History(_), None) => vec![wording::NO_GAMES.into()],
        (Screen::Statistics(page), Some(archive)) => {
            let stats = archive.players.get(page.selected).unwrap_or(&archive.players[0]);
            titled(
                spoken::statistics_title(stats),
                [wording::statistics(stats), spoken::charts(stats, &archive.players)].concat(),
            )
        }
        (Screen::History(_), Some(archive)) => {
            let games =
                (0..).map_while(|place| data.past_game(place)).map(|game| spoken::past_game(&game.outcome));
            titled(spoken::history_title(archive.games.len()), spoken::numbered(games))
        }
        (Screen::Words(screen), _) => {
            let (title, lines) = super::words::describe(screen, data);
            titled(title, lines)
        }
        (Screen::Settings(_), _) => {
            let settings = Setting::ALL.into_iter().map(|setting| wording::setting(setting, &data.config));
            let lines = settings.map(|[label, value, meaning]| format!("{label}: {value}. {meaning}"));
            titled(heading(MenuItem::Settings), spoken::numbered(lines))
        }
    }
}

/// What is said before a dialog's prompt.
pub fn dialog(dialog: &Dialog) -> Vec<String> {
    match &dialog.body {
        Body::Choose(items) => {
            titled(&dialog.title, (1..).zip(items).map(|(number, item)| format!("{number}. {item}")))
        }
        Body::Fill(_) if dialog.at == 0 => vec![dialog.title.clone()],
        Body::Confirm | Body::Fill(_) => Vec::new(),
    }
}

pub fn help(app: &App) -> Vec<String> {
    app.help_sections()
        .into_iter()
        .map(|(title, text)| format!("{title}: {text}"))
        .chain([prompts::COMMANDS.into()])
        .collect()
}

/// What the player to move needs to know. After an honest answer that is nothing new.
pub fn position(round: &Round) -> Vec<String> {
    match round.view {
        View::Number(view) if matches!(view.lane().candidates, Candidates::Range(_)) => Vec::new(),
        _ => spoken::position(round),
    }
}

fn menu(data: &Data) -> Vec<String> {
    let line = |item: MenuItem| {
        format!(
            "{}. {}: {}",
            item.shortcut(),
            wording::menu_label(item),
            wording::menu_blurb(item, &data.overview)
        )
    };
    let items = MenuItem::all(&data.overview).into_iter().map(line);
    let scores = spoken::top_ten(&TopTen::standard(GameKind::Hilo, data));
    titled(labels::ARCADE, scores.into_iter().chain(items).chain([prompts::COMMANDS.into()]))
}

fn setup(form: &SetupForm, data: &Data) -> Vec<String> {
    let game = form.game;
    let mut lines = if game.info().opens_with_top_ten {
        spoken::top_ten(&TopTen::standard(game, data))
    } else {
        Vec::new()
    };
    lines.push(spoken::SETUP_TIP.into());
    lines.extend(
        game.offers(SetupItem::Packs).then(|| spoken::packs(data.packs.iter().map(|pack| &pack.name))),
    );
    lines.extend(prompts::setup_commands(form.rows().into_iter().filter_map(SetupRow::command)));
    lines.extend(game.offers(SetupItem::HostPhrase).then(|| prompts::HOST_CLUE_TIP.into()));
    titled(spoken::setup_title(game), lines)
}

fn results(ending: &Ending, data: &Data) -> Vec<String> {
    let mut lines = vec![wording::headline(ending)];
    lines.extend(wording::verdict(ending).map(String::from));
    lines.extend(ending.ranking().into_iter().map(|seat| spoken::standing(ending, seat)));
    lines.extend(wording::revealed_lie(&ending.game));
    lines.extend(wording::last_clue(ending));
    let board = TopTen::of_game(&ending.record, data);
    if let Some(congratulations) = wording::congratulations(ending, &board.title) {
        lines.push(congratulations);
        lines.extend(spoken::top_ten(&board));
    }
    lines.extend(ending.share.clone());
    lines.extend(wording::tally(&data.tally));
    lines.push(wording::footnote(&ending.record));
    titled(labels::RESULTS, lines)
}

fn review(review: &Review) -> Vec<String> {
    let coached = |(number, step): (usize, Step)| {
        let mut sentences: Vec<String> =
            step.events.iter().map(|event| wording::event(&review.record.setup, event)).collect();
        sentences.extend(step.was_the_lie.then(|| wording::THE_LIE.into()));
        sentences.extend(step.note().iter().flat_map(wording::note));
        spoken::coached_move(number, &sentences)
    };
    let moves = (1..).zip(Step::all(&review.record)).map(coached);
    titled(labels::COACH, moves.chain(review.summing_up().into_iter().map(|(_, paragraph)| paragraph)))
}
