//! Gives widgets their places, from their content and the width that there is.

use super::skin::Skin;
use super::text::Text;
use super::widget::{Control, Field, Illustration, ListRow, Widget};
use crate::geometry::{Point, Rect};
use crate::paint::Icon;

// In units.
const BUTTON_PADDING: (f32, f32) = (10.0, 6.0);
const ROW_PADDING: (f32, f32) = (8.0, 4.0);
const GAP: f32 = 6.0;
const CELL_GAP: f32 = 12.0;
const COLUMN_GAP: f32 = 24.0;
const ICON_BOX: f32 = 18.0;
const FIELD: (f32, f32) = (70.0, 32.0);

#[derive(Clone)]
pub enum Item<A> {
    /// What follows it and lies within it is drawn on it.
    Plate(Control<A>),
    /// Draws nothing.
    Zone(A),
    Line(Text),
    Illustration(Illustration),
    Icon(Icon),
    CheckBox(bool),
    Field(Field<A>),
}

#[derive(Clone)]
pub struct Placed<A> {
    pub area: Rect,
    pub item: Item<A>,
}

impl<A: Copy> Placed<A> {
    /// What a click on it does.
    pub fn action(&self) -> Option<A> {
        match &self.item {
            Item::Plate(control) if control.is_enabled => control.action,
            Item::Zone(action) => Some(*action),
            Item::Field(field) => Some(field.action),
            _ => None,
        }
    }

    /// The same, if the keyboard can go to it. A zone could not show that.
    pub fn focus(&self) -> Option<A> {
        if matches!(self.item, Item::Zone(_)) { None } else { self.action() }
    }
}

/// The items of `widget`, from the top left at 0,0, and its height.
pub fn arrange<A: Copy>(widget: &Widget<A>, width: i32, skin: &Skin) -> (Vec<Placed<A>>, i32) {
    let mut arranger = Arranger { skin, placed: Vec::new() };
    let height = arranger.place(widget, Point::default(), width);
    (arranger.placed, height)
}

pub fn height_of<A: Copy>(widget: &Widget<A>, width: i32, skin: &Skin) -> i32 {
    arrange(widget, width, skin).1
}

/// The width with which nothing in `widget` wraps.
pub fn natural_width<A>(widget: &Widget<A>, skin: &Skin) -> i32 {
    let widest = |items: &[Widget<A>]| items.iter().map(|item| natural_width(item, skin)).max().unwrap_or(0);
    match widget {
        Widget::Text(text) => text.width(skin),
        Widget::Flow(texts) => texts.iter().map(|text| text.width(skin)).sum(),
        Widget::Pointable(_, content) => natural_width(content, skin),
        Widget::Illustration(own) => skin.pixels(own.size.0),
        Widget::Icon(_) | Widget::CheckBox(_) => skin.pixels(ICON_BOX),
        Widget::Field(_) => skin.pixels(FIELD.0),
        Widget::Button(_, content) => natural_width(content, skin) + 2 * skin.pixels(BUTTON_PADDING.0),
        // A caption wraps to the width of its illustration.
        Widget::Column(_, items) if matches!(items.first(), Some(Widget::Illustration(_))) => widest(&items[..1]),
        Widget::Column(_, items) | Widget::Columns(_, items) => widest(items),
        Widget::Tiles(most, items) => {
            (widest(items) + skin.pixels(GAP)) * items.len().min(*most) as i32 - skin.pixels(GAP)
        }
        Widget::List { rows, .. } => {
            let columns = column_widths(rows, skin);
            columns.iter().sum::<i32>() + spacing(rows, columns.len(), skin)
        }
    }
}

/// How much of its natural width it gives up, before its tiles take another line.
fn spare_width<A>(widget: &Widget<A>, skin: &Skin) -> i32 {
    match widget {
        Widget::Button(..) | Widget::Field(_) => skin.pixels(BUTTON_PADDING.0),
        Widget::Pointable(_, content) => spare_width(content, skin),
        _ => 0,
    }
}

fn column_widths<A>(rows: &[ListRow<A>], skin: &Skin) -> Vec<i32> {
    let widest = |column: usize| rows.iter().filter_map(|row| Some(natural_width(row.cells.get(column)?, skin))).max();
    (0..).map_while(widest).collect()
}

fn padding<A>(rows: &[ListRow<A>], skin: &Skin) -> Point {
    if rows.iter().any(|row| row.plate.is_some()) {
        Point::new(skin.pixels(ROW_PADDING.0), skin.pixels(ROW_PADDING.1))
    } else {
        Point::default()
    }
}

/// The width of a list that is not in its columns.
fn spacing<A>(rows: &[ListRow<A>], columns: usize, skin: &Skin) -> i32 {
    2 * padding(rows, skin).x + skin.pixels(CELL_GAP) * columns.saturating_sub(1) as i32
}

struct Arranger<'a, A> {
    skin: &'a Skin<'a>,
    placed: Vec<Placed<A>>,
}

impl<A: Copy> Arranger<'_, A> {
    /// Returns the height.
    fn place(&mut self, widget: &Widget<A>, at: Point, width: i32) -> i32 {
        let skin = self.skin;
        match widget {
            Widget::Text(text) => text.lines_from(skin, 0, width).into_iter().fold(0, |down, line| {
                let line = Text { words: line.words.trim_end().into(), ..line };
                down + self.add(Item::Line(line), at + Point::new(0, down), width, text.line_height(skin))
            }),
            Widget::Flow(texts) => self.flow(texts, at, width),
            Widget::Pointable(action, content) => {
                let first = self.placed.len();
                let height = self.place(content, at, width);
                self.placed
                    .insert(first, Placed { area: Rect::new(at.x, at.y, width, height), item: Item::Zone(*action) });
                height
            }
            Widget::Illustration(own) => self.add(Item::Illustration(own.clone()), at, width, skin.pixels(own.size.1)),
            Widget::Icon(icon) => self.add(Item::Icon(*icon), at, width, skin.pixels(ICON_BOX)),
            Widget::CheckBox(is_on) => self.add(Item::CheckBox(*is_on), at, width, skin.pixels(ICON_BOX)),
            Widget::Field(field) => self.add(Item::Field(field.clone()), at, width, skin.pixels(FIELD.1)),
            Widget::Button(control, content) => {
                let usual = skin.pixels(BUTTON_PADDING.0);
                // A column of lines wraps instead, and so stays in line with the buttons around it.
                let least = if matches!(**content, Widget::Column(..)) { usual } else { usual / 2 };
                let sides = ((width - natural_width(content, skin)) / 2).clamp(least, usual);
                let padding = Point::new(sides, skin.pixels(BUTTON_PADDING.1));
                self.line(Some(*control), padding, &[(content, width - 2 * padding.x)], 0, at)
            }
            Widget::Column(gap, items) => {
                let gap = skin.pixels(*gap);
                let add = |down, item| down + self.place(item, at + Point::new(0, down), width) + gap;
                (items.iter().fold(0, add) - gap).max(0)
            }
            Widget::Columns(least, items) => self.columns(*least, items, at, width),
            Widget::Tiles(most, items) => self.tiles(*most, items, at, width),
            Widget::List { grows, rows } => self.list(*grows, rows, at, width),
        }
    }

    fn add(&mut self, item: Item<A>, at: Point, width: i32, height: i32) -> i32 {
        self.placed.push(Placed { area: Rect::new(at.x, at.y, width, height), item });
        height
    }

    fn flow(&mut self, texts: &[Text], at: Point, width: i32) -> i32 {
        let height = texts.iter().map(|text| text.line_height(self.skin)).max().unwrap_or(0);
        let mut pen = Point::default();
        for text in texts {
            for (index, line) in text.lines_from(self.skin, pen.x, width).into_iter().enumerate() {
                pen = if index > 0 { Point::new(0, pen.y + height) } else { pen };
                let own = line.width(self.skin);
                let shown = Text { words: line.words.trim_end().into(), ..line };
                self.add(Item::Line(shown), at + pen, own.min(width + height - pen.x), height);
                pen.x += own;
            }
        }
        pen.y + height
    }

    fn columns(&mut self, least_width: f32, items: &[Widget<A>], at: Point, width: i32) -> i32 {
        let gap = self.skin.pixels(COLUMN_GAP);
        let count = ((width + gap) / (self.skin.pixels(least_width) + gap).max(1)).clamp(1, items.len().max(1) as i32);
        let mut heights = vec![0; count as usize];
        for item in items {
            let shortest = (0..heights.len()).min_by_key(|&index| heights[index]).unwrap_or(0);
            let column = Rect::new(0, 0, width + gap, 1).column(shortest as i32, count);
            heights[shortest] +=
                self.place(item, at + Point::new(column.x, heights[shortest]), column.width - gap) + gap;
        }
        (heights.into_iter().max().unwrap_or(0) - gap).max(0)
    }

    fn tiles(&mut self, most: usize, items: &[Widget<A>], at: Point, width: i32) -> i32 {
        let gap = self.skin.pixels(GAP);
        let least_width = |item| natural_width(item, self.skin) - spare_width(item, self.skin);
        let widest = items.iter().map(least_width).max().unwrap_or(0);
        let fitting = (((width + gap) / (widest + gap).max(1)) as usize).clamp(1, most.max(1));
        // Four that do not fit make two lines of two, and not one of three.
        let per_line = most.max(1).div_ceil(most.max(1).div_ceil(fitting));
        let columns = Rect::new(0, 0, width + gap, 1);
        let mut down = 0;
        for line in items.chunks(per_line) {
            let heights = line.iter().enumerate().map(|(index, item)| {
                let column = columns.column(index as i32, per_line as i32);
                self.place(item, at + Point::new(column.x, down), column.width - gap)
            });
            down += heights.max().unwrap_or(0) + gap;
        }
        (down - gap).max(0)
    }

    fn list(&mut self, grows: usize, rows: &[ListRow<A>], at: Point, width: i32) -> i32 {
        let mut widths = column_widths(rows, self.skin);
        let room = (width - spacing(rows, widths.len(), self.skin)).max(0);
        // In a narrow window the other columns give way too, and wrap or are cut short.
        let kept = widths.get(grows).map_or(0, |&own| own.min(room / 3));
        if let Some(own) = widths.get_mut(grows) {
            *own = 0;
        }
        let wanted: i32 = widths.iter().sum();
        if wanted > room - kept {
            for own in &mut widths {
                *own = (i64::from(*own) * i64::from(room - kept) / i64::from(wanted)) as i32;
            }
        }
        let rest = room - widths.iter().sum::<i32>();
        if let Some(own) = widths.get_mut(grows) {
            *own = rest;
        }

        let padding = padding(rows, self.skin);
        let gap = self.skin.pixels(CELL_GAP);
        rows.iter().fold(0, |down, row| {
            let cells: Vec<_> = row.cells.iter().zip(widths.iter().copied()).collect();
            down + self.line(row.plate, padding, &cells, gap, at + Point::new(0, down))
        })
    }

    /// Puts `cells`, each with its width, side by side and centred on the tallest.
    fn line(
        &mut self,
        plate: Option<Control<A>>,
        padding: Point,
        cells: &[(&Widget<A>, i32)],
        gap: i32,
        at: Point,
    ) -> i32 {
        let first = self.placed.len();
        let mut left = padding.x;
        let mut spans = Vec::with_capacity(cells.len());
        for &(cell, width) in cells {
            let start = self.placed.len();
            let height = self.place(cell, at + Point::new(left, padding.y), width);
            spans.push((start..self.placed.len(), height));
            left += width + gap;
        }
        let tallest = spans.iter().map(|&(_, height)| height).max().unwrap_or(0);
        for (span, height) in spans {
            for placed in &mut self.placed[span] {
                placed.area.y += (tallest - height) / 2;
            }
        }
        let area = Rect::new(at.x, at.y, left - gap + padding.x, tallest + 2 * padding.y);
        if let Some(control) = plate {
            self.placed.insert(first, Placed { area, item: Item::Plate(control) });
        }
        area.height
    }
}
