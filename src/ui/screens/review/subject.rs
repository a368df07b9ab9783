//! The game under review, and what is known of it.

use std::path::PathBuf;
use std::sync::Arc;

use super::lens::{Lens, Tint, evidence_for};
use super::stop::{Stop, StopKind};
use super::transport::Transport;
use crate::coach::{ClickBill, Lead, Review};
use crate::formats::replay::ReplayFormat;
use crate::game::{Move, Seen, Stage};
use crate::recording::Recording;
use crate::review::Judgement;
use crate::solver::{Budget, Unsolved, percent};
use crate::store::{ReplayMoment, ReplayName};
use crate::time::Time;
use crate::ui::job::Asked;
use crate::ui::screen::Outbox;
use crate::words::{self, say};

/// Where a replay comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Provenance {
    History(ReplayName),
    /// It can be imported from there.
    File(PathBuf),
    Loose,
}

pub struct Subject {
    pub lens: Lens,
    /// What the coach says first.
    pub leads: Vec<Lead>,
    /// In order.
    pub stops: Vec<Stop>,
    pub tints: Vec<Tint>,
    /// It takes longer than the rest, and comes later.
    pub bill: Asked<Result<ClickBill, Unsolved>>,
    pub transport: Transport,
    pub review: Asked<Review>,
    pub provenance: Provenance,

    /// Why it cannot be saved as EVF, if it cannot.
    pub evf_refusal: Option<String>,
    /// The moment that was last gone to. Two may be about one move.
    chosen: usize,
    /// The places of the stops, in the order in which a row leads to them.
    tour: Vec<usize>,
    /// The moment to go to once the review is there.
    pub wanted: Option<ReplayMoment>,
}

impl Subject {
    pub fn new(recording: Recording, provenance: Provenance, now: Time, out: &mut Outbox) -> Self {
        let recording = Arc::new(recording);
        let transport = Transport::new(recording.clone());
        let evf_refusal = ReplayFormat::EVF.write(&recording).err().map(words::misfit);
        let own = recording.clone();
        let review =
            out.start(now, move |cancelled| Review::of(&own, &mut Budget::for_review().cancelled_by(cancelled)));
        let bill = out
            .start(now, move |cancelled| ClickBill::of(&recording, &mut Budget::for_review().cancelled_by(cancelled)));
        Self {
            transport,
            review,
            bill,
            provenance,
            evf_refusal,
            lens: Lens::Risk,
            leads: Vec::new(),
            wanted: None,
            tour: Vec::new(),
            stops: Vec::new(),
            tints: Vec::new(),
            chosen: 0,
        }
    }

    /// What the history calls it, if it is from there.
    pub fn entry(&self) -> Option<ReplayName> {
        if let Provenance::History(name) = self.provenance { Some(name) } else { None }
    }

    pub fn poll(&mut self) {
        if self.review.poll()
            && let Some(review) = self.review.answer()
        {
            self.leads = Lead::of(review);
            let first = self.leads.first().map_or(Lens::Time(None), |&lead| Lens::showing(evidence_for(lead)).tab());
            self.look_through(first);
            if let Some(ReplayMoment { clock, line }) = self.wanted {
                self.look_through(if line.is_some() { Lens::Time(line) } else { Lens::Risk });
                self.go_to_moment(self.stops.iter().position(|stop| stop.clock == clock).unwrap_or(0));
            }
        }
        if self.bill.poll() {
            self.look_through(self.lens);
        }
    }

    pub fn look_through(&mut self, lens: Lens) {
        self.lens = lens;
        let Some(review) = self.review.answer() else { return };
        let bill = self.bill.answer().and_then(|bill| bill.as_ref().ok());
        let mut ranked: Vec<(usize, Stop)> = lens.stops(review, bill).into_iter().enumerate().collect();
        ranked.sort_by_key(|(_, stop)| stop.event);
        self.tour = (0..ranked.len()).collect();
        self.tour.sort_by_key(|&place| ranked[place].0);
        self.stops = ranked.into_iter().map(|(_, stop)| stop).collect();
        self.tints = lens.tints(review, bill);
    }

    /// To the first moment of this kind or, from one of them, to the next.
    pub fn visit(&mut self, kind: StopKind) {
        let was_shown = self.lens == Lens::showing(kind);
        self.look_through(Lens::showing(kind));
        let here = if was_shown { self.moment().map(|(index, _)| index) } else { None };
        let alike: Vec<usize> = self.tour.iter().copied().filter(|&index| self.stops[index].kind == kind).collect();
        let next = alike.iter().position(|&index| Some(index) == here).map_or(0, |place| place + 1);
        if let Some(&index) = alike.get(next).or(alike.first()) {
            self.go_to_moment(index);
        }
    }

    pub fn recording(&self) -> &Arc<Recording> {
        &self.transport.reel.recording
    }

    /// The moment that the replay is paused at, with its place in the list. A fatal one lasts to the end.
    pub fn moment(&self) -> Option<(usize, &Stop)> {
        let is_lost = matches!(self.transport.game().stage(), Stage::Lost { .. });
        let reel = &self.transport.reel;
        let event = if is_lost { reel.stop(reel.stops_passed().saturating_sub(1)) } else { reel.applied() };
        let here = self.stops.iter().enumerate().filter(|(_, own)| own.event == event && !self.transport.is_playing());
        here.max_by_key(|&(index, _)| index == self.chosen && !is_lost)
    }

    pub fn go_to_moment(&mut self, index: usize) {
        if let Some(&Stop { event, .. }) = self.stops.get(index) {
            self.chosen = index;
            self.transport.go_to_event(event);
        }
    }

    /// With no moment left in that direction, it goes to the start or the end.
    pub fn skip_to_moment(&mut self, is_onward: bool) {
        let applied = self.transport.reel.applied();
        let here = self.moment().filter(|(_, own)| own.event == applied).map(|(index, _)| index);
        let next = here.unwrap_or(self.stops.partition_point(|own| own.event < applied));
        let wanted = if is_onward { Some(next + usize::from(here.is_some())) } else { next.checked_sub(1) };
        match wanted.filter(|&index| index < self.stops.len()) {
            Some(index) => self.go_to_moment(index),
            None => self.transport.step(if is_onward { isize::MAX } else { isize::MIN }),
        }
    }

    /// What is about to happen, or how it ended.
    pub fn in_words(&self) -> String {
        let reel = &self.transport.reel;
        let review = self.review.answer();
        if let Some((_, moment)) = self.moment() {
            return words::labelled(moment.title, &moment.detail);
        }
        let judged = review.and_then(|review| review.moves.iter().find(|judged| judged.event == reel.applied()));
        match (judged, reel.next_move()) {
            _ if self.transport.is_playing() => String::new(),
            (Some(judged), _) => {
                let verdict = words::move_title(judged);
                match judged.chance() {
                    Some(chance) if chance > 0.0 => {
                        words::labelled(verdict, &say!("review-next-risks", risk = percent(chance)))
                    }
                    _ if judged.judgement == Judgement::Unknown => say!("review-next-unjudged").into(),
                    _ => say!("review-next-safe").into(),
                }
            }
            (_, Some(Move::Mark(cell))) if self.transport.game().seen(cell) == Seen::Marked => {
                say!("review-next-unmark").into()
            }
            (_, Some(Move::Mark(_))) => say!("review-next-mark").into(),
            _ if reel.is_at_end() && self.lens.tab() == Lens::Time(None) => say!("coach-heat").into(),
            _ if reel.is_at_end() && self.lens == Lens::Clicks => say!("coach-tints").into(),
            _ if reel.is_at_end() => say!("review-end").into(),
            _ => say!("review-ask").into(),
        }
    }
}
