//! The ASCII-only switch. Widgets draw as usual, and their ornaments are swapped here.

use ratatui::buffer::Buffer;

/// Letters stay, because a name or a phrase is not an ornament.
pub fn replace_ornaments(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        if let Some(plain) = cell.symbol().chars().next().and_then(stand_in) {
            cell.set_char(plain);
        }
    }
}

fn stand_in(ornament: char) -> Option<char> {
    Some(match ornament {
        '─' | '–' => '-',
        '│' | '┃' | '▐' | '▌' => '|',
        '━' | '▒' | '▅' | '▆' => '=',
        '▀' => '"',
        '▄' | '▁' | '▂' => '_',
        '░' | '▃' | '║' => ':',
        '·' => '.',
        '…' | '┄' | '♪' | '═' => '~',
        '✚' => 'x',
        '♣' => '%',
        '♠' => '$',
        '▶' | '▸' | '→' => '>',
        '◀' | '◂' | '←' => '<',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        '○' | '◐' => 'o',
        '●' => '@',
        '★' | '•' | '✔' => '*',
        '♥' => '&',
        // The rest of Unicode's box drawing, and of its blocks.
        '◆' | '\u{2500}'..='\u{257F}' => '+',
        '■' | '\u{2580}'..='\u{259F}' => '#',
        _ => return None,
    })
}
