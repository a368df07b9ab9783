//! Joins the replay, its review and the questions that can be asked of it.

use std::sync::Arc;

use super::action::ReviewAction;
use super::areas::{LEAST_HEIGHT, ReviewAreas, SIDE_WIDTH, review_skin};
use super::controls::{controls_height, controls_page};
use super::hand::draw_hand;
use super::line::LineScreen;
use super::side::side_page;
use super::stop::{Instead, StopKind};
use super::subject::{Provenance, Subject};
use super::timeline::Timeline;
use crate::explain::{Chain, Goal, Pattern};
use crate::formats::replay::ReplayFormat;
use crate::game::{Layout, Move, Position, Rules, Seen, Stage};
use crate::geometry::Rect;
use crate::grid::Cell;
use crate::paint::{Content, Light, Look, Ring};
use crate::recording::{MouseButton, Recording};
use crate::settings::table::Element;
use crate::store::{ReplayMoment, RequestId, StoreReply, StoreRequest};
use crate::telling::{Explanation, Inquiry};
use crate::text;
use crate::time::Time;
use crate::ui::board::{BoardAction, BoardView, Overlay};
use crate::ui::command::{Command, Via};
use crate::ui::input::{Key, KeyPress, PointerEvent};
use crate::ui::job::Asked;
use crate::ui::screen::{Context, Covers, Fit, Handled, Order, Outbox, SceneDraft, Screen};
use crate::ui::screen_kind::ScreenKind;
use crate::ui::screens::parts::deleting::DeletePanel;
use crate::ui::screens::parts::noted_board::NotedBoard;
use crate::ui::screens::parts::terms::Term;
use crate::ui::screens::study::advice::Advice;
use crate::ui::screens::study::cells;
use crate::ui::screens::study::explanation::ExplanationScreen;
use crate::ui::widgets::{Page, PageContent, PageEvent, Text};
use crate::words::{self, say};

pub struct ReviewScreen {
    subject: Subject,
    view: BoardView,
    side: Page<ReviewAction>,
    controls: Page<ReviewAction>,
    advice: Advice,
    /// How many changes of the board the odds and the view have caught up with.
    stops_shown: usize,
    /// The search for the pattern to practise.
    practice: Asked<Option<Pattern>>,
    is_scrubbing: bool,
    /// What came of the latest action.
    message: Option<String>,
}

impl ReviewScreen {
    pub fn new(recording: Recording, provenance: Provenance, now: Time, out: &mut Outbox) -> Self {
        Self {
            view: BoardView::new(recording.setup().board()),
            advice: Advice::new(recording.setup().rules),
            subject: Subject::new(recording, provenance, now, out),
            side: Page::new(None),
            controls: Page::new(None),
            stops_shown: usize::MAX,
            practice: Asked::No,
            is_scrubbing: false,
            message: None,
        }
    }

    pub fn aimed_at(mut self, moment: Option<ReplayMoment>) -> Self {
        self.subject.wanted = moment;
        self
    }

    fn areas(&self, context: &Context) -> ReviewAreas {
        ReviewAreas::of(controls_height(&self.subject, context), context)
    }

    fn timeline<'a>(&'a self, areas: &ReviewAreas, context: &Context<'a>) -> Timeline<'a> {
        Timeline { area: areas.timeline, subject: &self.subject, skin: review_skin(context) }
    }

    fn pages<'a>(&self, areas: &ReviewAreas, context: &Context<'a>) -> [PageContent<'a, ReviewAction>; 2] {
        let of_odds = || if self.subject.moment().is_none() { self.advice.odds_in_words() } else { None };
        let side = side_page(&self.subject, areas.side, context);
        let words = match (context.notice, self.side.pointed_at(&side)) {
            (Some(notice), _) => Text::new(notice).tone(context.notice_tone),
            (None, Some(ReviewAction::Explain(term))) => Text::prose(term.explained()),
            (None, Some(ReviewAction::Visit(StopKind::Line(line)))) if self.subject.moment().is_none() => {
                Text::prose(Term::Line(line).explained())
            }
            (None, _) => Text::prose(self.message.clone().or_else(of_odds).unwrap_or_else(|| self.subject.in_words())),
        };
        [side, controls_page(&self.subject, words, self.advice.odds.is_asked(), areas.controls, context)]
    }

    fn act(&mut self, action: ReviewAction, context: &Context, out: &mut Outbox) {
        let transport = &mut self.subject.transport;
        let now = context.now;
        let is_won = transport.game().stage() == Stage::Won;
        self.message = None;
        match action {
            ReviewAction::PlayOrPause if transport.is_playing() => transport.pause(),
            ReviewAction::PlayOrPause => transport.play(now),
            ReviewAction::Step(moves) => transport.step(moves),
            ReviewAction::Skip(by) => transport.go_to_time(transport.clock().saturating_add_signed(by), now),
            ReviewAction::ToStart => transport.step(isize::MIN),
            ReviewAction::ToEnd => transport.step(isize::MAX),
            ReviewAction::PreviousMoment => self.subject.skip_to_moment(false),
            ReviewAction::NextMoment => self.subject.skip_to_moment(true),
            ReviewAction::Moment(index) => self.subject.go_to_moment(index),
            ReviewAction::Speed(doublings) => transport.change_speed(doublings, now),
            ReviewAction::Lens(lens) => self.subject.look_through(lens),
            ReviewAction::NextLens => self.subject.look_through(self.subject.lens.next()),
            ReviewAction::Visit(kind) => self.subject.visit(kind),
            ReviewAction::Explain(_) => {}
            ReviewAction::ShortestLine => {
                let line = LineScreen::new(transport.game(), &self.view, now, out);
                out.order(Order::Open(line.into_screen()));
            }
            ReviewAction::Import => {
                if let Provenance::File(path) = std::mem::replace(&mut self.subject.provenance, Provenance::Loose) {
                    out.ask_store(StoreRequest::Import { paths: vec![path], players: Vec::new() });
                }
            }
            ReviewAction::CycleSpeed => transport.cycle_speed(now),
            ReviewAction::Odds if self.advice.odds.dismiss() => {}
            ReviewAction::Odds => self.advice.ask_for_odds(transport.game(), now, out),
            ReviewAction::Why | ReviewAction::Practise | ReviewAction::PlayOn if is_won => {
                self.message = Some(say!("review-is-won").into())
            }
            ReviewAction::Why => self.explain(self.cell_in_question(), context, out),
            ReviewAction::Practise => self.practise(now, out),
            ReviewAction::PlayOn => {
                let position = transport.game().position().clone();
                out.order(Order::PlayOn(self.subject.recording().clone(), position));
            }
            ReviewAction::Edit => out.run(Command::Edit),
            ReviewAction::Share => out.run(Command::Share),
            ReviewAction::SaveOurs => self.save(&ReplayFormat::OURS, out),
            ReviewAction::SaveEvf => match &self.subject.evf_refusal {
                Some(refusal) => self.message = Some(text::sentence(refusal)),
                None => self.save(&ReplayFormat::EVF, out),
            },
            ReviewAction::Delete => self.ask_to_delete(context, out),
            ReviewAction::Close => out.close(),
        }
        if matches!(action, ReviewAction::PreviousMoment | ReviewAction::NextMoment) {
            self.show_moment_in_list(context);
        }
    }

    fn ask_to_delete(&mut self, context: &Context, out: &mut Outbox) {
        match self.subject.entry() {
            Some(name) => DeletePanel::of_game(name, words::byline(self.subject.recording())).open(context, out),
            None => self.message = Some(say!("review-not-in-history").into()),
        }
    }

    fn show_moment_in_list(&mut self, context: &Context) {
        if let Some((index, _)) = self.subject.moment() {
            let [side, _] = self.pages(&self.areas(context), context);
            self.side.show(ReviewAction::Moment(index), &side);
        }
    }

    fn save(&self, format: &'static ReplayFormat, out: &mut Outbox) {
        out.ask_store(StoreRequest::SaveReplay(self.subject.recording().clone(), format));
    }

    /// That of the moment, or of the next move.
    fn cell_in_question(&self) -> Option<Cell> {
        let is_fair = self.subject.recording().setup().rules == Rules::Fair;
        let of_moment = self.subject.moment().and_then(|(_, moment)| match moment.instead {
            // The area of a needless guess comes before the proof of its safe cell.
            _ if is_fair && matches!(moment.kind, StopKind::Loss | StopKind::AvoidableGuess) => moment.cell,
            Some(Instead::Safe(cell)) => Some(cell),
            _ => moment.cell,
        });
        let cell = of_moment.or(self.subject.transport.reel.next_move().map(Move::cell));
        cell.filter(|&cell| !self.subject.transport.game().position().is_open(cell))
    }

    /// With no cell, it explains what a hint would have offered.
    fn explain(&mut self, cell: Option<Cell>, context: &Context, out: &mut Outbox) {
        self.subject.transport.pause();
        let game = self.subject.transport.game();
        let focus = self.view.cursor();
        let inquiry = Inquiry::about(game, self.subject.recording().setup().rules);
        let asked = match cell {
            _ if game.stage() == Stage::Ready => {
                Asked::Answered(Ok(Some(Explanation::of_first_click(cell.unwrap_or(focus)))))
            }
            Some(cell) => out.solve(context.now, move |budget| inquiry.why(cell, budget).map(Some)),
            None => out.solve(context.now, move |budget| inquiry.next_move(focus, budget)),
        };
        let areas = self.areas(context);
        ExplanationScreen::new(game.position().clone(), asked, false, &self.view, &context.within(&areas.chrome))
            .open(out);
    }

    fn practise(&mut self, now: Time, out: &mut Outbox) {
        self.subject.transport.pause();
        let position = self.subject.transport.game().position().clone();
        let near = self.cell_in_question().unwrap_or(self.view.cursor());
        self.practice = match self.subject.moment().and_then(|(_, moment)| moment.pattern) {
            Some(pattern) => Asked::Answered(Some(pattern)),
            None => {
                out.solve(now, move |budget| Chain::to(Goal::SafeNear(near), &position, budget).ok()?.hardest_pattern())
            }
        };
    }

    /// Returns whether the event was the timeline's.
    fn scrub(&mut self, event: PointerEvent, areas: &ReviewAreas, context: &Context) -> bool {
        let timeline = self.timeline(areas, context);
        let (at, moment) = match event {
            PointerEvent::Press(MouseButton::Left, at) if timeline.area.contains(at) => (at, timeline.moment_at(at)),
            PointerEvent::Moved(at) if self.is_scrubbing => (at, None),
            PointerEvent::Release(..) => return std::mem::take(&mut self.is_scrubbing),
            _ => return false,
        };
        let time = timeline.time_at(at.x);
        self.message = None;
        self.is_scrubbing = moment.is_none();
        self.subject.transport.pause();
        match moment {
            Some(index) => self.subject.go_to_moment(index),
            None => self.subject.transport.go_to_time(time, context.now),
        }
        self.show_moment_in_list(context);
        true
    }

    /// Rings the cell of the next move, and points out the better one.
    fn overlay(&self, content: &dyn Fn(Cell) -> Content) -> Overlay {
        let transport = &self.subject.transport;
        let moment = self.subject.moment().map(|(_, moment)| moment);
        let next =
            if transport.is_playing() || moment.is_some() { None } else { transport.reel.next_move().map(Move::cell) };
        let ringed = next
            .into_iter()
            .chain(moment.and_then(|moment| moment.cell))
            .filter(|&cell| content(cell) != Content::FatalBomb)
            .map(|cell| (cell, Look { ring: Ring::Proof, light: Light::Counted, ..Look::plain(content(cell)) }));
        let position = transport.game().position();
        let coloured = |&cell: &Cell| {
            let ring = if moment?.cell == Some(cell) { Ring::Proof } else { Ring::None };
            Some((cell, Look { ring, ..Look::plain(Content::FirstNumber(position.number(cell)?)) }))
        };
        let numbers = moment.iter().flat_map(|moment| &moment.numbers).filter_map(coloured);
        let better = moment.and_then(|moment| {
            let (cell, own) = match moment.instead? {
                Instead::Safe(cell) => (cell, Content::Safe),
                Instead::Guess(cell) => (cell, Content::Guess),
                Instead::Chord(number) => (number, content(number)),
            };
            let shown = if self.advice.odds.is_asked() && own == Content::Guess { content(cell) } else { own };
            Some((cell, Look { ring: Ring::Safe, ..Look::plain(shown) }))
        });
        let mut to_mark = Vec::new();
        if let Some(Instead::Chord(number)) = moment.and_then(|moment| moment.instead) {
            let layout = self.subject.recording().layout();
            let bombs = transport.game().around(number, Seen::Covered).into_iter().filter(|&cell| layout.is_bomb(cell));
            to_mark.extend(bombs.map(|cell| (cell, Look::plain(Content::ShownBomb))));
        }
        let is_still = !transport.is_playing();
        let past = self.subject.tints.iter().filter(|tint| moment.is_none() && tint.event < transport.reel.applied());
        let tinted = past.map(|tint| (tint.cell, Look { light: tint.light, ..Look::plain(content(tint.cell)) }));
        Overlay {
            looks: tinted.chain(ringed).chain(numbers).chain(to_mark).chain(better).collect(),
            fades_rest: false,
            takes_moves: is_still,
            lights_counted: is_still && moment.is_none(),
        }
    }
}

impl Screen for ReviewScreen {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Review
    }

    fn position(&self) -> Option<&Position> {
        Some(self.subject.transport.game().position())
    }

    fn layout(&self) -> Option<Arc<Layout>> {
        Some(self.subject.recording().layout().clone())
    }

    fn covers(&self) -> Covers {
        Covers::Everything
    }

    fn to_fit(&self) -> Option<Fit> {
        Some(Fit { beside: SIDE_WIDTH, least_height: LEAST_HEIGHT, ..self.subject.recording().setup().board().into() })
    }

    fn draw(&self, context: &Context, draft: &mut SceneDraft) {
        let areas = self.areas(context);
        let transport = &self.subject.transport;
        let style = context.settings.style(Element::Form);
        let chrome = &areas.chrome;
        let on_board = context.within(&areas.chrome);
        let plain = cells::contents(transport.game(), &self.advice, false);
        let content = |cell| match plain(cell) {
            Content::Covered if transport.reel.playback().has_question(cell) => Content::Guess,
            other => other,
        };
        self.view.draw(content, self.overlay(&content), &on_board, draft);
        let sketch = &mut draft.sketch;
        // The pointer would hide the one figure that matters most.
        let would_hide_odds = self.advice.odds.is_asked() && !transport.is_playing();
        if !transport.reel.is_at_end() && !would_hide_odds {
            draw_hand(&transport.reel.hand(transport.clock()), self.view.framing(&on_board), &on_board, sketch);
        }
        sketch.begin(areas.side);
        sketch.fill(areas.side, style.background);
        sketch.fill(Rect { width: chrome.hairline(), ..areas.side }, style.shade(0.18));
        chrome.draw_strip(sketch, &style, chrome.footer, chrome.footer.y, style.background);
        self.timeline(&areas, context).draw(sketch);
        let [side, controls] = self.pages(&areas, context);
        self.side.draw(&side, sketch);
        self.controls.draw(&controls, sketch);
    }

    fn pointer(&mut self, event: PointerEvent, context: &Context, out: &mut Outbox) -> Handled {
        let areas = self.areas(context);
        if event == PointerEvent::Lost {
            self.is_scrubbing = false;
        }
        if !self.view.is_held() && self.scrub(event, &areas, context) {
            return Handled::Taken;
        }
        let [side, controls] = self.pages(&areas, context);
        match [self.side.pointer(event, &side), self.controls.pointer(event, &controls)] {
            [PageEvent::Activated(action), _] | [_, PageEvent::Activated(action)] => self.act(action, context, out),
            [PageEvent::Passed, PageEvent::Passed] => {
                if let Some(BoardAction::Open(cell)) = self.view.pointer(event, &context.within(&areas.chrome))
                    && !self.subject.transport.game().position().is_open(cell)
                {
                    self.explain(Some(cell), context, out);
                }
            }
            _ => {}
        }
        Handled::Taken
    }

    fn key(&mut self, press: KeyPress, context: &Context, out: &mut Outbox) -> Handled {
        match (press.key, ReviewAction::for_key(press)) {
            (_, Some(action)) => self.act(action, context, out),
            (Key::PageUp | Key::PageDown, _) if press.shift => {
                let [side, _] = self.pages(&self.areas(context), context);
                self.side.key(press, &side);
            }
            (Key::Arrow(direction), _) if press.shift => {
                self.subject.transport.pause();
                self.view.move_cursor(direction.step(1), &context.within(&self.areas(context).chrome));
            }
            _ => return Handled::Passed,
        }
        Handled::Taken
    }

    fn run(&mut self, command: Command, via: Via, context: &Context, out: &mut Outbox) -> Handled {
        let areas = self.areas(context);
        let on_board = context.within(&areas.chrome);
        let lit =
            self.view.lit_cell(None, &on_board).filter(|&cell| !self.subject.transport.game().position().is_open(cell));
        match (command, ReviewAction::for_command(command)) {
            (Command::Why, _) if via == Via::Key && lit.is_some() => self.explain(lit, context, out),
            (_, Some(action)) => self.act(action, context, out),
            (Command::Learn, _) if via == Via::Key => self.act(ReviewAction::Practise, context, out),
            (Command::Back, _) if self.advice.dismiss() => {}
            (Command::Mark | Command::Move(..), _) => {}
            _ => return self.view.run(command, &on_board),
        }
        Handled::Taken
    }

    fn settle(&mut self, context: &Context, out: &mut Outbox) {
        self.subject.poll();
        self.subject.transport.keep_up(context.now);
        self.advice.poll();
        self.practice.poll();
        let areas = self.areas(context);
        let transport = &self.subject.transport;
        let on_board = context.within(&areas.chrome);
        if std::mem::replace(&mut self.stops_shown, transport.reel.stops_passed()) != self.stops_shown {
            if self.advice.odds.is_asked() {
                self.advice.ask_for_odds(transport.game(), context.now, out);
            }
            self.advice.find_what_a_loss_shows(transport.game(), context.now, out);
            let played = transport.reel.next_move().or(transport.game().moves().next_back());
            if let Some(played) = played {
                self.view.follow(played.cell(), &on_board);
            }
        }
        if let Asked::Answered(pattern) = self.practice {
            self.practice = Asked::No;
            let review = self.subject.review.answer();
            if pattern.zip(review).is_some_and(|(pattern, review)| !review.pace.blames(pattern)) {
                self.message = Some(say!("review-nothing-to-practise").into());
            } else {
                out.run(Command::Practise(self.subject.recording().setup().grid, pattern));
            }
        }
        self.view.settle(&on_board);
    }

    fn hide(&mut self, _: &Context) {
        self.subject.transport.pause();
    }

    fn next_wake(&self, now: Time) -> Option<Time> {
        let Subject { transport, review, .. } = &self.subject;
        [transport.next_frame(now), review.turns_slow(now), self.advice.next_wake(now), self.view.next_wake(now)]
            .into_iter()
            .flatten()
            .min()
    }

    fn take_reply(&mut self, _: RequestId, reply: &StoreReply, out: &mut Outbox) -> Handled {
        match reply {
            StoreReply::Saved(path) => {
                self.message = Some(text::printable(&say!("review-saved", file = path.display().to_string())));
                Handled::Taken
            }
            // The window tells where it can be taken back.
            StoreReply::Deleted(_) => {
                out.close();
                Handled::Passed
            }
            _ => Handled::Passed,
        }
    }
}
