//! Cells that a spreadsheet must not run.

/// A text cell that no spreadsheet will run, even one that splits cells at semicolons or tabs.
pub fn guarded(cell: &str) -> String {
    let guard = |part| [if looks_like_formula(part) { "'" } else { "" }, part];
    cell.split_inclusive([';', '\t']).flat_map(guard).collect()
}

/// Undoes [`guarded`].
pub fn unguarded(cell: &str) -> String {
    if !cell.as_bytes().contains(&b'\'') {
        return cell.into();
    }
    let unguard =
        |part| str::strip_prefix(part, '\'').filter(|rest| looks_like_formula(rest)).unwrap_or(part);
    cell.split_inclusive([';', '\t']).map(unguard).collect()
}

/// Looking past apostrophes keeps the guard reversible for text that starts with one.
pub fn looks_like_formula(part: &str) -> bool {
    part.trim_start_matches(['\'', '"', ' ']).starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_are_guarded_wherever_a_cell_could_start() {
        let cells = ["＝1+1", "＠a", "a;=1", "a\t+1; －2", "'=x", "Ann-Marie; Bo"];
        let expected = ["'＝1+1", "'＠a", "a;'=1", "a\t'+1;' －2", "''=x", "Ann-Marie; Bo"];
        assert_eq!(cells.map(guarded), expected);
        assert_eq!(expected.map(unguarded), cells);
    }
}
