//! Score lists in the forms that people have them in.

use super::*;

fn read_with(bytes: impl AsRef<[u8]>, told: &Recipe, dates: Option<DateOrder>) -> String {
    match suggest(bytes.as_ref(), Subject::Scores, &Recipe { dates, ..told.clone() })
        .and_then(|suggestion| crate::reading::scores::read(suggestion.sure()?))
    {
        Err(why) => why.to_string(),
        Ok(found) => {
            let scores = found.items.iter().map(|listed| {
                format!(
                    "{}={}{}",
                    listed.name,
                    listed.score,
                    joined(listed.date.map(|date| format!("@{date}")), "")
                )
            });
            joined(
                scores.chain(
                    found
                        .account
                        .skipped
                        .iter()
                        .map(|skipped| format!("{}:{:?}", skipped.line, skipped.reason)),
                ),
                " ",
            )
        }
    }
}

fn read(bytes: impl AsRef<[u8]>) -> String {
    read_with(bytes, &Recipe::default(), None)
}

#[test]
fn the_last_number_of_a_classic_line_is_the_score() {
    assert_eq!(
        read("Best ever\n\nRoom 101 6\nKim\t12\nLee,3\nMo, 4\nZero 0\n7\nPi 3,5"),
        "Room 101=6 Kim=12 Lee=3 Mo=4 1:Title 7:NoScore 8:NoScore 9:NoScore"
    );
    assert_eq!(read("Team 1 4\nTeam 2 6"), "Team 1=4 Team 2=6");
    assert_eq!(read("Agent 99 4"), "Agent 99=4");
}

#[test]
fn every_layout_gives_the_same_scores() {
    for list in [
        "4 Wren\n6 Otis Vale",
        "4,Wren\n6,Otis Vale",
        "1 Wren 4\n2 Otis Vale 6",
        "1st Wren 4\n2nd Otis Vale 6",
        "1st place Wren 4\n2nd place Otis Vale 6",
        "#1 Wren 4\n#2 Otis Vale 6",
        "1) Wren: 4 guesses\n2) Otis Vale: 6 guesses",
        "Wren (4)\nOtis Vale (6)",
        "1;Wren;4\n2;Otis Vale;6",
        "Wren=4\nOtis Vale=6",
        "Vorname\tNachname\tVersuche\tZeit\nWren\t\t4\t31\nOtis\tVale\t6\t20",
        r#"[{"player": "Wren", "score": 4}, {"player": "Otis Vale", "score": 6}]"#,
        r#"{"Wren": 4, "Otis Vale": 6}"#,
    ] {
        assert_eq!(read(list), "Wren=4 Otis Vale=6", "{list}");
    }
}

#[test]
fn a_table_is_read_by_its_header_and_a_total_is_no_player() {
    let table = "Export\nScore;Board;Name;Date\n4;hilo;'=Ann;2027-01-02\n5;race;Bo;\n6;;Cy;soon\n7;hilo;;";
    assert_eq!(read(table), "=Ann=4@2027-01-02 4:OtherBoard 5:BadDate 6:NoName");
    assert_eq!(
        read(include_bytes!("../../../tests/lists/scores.xlsx")),
        "Wren=4@2026-04-01 Otis Vale=6@2026-04-02 6:Total 1048576:NoScore"
    );
}

#[test]
fn what_could_be_read_two_ways_is_asked_about() {
    let (dates, two_numbers) = ("Wren 4 1/2/2026\nOtis 6 3/4/2026", "Wren 4 7\nOtis 6 5\nMabel 9 8");
    assert!(
        read(dates).contains("day-first or month-first") && read(two_numbers).contains("could be the score")
    );
    assert_eq!(
        read_with(dates, &Recipe::default(), Some(DateOrder::MonthFirst)),
        "Wren=4@2026-01-02 Otis=6@2026-03-04"
    );
    assert_eq!(read(dates.replace("3/4", "23/4")), "Wren=4@2026-02-01 Otis=6@2026-04-23");
    assert_eq!(read_with(two_numbers, &with_columns("name,-,score"), None), "Wren=7 Otis=5 Mabel=8");
}
