//! The pictures. Each is laid out on a grid that fits the smallest window, and only grows with the window.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::{counted, measured};
use crate::games::closest::puzzle::Picture;
use crate::tui::look::Look;

pub struct PictureView<'a> {
    pub picture: &'a Picture,
    pub look: &'a Look,
}

impl Widget for PictureView<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let look = self.look;
        match *self.picture {
            Picture::Stars(ref spots) => counted::stars(spots, look, area, buf),
            Picture::Fish { ref left, ref right } => counted::fish([left, right], look, area, buf),
            Picture::Windows { floors, ref lit } => counted::windows(&floors, lit, look, area, buf),
            Picture::Cards(ref cards) => counted::cards(cards, look, area, buf),
            Picture::Filled { shape, pour, percent } => {
                measured::filled(shape, pour, percent, look, area, buf)
            }
            Picture::Flag { at, top } => measured::flag(at, top, look, area, buf),
            Picture::Snake(ref path) => measured::snake(path, look, area, buf),
            Picture::Timer(minutes) => measured::timer(minutes, look, area, buf),
            Picture::Island(ref land) => measured::island(land, look, area, buf),
            Picture::Tower(height) => measured::tower(height, look, area, buf),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{Deal, GameKind};
    use crate::testing::{record, setup};
    use crate::tui::tests::{look, rendered};

    fn one_of_each_kind() -> Vec<Picture> {
        let mut pictures: Vec<Picture> = Vec::new();
        for code in 0..9 {
            let Deal::Closest(puzzles) = record(setup(GameKind::Closest, &["", ""]), &code.to_string()).deal
            else {
                panic!()
            };
            for picture in puzzles.iter().map(|puzzle| &puzzle.picture) {
                if pictures
                    .iter()
                    .all(|other| std::mem::discriminant(other) != std::mem::discriminant(picture))
                {
                    pictures.push(picture.clone());
                }
            }
        }
        pictures
    }

    #[test]
    fn each_of_the_ten_kinds_fits_the_smallest_window_and_grows() {
        let (look, pictures) = (&look(), one_of_each_kind());
        assert_eq!(pictures.len(), 10);
        let drawn = |picture| {
            [(36, 7), (78, 20)].map(|(width, height)| rendered(PictureView { picture, look }, width, height))
        };
        insta::assert_snapshot!(pictures.iter().flat_map(drawn).collect::<Vec<_>>().join("\n--\n"));
        for (picture, side) in pictures.iter().flat_map(|picture| [1, 3, 200].map(|side| (picture, side))) {
            rendered(PictureView { picture, look }, side, side);
        }
    }
}
