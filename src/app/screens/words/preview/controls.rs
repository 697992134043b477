//! A control for each part of the recipe, and the values that it offers.

use strum::IntoEnumIterator;

use super::{Asked, Control, Preview, sentences};
use crate::app::screens::Attempt;
use crate::app::{Answer, Command, Context, Dialog, Input};
use crate::phrases::Language;
use crate::reading::{
    Charset, Columns, DateOrder, LoneLines, Recipe, Role, RowSeparator, Separator, Shape, Subject,
};
use crate::text::tidy;

const ENCODINGS: &str = "utf-8 windows-1252 macintosh windows-1250 windows-1251 windows-1253 windows-1254 \
    windows-1257 utf-16le";
const MOST_SKIPPED: usize = 30;

/// The values of a control, each with all that would be told with it, and the place of the one in force.
struct Choices {
    values: Vec<(String, Recipe)>,
    at: usize,
}

impl Choices {
    /// The value in force is among them, whatever it is.
    fn of<T: PartialEq>(
        values: impl IntoIterator<Item = T>,
        now: T,
        choice: impl Fn(T) -> (String, Recipe),
    ) -> Self {
        let mut values: Vec<T> = values.into_iter().collect();
        let at = values.iter().position(|value| *value == now).unwrap_or(values.len());
        values.extend((at == values.len()).then_some(now));
        Self { values: values.into_iter().map(choice).collect(), at }
    }
}

impl Preview {
    /// The columns come first.
    pub fn controls(&self) -> Vec<Control> {
        let (subject, width) = (self.reading.subject, self.reading.width());
        let Some(table) = self.reading.table() else { return vec![Control::Encoding] };
        let (recipe, is_a_list) = (table.recipe(), subject == Subject::Phrases);
        let settings = [
            (Control::Sheet, table.sheet_names().len() > 1),
            (Control::Skip, true),
            (Control::Shape, table.takes_a_shape()),
            (Control::Separator, table.takes_a_shape() && matches!(recipe.shape, Some(Shape::Columns(_)))),
            (Control::RowSeparator, table.takes_a_shape()),
            (Control::LoneLines, is_a_list),
            (Control::Dates, table.roles().contains(&Role::Date)),
            (Control::Language, is_a_list),
            (Control::Encoding, table.sheet_names().is_empty()),
        ];
        let columns = (0..if width > 1 { width } else { 0 }).map(Control::Column);
        columns
            .chain(settings.into_iter().filter(|(_, applies)| *applies).map(|(control, _)| control))
            .collect()
    }

    /// `None` while there is a question.
    pub fn focus(&self) -> Option<Control> {
        self.controls().get(self.selected).copied().filter(|_| self.question().is_none())
    }

    pub fn value(&self, control: Control) -> String {
        let Choices { mut values, at } = self.choices(control);
        values.swap_remove(at).0
    }

    fn choices(&self, control: Control) -> Choices {
        let (told, subject) = (&self.reading.told, self.reading.subject);
        let now =
            told.clone().over(&self.reading.table().map(|table| table.recipe().clone()).unwrap_or_default());
        let with = |label: String, part: Recipe| (label, part.over(told));
        // Other cells make other columns.
        let anew = |label: String, part: Recipe| {
            (label, part.over(&Recipe { columns: None, lone_lines: None, ..told.clone() }))
        };
        let shape = now.shape.clone().unwrap_or(Shape::WholeLines);
        match control {
            Control::Column(column) => self.roles_for(column),
            Control::Sheet => {
                let names = self.reading.table().into_iter().flat_map(|table| table.sheet_names().to_vec());
                let only = Recipe { language: told.language, ..Recipe::default() };
                let chosen = self.reading.table().and_then(|table| table.recipe().sheet.clone());
                Choices::of(names, chosen.unwrap_or_default(), |name| {
                    (tidy(&name), Recipe { sheet: Some(name), ..only.clone() })
                })
            }
            Control::Skip => Choices::of(0..=MOST_SKIPPED, now.skip.unwrap_or(0), |lines| {
                with(lines.to_string(), Recipe::of_skip(lines))
            }),
            Control::Shape => {
                let columns =
                    if matches!(shape, Shape::Columns(_)) { shape.clone() } else { self.likeliest_columns() };
                let mut shapes = vec![Shape::WholeLines, columns];
                match subject {
                    Subject::Phrases => shapes.extend([Shape::ClueUnderWord, Shape::Labelled, Shape::Lists]),
                    Subject::Scores => shapes.push(Shape::NameAndNumbers),
                    Subject::Names => {}
                }
                Choices::of(shapes, shape, |shape| {
                    anew(sentences::shape(&shape).into(), Recipe::of_shape(shape))
                })
            }
            Control::Separator => {
                let shapes = Separator::usual().map(Shape::Columns);
                Choices::of(shapes, shape, |shape| anew(shape.to_string(), Recipe::of_shape(shape)))
            }
            Control::RowSeparator => {
                let others = match shape {
                    Shape::ClueUnderWord => {
                        vec![RowSeparator::Gap, RowSeparator::Heading, RowSeparator::ShortLine]
                    }
                    _ => [",", ";", " ", "\t"].map(|mark| RowSeparator::Mark(mark.into())).into(),
                };
                let all = [RowSeparator::Line].into_iter().chain(others);
                Choices::of(all, now.row_separator.unwrap_or(RowSeparator::Line), |separator| {
                    anew(sentences::row_separator(&separator), Recipe::of_rows(separator))
                })
            }
            Control::LoneLines => Choices::of(LoneLines::iter(), now.lone_lines.unwrap_or_default(), |are| {
                with(sentences::lone_lines(are).into(), Recipe::of_lone_lines(are))
            }),
            Control::Dates => {
                let orders = [DateOrder::DayFirst, DateOrder::MonthFirst];
                Choices::of(orders, now.dates.unwrap_or(orders[0]), |order| {
                    with(order.to_string(), Recipe { dates: Some(order), ..Recipe::default() })
                })
            }
            Control::Language => Choices::of(Language::all(), told.language, |language| {
                (language.to_string(), Recipe { language, ..told.clone() })
            }),
            Control::Encoding => {
                let all = ENCODINGS.split(' ').filter_map(|name| name.parse().ok());
                Choices::of(all, now.encoding.unwrap_or(Charset(encoding_rs::UTF_8)), |encoding| {
                    with(encoding.to_string(), Recipe { encoding: Some(encoding), ..Recipe::default() })
                })
            }
        }
    }

    /// `None` stands for a category on each column.
    fn roles_for(&self, column: usize) -> Choices {
        let (subject, table) = (self.reading.subject, self.reading.table());
        let mut roles = table.map(|table| table.roles().to_vec()).unwrap_or_default();
        roles.resize(roles.len().max(column + 1), Role::Skip);
        let is_by_category = table.is_some_and(|table| table.recipe().columns == Some(Columns::Categories));
        // The last of a subject's roles is only in Guesscade's own exports.
        let usual = subject.roles().iter().filter(|role| ![Role::Language, Role::Leaderboard].contains(role));
        let offered =
            usual.copied().chain([Role::Skip]).map(Some).chain((subject == Subject::Phrases).then_some(None));
        Choices::of(offered, Some(roles[column]).filter(|_| !is_by_category), |role| {
            let with_it = |role| [&roles[..column], &[role], &roles[column + 1..]].concat();
            let columns = role.map_or(Columns::Categories, |role| Columns::Roles(with_it(role)));
            (sentences::role(role), Recipe { columns: Some(columns), ..self.reading.told.clone() })
        })
    }

    fn likeliest_columns(&self) -> Shape {
        let lines = |separator: &Separator| {
            self.reading.rows.iter().filter(|line| separator.is_in(&line.text())).count()
        };
        let is_common = |separator: &Separator| 2 * lines(separator) >= self.reading.rows.len();
        Shape::Columns(Separator::usual().find(is_common).unwrap_or(",".into()))
    }

    pub(super) fn use_a_control(&mut self, input: Input, context: &mut Context) -> Attempt {
        let Some(control) = self.focus() else { return Ok(()) };
        let Choices { mut values, at } = self.choices(control);
        let (label, takes_any_mark) =
            (self.label(control), [Control::Separator, Control::RowSeparator].contains(&control));
        match input {
            Input::Command(command @ (Command::Left | Command::Right)) => {
                let next = if control == Control::Skip { Command::moved_within } else { Command::moved };
                self.change(control, values.swap_remove(next(command, at, values.len())).1);
            }
            Input::Command(Command::Toggle) => {
                let other = takes_any_mark.then(|| sentences::ANOTHER.into());
                let choice = Dialog::choose(label, values.into_iter().map(|(name, _)| name).chain(other));
                let digits = if control == Control::Skip { (0..=MOST_SKIPPED).collect() } else { Vec::new() };
                context.ask(choice.starting_at(at).keyed_by(digits));
                self.asked = Some(Asked::Value);
            }
            Input::Answered(Answer::Chosen(at)) if at == values.len() => {
                context.ask(Dialog::fill(label, &[(sentences::MARK, "")]));
                self.asked = Some(Asked::Mark);
            }
            Input::Answered(Answer::Chosen(at)) => self.change(control, values.swap_remove(at).1),
            Input::Answered(typed) => {
                let (mark, told) =
                    (typed.text(0).parse().map_err(|_| sentences::NO_MARK)?, values.swap_remove(at).1);
                let part = match control {
                    Control::Separator => Recipe::of_shape(Shape::Columns(mark)),
                    _ => Recipe::of_rows(RowSeparator::Mark(mark)),
                };
                self.change(control, part.over(&told));
            }
            Input::Command(command) => self.selected = command.moved(self.selected, self.controls().len()),
            _ => {}
        }
        Ok(())
    }

    /// The control stays in focus, though others may come and go.
    fn change(&mut self, control: Control, told: Recipe) {
        self.reading.change_to(told);
        self.selected = self.controls().iter().position(|&other| other == control).unwrap_or(0);
    }

    pub fn label(&self, control: Control) -> String {
        sentences::label(control, self.reading.table().map_or(&[], |table| table.header()))
    }
}
