//! Each screen in sentences.

use super::questions::COMMANDS;
use crate::app::screens::{Item, Play, Results, Review, SetupForm, StatisticsPage};
use crate::app::{App, Screen, World, wording};
use crate::config::Setting;
use crate::games::board::{Board, Tile};
use crate::games::number::{Candidates, Lane};
use crate::games::suspects::Lies;
use crate::games::{Game, GameKind, Seat, SetupItem, View};
use crate::records::BoardName;
use crate::records::statistics::{Archive, LAST_BAR};
use crate::text::{count, grouped, joined};

/// Longer lists are cut to their first items; any item can still be chosen by its number.
const MOST_LISTED: usize = 20;

fn numbered(items: impl Iterator<Item = String>) -> impl Iterator<Item = String> {
    (1..).zip(items.take(MOST_LISTED)).map(|(number, item)| format!("{number}. {item}"))
}

fn titled(title: impl ToString, lines: impl IntoIterator<Item = String>) -> Vec<String> {
    [String::new(), title.to_string()].into_iter().chain(lines).collect()
}

/// What is said on arriving at a screen.
pub fn screen(app: &App) -> Vec<String> {
    let world = &app.world;
    let archive = world.archive().filter(|archive| !archive.games.is_empty());
    match (&app.screen, archive) {
        (Screen::Menu(_), _) => menu(world),
        (Screen::Saves(_), _) => {
            titled("Saved games", numbered(world.overview.saves.iter().map(wording::saved_game)))
        }
        (Screen::Setup(form), _) => setup(form, world),
        (Screen::Play(play), _) if play.record.setup.game == GameKind::Hilo && play.is_at_start() => {
            top_ten(world, GameKind::Hilo, &BoardName::of(&play.record.setup))
        }
        (Screen::Play(_), _) => Vec::new(),
        (Screen::Results(results), _) => self::results(results, world),
        (Screen::Review(review), _) => self::review(review),
        (Screen::Leaderboards(_), _) => leaderboards(world),
        (Screen::Statistics(_) | Screen::History(_), None) => vec![wording::NO_GAMES.into()],
        (Screen::Statistics(page), Some(archive)) => statistics(page, archive),
        (Screen::History(_), Some(archive)) => {
            let games = archive.games.iter().rev();
            let games = games.map(|(game, _)| {
                format!("{}, {}: {}", game.date, game.game.title(), wording::finished_game(game))
            });
            titled(
                format!("History: {}, the latest first", count(archive.games.len(), "game")),
                numbered(games),
            )
        }
        (Screen::Settings(_), _) => {
            let settings = Setting::ALL.into_iter().map(|setting| wording::setting(setting, &world.config));
            titled(
                "Settings",
                numbered(settings.map(|[label, value, meaning]| format!("{label}: {value}. {meaning}"))),
            )
        }
    }
}

pub fn help(app: &App) -> Vec<String> {
    app.help_sections()
        .into_iter()
        .map(|(title, text)| format!("{title}: {text}"))
        .chain([COMMANDS.into()])
        .collect()
}

fn menu(world: &World) -> Vec<String> {
    let items = Item::all(world)
        .into_iter()
        .map(|item| format!("{}. {}: {}", item.shortcut(), item.label(), item.blurb(world)));
    let scores = top_ten(world, GameKind::Hilo, &BoardName::default_of(GameKind::Hilo));
    titled("Guesscade", scores.into_iter().chain(items).chain([COMMANDS.into()]))
}

fn setup(form: &SetupForm, world: &World) -> Vec<String> {
    let mut lines = vec!["An empty answer takes what is in brackets. For a computer, the name is cpu:easy, cpu:normal or cpu:expert.".into()];
    if form.game == GameKind::Hilo {
        lines.splice(0..0, top_ten(world, form.game, &BoardName::default_of(form.game)));
    }
    if form.game.offers(SetupItem::Packs) {
        lines.push(format!("The packs are: {}.", joined(world.packs.iter().map(|pack| &pack.name), ", ")));
    }
    titled(format!("{} setup", form.game.title()), lines)
}

fn top_ten(world: &World, game: GameKind, name: &BoardName) -> Vec<String> {
    let title = format!("{} top 10:", wording::board_title(game, name));
    match world.overview.scores.board(name).filter(|board| !board.scores.is_empty()) {
        None => vec![format!("{title} no scores yet.")],
        Some(board) => {
            let scores = board.scores.iter().map(|score| {
                format!("{}, {}, {}", score.name, wording::score(game, score.score), score.date)
            });
            [title].into_iter().chain(numbered(scores)).collect()
        }
    }
}

fn leaderboards(world: &World) -> Vec<String> {
    let boards =
        world.overview.scores.boards().iter().flat_map(|board| top_ten(world, board.game, &board.name));
    let form = world.archive().into_iter().flat_map(|archive| &archive.form);
    let form = numbered(form.map(|form| format!("{}, {:.1} guesses", form.name, form.mean())));
    titled(
        "Leaderboards",
        boards.chain([format!("{}: {}", wording::FORM_TITLE, wording::FORM_RULE)]).chain(form),
    )
}

fn statistics(page: &StatisticsPage, archive: &Archive) -> Vec<String> {
    let stats = &page.statistics;
    let mut lines = wording::statistics(stats);
    let bars = (1..).zip(stats.histogram).filter(|&(_, games)| games > 0);
    lines.extend(bars.map(|(guesses, games)| {
        format!(
            "{}{}: {}",
            count(guesses, "guess"),
            if guesses == LAST_BAR { " or more" } else { "" },
            count(games, "game")
        )
    }));
    lines.extend(
        stats
            .rivals
            .iter()
            .take(MOST_LISTED)
            .map(|rival| format!("Against {}: {}", rival.name, wording::rivalry(rival))),
    );
    lines.push(format!(
        "Players: {}",
        joined(numbered(archive.players.iter().map(ToString::to_string)), ", ")
    ));
    titled(format!("Statistics for {}", joined(archive.players.get(page.selected), "")), lines)
}

/// What the player to move needs to know. After an honest answer that is nothing new.
pub fn position(play: &Play) -> Vec<String> {
    match play.shown().view() {
        View::Number(view) if matches!(view.lane().candidates, Candidates::Range(_)) => Vec::new(),
        _ => table(play),
    }
}

/// Everything in view on the table.
pub fn table(play: &Play) -> Vec<String> {
    let name = |seat| play.record.name(Seat(seat));
    let listing = |label: &str, amounts: &[u32]| {
        format!(
            "{label}: {}.",
            joined(
                amounts.iter().enumerate().map(|(seat, &amount)| format!(
                    "{} {}",
                    name(seat),
                    grouped(amount)
                )),
                "; "
            )
        )
    };
    match (play.shown(), play.shown().view()) {
        (_, View::Number(view)) => view
            .lanes
            .iter()
            .enumerate()
            .map(|(seat, lane)| format!("{}: {}", name(seat), progress(lane)))
            .collect(),
        (Game::Daily(_), View::Phrase(view)) => board(&view.board),
        (_, View::Phrase(view)) => [board(&view.board), vec![listing("Scores", &view.scores)]].concat(),
        (_, View::Show(view)) => {
            [board(&view.board), vec![listing("This round", &view.money), listing("Banked", &view.banked)]]
                .concat()
        }
    }
}

fn progress(lane: &Lane) -> String {
    let guesses = count(lane.guesses.len(), "guess");
    match (lane.found(), lane.candidates) {
        (Some(secret), _) => format!("found {} in {guesses}.", grouped(secret)),
        (None, Candidates::Range(open)) => format!("{guesses} so far, and {open} is left."),
        (None, Candidates::Suspects(suspects)) => {
            let [no_lie, one_lie] = [Lies::None, Lies::One].map(|lies| wording::runs(suspects.needing(lies)));
            format!("{guesses} so far. With no lie: {no_lie}. With one lie: {one_lie}.")
        }
    }
}

/// In blanks for the eye, and in words for a screen reader, which skips underscores.
fn board(board: &Board) -> Vec<String> {
    let blanks = |word: &[Tile]| joined(word.iter().map(|tile| tile.glyph().unwrap_or("_")), " ");
    let spoken = |word: &[Tile]| {
        let runs = word.chunk_by(|a, b| *a == Tile::Hidden && *b == Tile::Hidden);
        joined(runs.map(|run| run[0].glyph().map_or(count(run.len(), "blank"), String::from)), ", ")
    };
    let mut lines = vec![
        format!("Board: {}", joined(board.words().map(blanks), "   ")),
        format!(
            "{}. {}.",
            wording::board_size(board, ", "),
            joined(
                (1..).zip(board.words()).map(|(number, word)| format!("Word {number}: {}", spoken(word))),
                ". "
            )
        ),
    ];
    lines.extend(board.category.iter().map(|category| format!("Clue: {category}")));
    lines.extend(
        (!board.calls.is_empty())
            .then(|| format!("Called: {}.", joined(board.calls.iter().map(|call| call.letter), " "))),
    );
    lines
}

fn results(results: &Results, world: &World) -> Vec<String> {
    let (record, game) = (&results.record, results.record.setup.game);
    let mut lines = vec![wording::headline(results)];
    lines.extend(wording::verdict(results).map(String::from));
    lines.extend(results.ranking().into_iter().map(|Seat(seat)| {
        let standing = &results.standings[seat];
        let row =
            format!("Rank {}: {}, {}", standing.rank, standing.name, wording::score(game, standing.score));
        let View::Number(view) = results.game.view() else { return format!("{row}.") };
        let lane = &view.lanes[seat];
        let wrong = Some(joined(lane.wrong_guesses().map(|guess| guess.number), ", "))
            .filter(|wrong| !wrong.is_empty());
        format!(
            "{row}. Secret: {}. Wrong guesses: {}.",
            lane.found().unwrap_or_default(),
            wrong.unwrap_or("none".into())
        )
    }));
    lines.extend(wording::revealed_lie(&results.game));
    if let Some(congratulations) = wording::congratulations(results) {
        lines.push(congratulations);
        lines.extend(top_ten(world, game, &BoardName::of(&record.setup)));
    }
    lines.extend(results.share.clone());
    lines.extend(wording::tally(&world.tally));
    lines.push(wording::footnote(record));
    titled("Results", lines)
}

fn review(review: &Review) -> Vec<String> {
    let mut lines = Vec::new();
    for (number, step) in (1..).zip(&review.steps) {
        let mut sentences: Vec<String> =
            step.events.iter().map(|event| wording::event(&review.record, event)).collect();
        sentences.extend(step.was_the_lie.then(|| wording::THE_LIE.into()));
        sentences.extend(step.note().iter().flat_map(wording::note));
        lines.push(format!("Move {number}. {}", sentences.join("\n  ")));
    }
    lines.extend(wording::summing_up(&review.record, &review.ending));
    titled("Coach", lines)
}
