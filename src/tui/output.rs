//! The bytes on their way to the terminal.

use std::io::{self, Write};

use super::palette::Colours;

/// Holds a frame back until it is whole, so that it reaches the terminal in one write.
pub struct FrameWriter {
    frame: Vec<u8>,
    colours: Colours,
}

impl FrameWriter {
    pub fn new(colours: Colours) -> Self {
        Self { frame: Vec::new(), colours }
    }
}

impl Write for FrameWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.frame.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.colours == Colours::Ansi {
            self.frame = with_basic_colours(&String::from_utf8_lossy(&self.frame)).into();
        }
        let mut out = io::stdout().lock();
        let written = out.write_all(&self.frame).and_then(|()| out.flush());
        self.frame.clear();
        written
    }
}

/// crossterm writes even the sixteen basic colours as `38;5;N`, which a terminal that has only those
/// need not understand.
fn with_basic_colours(frame: &str) -> String {
    let rewrite = |piece: &str| {
        let (codes, text) = piece.strip_prefix('[')?.split_once('m')?;
        let codes: Vec<u8> = codes.split(';').map(|code| code.parse().ok()).collect::<Option<_>>()?;
        let (mut basic, mut rest) = (Vec::new(), &codes[..]);
        while let [first, others @ ..] = rest {
            let (code, after) = match (first, others) {
                (38 | 48, [5, colour @ 0..8, after @ ..]) => (first - 8 + colour, after),
                (38 | 48, [5, bright @ 8..16, after @ ..]) => (first + 44 + bright, after),
                _ => (*first, others),
            };
            basic.push(code);
            rest = after;
        }
        Some(format!("[{}m{text}", crate::text::joined(basic, ";")))
    };
    crate::text::joined(frame.split('\x1b').map(|piece| rewrite(piece).unwrap_or(piece.into())), "\x1b")
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_colour_codes_change() {
        assert_eq!(
            super::with_basic_colours("\x1b[38;5H38;5;1m\x1b[38;5;1;49mam\x1b[38;5;8;48;5;15m\x1b[1m"),
            "\x1b[38;5H38;5;1m\x1b[31;49mam\x1b[90;107m\x1b[1m"
        );
    }
}
