//! The card that fills the footer at the end of a game. It takes no focus.

use super::ending::{Ending, Rank};
use crate::game::Stage;
use crate::geometry::{Point, Rect};
use crate::paint::{Align, Sketch};
use crate::session::Session;
use crate::settings::Element;
use crate::text;
use crate::ui::command::Command;
use crate::ui::screen::Context;
use crate::ui::screens::parts::terms::Term;
use crate::ui::widgets::{
    Control, Field, PageContent, Skin, Text, TextField, Tone, Widget, height_of, ink_on, natural_width,
};
use crate::words::{self, Decimal, Measure, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardAction {
    Run(Command),
    EditName,
    Explain(Term),
}

pub struct Card<'a> {
    pub session: &'a Session,
    pub ending: &'a Ending,
    /// Why the game was lost, or whatever else the solver has to say.
    pub advice: Option<String>,
    /// What the pointer is on.
    pub term: Option<Term>,
}

impl Card<'_> {
    pub fn content<'a>(&self, context: &Context<'a>) -> PageContent<'a, CardAction> {
        let skin = context.footer_skin();
        let footer = context.chrome.footer;
        let top = context.chrome.face.bottom() - skin.pixels(3.0);
        let area = Rect { y: top, height: footer.bottom() - top, ..footer };
        let is_tall = context.chrome.footer_buttons.is_some();
        let sides = margin(context);
        let width = area.width - 2 * sides;
        let buttons = self.buttons();
        let sentence = |wraps| {
            let words = Text { wraps, ..self.sentence(context) }.into();
            if self.ending.rank == Rank::None {
                words
            } else {
                Widget::Pointable(CardAction::EditName, Box::new(words))
            }
        };
        let is_long = height_of(&sentence(true), width, &skin) > height_of(&sentence(false), width, &skin);
        let rows = match (&self.ending.naming, is_tall) {
            (Some(name), true) => vec![name_field(name), buttons],
            (Some(name), false) => vec![name_field(name)],
            (None, true) if !context.settings.counters || (is_long && self.term.is_none()) => {
                vec![sentence(true), buttons]
            }
            (None, true) => vec![sentence(false), self.figures(width, &skin), buttons],
            (None, false) => vec![sentence(false), buttons],
        };
        let body = Widget::Column(if is_tall { 6.0 } else { 1.0 }, rows);
        let above = ((area.height - height_of(&body, width, &skin)) / 2).max(0);
        PageContent {
            area,
            skin,
            margin: Point::new(sides, above),
            head: None,
            body,
            foot: None,
            foot_at_bottom: false,
        }
    }

    /// The result and a note, on the two sides of the face.
    pub fn draw_headline(&self, context: &Context, sketch: &mut Sketch) {
        let game = self.session.game();
        let milliseconds = self.session.playback().clock();
        let seconds = Decimal::seconds(milliseconds);
        let (result, mut note) = if game.stage() == Stage::Won {
            (Text::new(say!("card-won", seconds = seconds)).tone(Tone::Accent), self.against_best(milliseconds))
        } else {
            let cleared = say!("card-cleared", percent = game.percent_open());
            (Text::new(say!("card-lost", seconds = seconds)), Text::new(cleared).tone(Tone::Muted))
        };
        if self.ending.is_unsaved() {
            note = Text::new(say!("card-not-saved")).tone(Tone::Alarm);
        }
        let face = context.chrome.face;
        let width = face.x - margin(context);
        draw_fitted(&result.size(17.0), Rect { x: face.x - width, width, ..face }, Align::Left, context, sketch);
        draw_fitted(&note.size(12.0), Rect { x: face.right(), width, ..face }, Align::Right, context, sketch);
    }

    fn against_best(&self, milliseconds: u64) -> Text {
        let (words, tone) = match (self.ending.best(), self.ending.rank) {
            (None, Rank::Recorded(_)) => (say!("card-first-win").into(), Tone::Accent),
            (None, _) => (String::new(), Tone::Muted),
            _ if milliseconds == 0 => (String::new(), Tone::Muted),
            (Some((best, is_own)), rank) => {
                let gap = Decimal::seconds(best.abs_diff(milliseconds));
                match (milliseconds < best, rank) {
                    (true, Rank::None) if is_own => (say!("card-under-best", gap = gap), Tone::Muted),
                    (true, Rank::None) => (say!("card-under-record", gap = gap), Tone::Muted),
                    (true, _) => (say!("card-new-best", gap = gap), Tone::Accent),
                    (false, _) if is_own => (say!("card-behind-best", gap = gap), Tone::Muted),
                    (false, _) => (say!("card-behind-record", gap = gap), Tone::Muted),
                }
            }
        };
        Text::new(words).tone(tone)
    }

    fn sentence(&self, context: &Context) -> Text {
        let name = text::shortened(&self.ending.name, 24);
        let words = match (context.notice, self.term, self.ending.rank, self.session.unranked()) {
            (Some(notice), ..) if self.ending.is_unsaved() => {
                return Text::new(words::joined(&[say!("card-still-trying"), notice]))
                    .size(12.0)
                    .tone(context.notice_tone);
            }
            (Some(notice), ..) => return Text::new(notice).size(12.0).tone(context.notice_tone),
            (_, Some(term), ..) => term.explained(),
            _ if self.session.game().stage() != Stage::Won => self.advice.clone().unwrap_or_default(),
            _ if self.ending.is_unsaved() => say!("card-still-trying").into(),
            (.., Rank::Recorded(Some(place)), _) => {
                say!("card-placed", place = words::place(place), name = name)
            }
            (.., Rank::Recorded(None), _) => say!("card-unplaced", name = name),
            (.., Some(reason)) => words::game_and_rank(self.session.setup(), Some(reason)),
            (.., Rank::None, None) => say!("card-one-click").into(),
            (.., None) => say!("card-entering", name = name),
        };
        Text::prose(words).size(12.0)
    }

    /// As many as fit.
    fn figures(&self, width: i32, skin: &Skin) -> Widget<CardAction> {
        let Some(review) = self.ending.review.answer() else { return Text::new("").into() };
        let figures = review.summary.figures;
        let figure = |term, value: String, label: &str| {
            let words =
                vec![Text::new(value).one_line(), Text::prose(format!(" {label}  ")).tone(Tone::Muted).one_line()];
            Widget::Pointable(CardAction::Explain(term), Box::new(Widget::Flow(words)))
        };
        let mut all = vec![figure(Term::Figure(Measure::Bbbv), words::bbbv(&figures), say!("card-bbbv"))];
        if figures.speed().is_some() {
            all.push(figure(Term::Figure(Measure::Speed), words::speed(&figures), say!("card-speed")));
        }
        all.push(figure(Term::Figure(Measure::Efficiency), words::efficiency(&figures), say!("card-efficiency")));
        if let Some(guesses) = review.guesses() {
            all.push(figure(
                Term::Figure(Measure::Guesses),
                guesses.to_string(),
                &say!("card-guesses", guesses = guesses),
            ));
        }
        if self.session.unranked().is_some() {
            all.push(figure(Term::Unranked, String::new(), say!("card-unranked")));
        }
        while all.len() > 1 && natural_width(&Widget::row(usize::MAX, all.clone()), skin) > width {
            all.pop();
        }
        Widget::row(usize::MAX, all)
    }

    fn buttons(&self) -> Widget<CardAction> {
        let mut buttons = vec![(Command::Deal.label(), Command::Deal), (say!("card-review"), Command::Review)];
        if self.session.game().stage() != Stage::Won {
            buttons.push((say!("menu-why"), Command::Hint));
        }
        let button =
            |(label, command)| Widget::button(label, Control::new(CardAction::Run(command), command == Command::Deal));
        Widget::Tiles(buttons.len(), buttons.into_iter().map(button).collect())
    }
}

fn margin(context: &Context) -> i32 {
    let skin = context.footer_skin();
    skin.pixels(12.0).max((context.chrome.footer.width - skin.pixels(620.0)) / 2)
}

/// Words that are too long for their place shrink, by up to a third.
fn draw_fitted(text: &Text, area: Rect, align: Align, context: &Context, sketch: &mut Sketch) {
    let style = context.settings.style(Element::Form);
    let mut size = text.size;
    while size > 0.67 * text.size
        && context.fonts.width(context.chrome.font(style.font, size), &text.words) > area.width
    {
        size -= 1.0;
    }
    sketch.begin(area);
    sketch.text(
        &text.words,
        area,
        align,
        context.chrome.font(style.font, size),
        ink_on(&style, style.background, text.tone),
    );
}

fn name_field(name: &TextField) -> Widget<CardAction> {
    let field = Field { action: CardAction::EditName, typed: name.clone(), is_faulty: false };
    let note = Text::prose(say!("card-enter-keeps")).size(12.0).tone(Tone::Muted).one_line();
    Widget::row(1, vec![Text::new(say!("card-your-name")).one_line().into(), Widget::Field(field), note.into()])
}
