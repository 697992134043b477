//! The themes, cut down to the colours that the terminal says it has.

use ratatui::style::{Color, Style};

use crate::config::Theme;
use crate::games::{Badge, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    None,
    Ansi,
    Indexed,
    Rgb,
}

impl Colours {
    pub fn of_environment() -> Self {
        let variable = |name| std::env::var(name).unwrap_or_default();
        Self::announced(&variable("NO_COLOR"), &variable("COLORTERM"), &variable("TERM"))
    }

    fn announced(no_color: &str, colorterm: &str, term: &str) -> Self {
        match colorterm {
            _ if !no_color.is_empty() => Self::None,
            "truecolor" | "24bit" => Self::Rgb,
            _ if term.ends_with("-direct") => Self::Rgb,
            _ if term.contains("256") || cfg!(windows) => Self::Indexed,
            _ => Self::Ansi,
        }
    }

    fn render(self, (rgb, ansi): Ink) -> Color {
        let [_, red, green, blue] = rgb.to_be_bytes();
        // The six levels of the 256-colour cube are 0, 95, 135, 175, 215 and 255.
        let level = |value: u8| if value < 48 { 0 } else { (value.saturating_sub(35) / 40).max(1) };
        match self {
            Self::None => Color::Reset,
            Self::Ansi => ansi,
            Self::Indexed => Color::Indexed(16 + 36 * level(red) + 6 * level(green) + level(blue)),
            Self::Rgb => Color::Rgb(red, green, blue),
        }
    }
}

/// A colour, and the nearest of the basic sixteen.
type Ink = (u32, Color);

struct Inks {
    /// Text and background; without them the terminal's own are used.
    paper: Option<(Ink, Ink)>,
    muted: Ink,
    /// Cool, warm, good, bad, accent and gold. The players take them in turn.
    hues: [u32; 6],
    /// Teal, pink, lime, brown, indigo and slate, for the seventh seat and those after it.
    more_hues: [u32; 6],
}

const BASIC_HUES: [Color; 6] =
    [Color::Cyan, Color::Yellow, Color::Green, Color::Red, Color::Magenta, Color::Blue];

const MORE_BASIC_HUES: [Color; 6] = [
    Color::LightCyan,
    Color::LightMagenta,
    Color::LightGreen,
    Color::LightRed,
    Color::LightBlue,
    Color::LightYellow,
];

fn inks(theme: Theme) -> Inks {
    const MIDDLE_TONES: [u32; 6] = [0x00A0A0, 0xE060B0, 0x7A9E00, 0xA9714B, 0x6C7BF0, 0x7A93A8];
    const BRIGHT_TONES: [u32; 6] = [0x5FFFD7, 0xFFB0D8, 0xBFFF50, 0xD7AF87, 0x9FA8FF, 0xB8D0E0];
    let grey = (0x878787, Color::DarkGray);
    match theme {
        // Middle tones, which stand out against both black and white.
        Theme::Default | Theme::Monochrome => Inks {
            paper: None,
            muted: grey,
            hues: [0x1E8FE0, 0xDB6B12, 0x1FA356, 0xE8485C, 0xA767E8, 0xB58900],
            more_hues: MIDDLE_TONES,
        },
        Theme::Neon => Inks {
            paper: Some(((0xF4F0FF, Color::White), (0x120826, Color::Black))),
            muted: (0x8A7FBF, Color::DarkGray),
            hues: [0x22E0FF, 0xFF9E2C, 0x4DFF88, 0xFF4D79, 0xFF5CF4, 0xFFF04D],
            more_hues: BRIGHT_TONES,
        },
        Theme::Light => Inks {
            paper: Some(((0x22242A, Color::Black), (0xFCFAF4, Color::White))),
            muted: (0x6B6B70, Color::DarkGray),
            hues: [0x0B5FB0, 0xB04A00, 0x14773A, 0xC01C35, 0x7435B5, 0x846400],
            more_hues: [0x007070, 0xB0287E, 0x587000, 0x7A4A28, 0x3A3FB8, 0x485E70],
        },
        Theme::HighContrast => Inks {
            paper: Some(((0xFFFFFF, Color::White), (0x000000, Color::Black))),
            muted: (0xD7D7D7, Color::Gray),
            hues: [0x00FFFF, 0xFFAF00, 0x00FF00, 0xFF8787, 0xFF87FF, 0xFFFF00],
            more_hues: BRIGHT_TONES,
        },
        // From Okabe and Ito's palette.
        Theme::ColourBlind => Inks {
            paper: None,
            muted: grey,
            hues: [0x56B4E9, 0xE69F00, 0x009E73, 0xD55E00, 0xCC79A7, 0x0072B2],
            more_hues: MIDDLE_TONES,
        },
    }
}

const MARKS: [&str; 12] = ["●", "▲", "■", "◆", "★", "♥", "✚", "♣", "▼", "♪", "♠", "◐"];

pub struct Palette {
    pub base: Style,
    /// Ordinary text, for use over something coloured.
    pub text: Style,
    pub muted: Style,
    pub cool: Style,
    pub warm: Style,
    pub good: Style,
    pub bad: Style,
    pub accent: Style,
    pub gold: Style,
    more_seats: [Style; 6],
    pub has_colour: bool,
    /// Of the players on screen. Without any, a seat goes by its number.
    pub badges: Vec<Badge>,
}

impl Palette {
    pub fn new(theme: Theme, colours: Colours) -> Self {
        let colours = if theme == Theme::Monochrome { Colours::None } else { colours };
        let Inks { paper, muted, hues, more_hues } = inks(theme);
        let pen = |ink| Style::new().fg(colours.render(ink));
        let [cool, warm, good, bad, accent, gold] =
            std::array::from_fn(|hue| pen((hues[hue], BASIC_HUES[hue])));
        let more_seats = std::array::from_fn(|hue| pen((more_hues[hue], MORE_BASIC_HUES[hue])));
        let base = paper.map_or(Style::new(), |(text, background)| pen(text).bg(colours.render(background)));
        let text = Style::new().fg(base.fg.unwrap_or(Color::Reset));
        let (muted, has_colour) = (pen(muted), colours != Colours::None);
        Self {
            base,
            text,
            muted,
            cool,
            warm,
            good,
            bad,
            accent,
            gold,
            more_seats,
            has_colour,
            badges: Vec::new(),
        }
    }

    fn place_of(&self, seat: Seat) -> usize {
        self.badges.get(seat.0).map_or(seat.0, |badge| badge.0) % MARKS.len()
    }

    pub fn player(&self, seat: Seat) -> Style {
        let place = self.place_of(seat);
        match place.checked_sub(self.more_seats.len()) {
            Some(later) => self.more_seats[later],
            None => [self.cool, self.warm, self.good, self.accent, self.bad, self.gold][place],
        }
    }

    /// Tells players apart where colour can't.
    pub fn mark(&self, seat: Seat) -> &'static str {
        MARKS[self.place_of(seat)]
    }

    /// The colours in the order of a rainbow, which then repeats.
    pub fn rainbow(&self, step: usize) -> Style {
        [self.bad, self.warm, self.gold, self.good, self.cool, self.accent][step % 6]
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn rgb_goes_only_to_terminals_that_announce_it() {
        assert_eq!(Colours::announced("", "truecolor", "xterm"), Colours::Rgb);
        assert_eq!(Colours::announced("", "", "xterm-256color"), Colours::Indexed);
        assert_eq!(Colours::announced("1", "truecolor", "xterm-256color"), Colours::None);
        assert_eq!(Colours::Indexed.render((0xFF8700, Color::Red)), Color::Indexed(208));
    }

    #[test]
    fn twelve_seats_have_twelve_colours_and_twelve_marks() {
        for colours in [Colours::Rgb, Colours::Indexed, Colours::Ansi] {
            let palette = Palette::new(Theme::Default, colours);
            let seats = || (0..12).map(Seat);
            assert_eq!(seats().map(|seat| palette.player(seat)).collect::<HashSet<_>>().len(), 12);
            assert_eq!(seats().map(|seat| palette.mark(seat)).collect::<HashSet<_>>().len(), 12);
        }
    }

    #[test]
    fn the_default_theme_reads_on_black_and_on_white() {
        let linear = |value: u8| libm::pow((f64::from(value) / 255.0 + 0.055) / 1.055, 2.4);
        let theme = inks(Theme::Default);
        for rgb in theme.hues.into_iter().chain(theme.more_hues).chain([theme.muted.0]) {
            let [_, red, green, blue] = rgb.to_be_bytes().map(linear);
            let luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
            assert!(luminance / 0.05 >= 3.0 && 1.05 / luminance >= 3.0, "{rgb:06X}");
        }
    }
}
